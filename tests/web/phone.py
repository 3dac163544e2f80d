"""One person's browser, used as they would use it: by what its controls are called."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.client import Client, each

IN_A_BROWSER = [pytest.mark.needs("chromium-headless-shell", "npm"), pytest.mark.sqlite]
SCREENSHOTS = Path(__file__).parents[2] / "build" / "screenshots"
SIZES = {"desktop": {"width": 1280, "height": 800}, "phone": {"width": 390, "height": 720}}
NARROWEST = 320
PATIENCE_MS = 60_000  # only keeps a failure from hanging

expect.set_options(timeout=PATIENCE_MS)


class Phone:
    def __init__(self, browser, url, node_modules, **context):
        self.url, self.node_modules = url, node_modules
        self.faults, self.expected = [], []
        defaults = {
            "viewport": SIZES["phone"],
            "reduced_motion": "reduce",
            "locale": "en-GB",
            "service_workers": "block",  # a worker would hide requests from `page.route`
        }
        self.context = browser.new_context(**defaults | context)
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = self.context.new_page()
        self.page.on("console", self._check_console)
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("request", self._check_origin)
        self.page.goto(url)

    def _check_console(self, line):
        # Someone else may start a game while a joiner's seed is on its way; the client expects it.
        late_seed = line.location["url"].endswith("/seed") and "409" in line.text
        # The wait for notifications ends with its token.
        last_wait = "/notifications?" in line.location["url"] and "401" in line.text
        if line.type == "error" and not (late_seed or last_wait):
            self.faults.append(line.text)

    def _check_origin(self, request):
        if not request.url.startswith(f"{self.url}/"):
            self.faults.append(f"Loaded from elsewhere: {request.url}")

    def may_fail_with(self, *causes):
        """Chromium logs each failed request; these statuses or network errors are in the story."""
        self.expected += [f"^Failed to load resource: .*{cause}" for cause in causes]

    def close(self):
        self.context.close()
        return [f for f in self.faults if not any(re.search(e, f) for e in self.expected)]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def settle(self):
        expect(self.page.locator("main.busy, main.sending")).to_have_count(0)
        # A hand that has moved away makes a new tap, and no second one on the same spot.
        self.page.mouse.move(0, 0)

    def all_is_sent(self):
        expect(self.page.locator("main.sending, .unsent, .connection")).to_have_count(0)

    def tap(self, name):
        self.settle()
        self.button(name).click()
        self.settle()

    def fill(self, label, text):
        self.page.get_by_label(label, exact=True).fill(str(text))

    def choose(self, group, name):
        self.settle()
        option = self.page.get_by_role("group", name=group).get_by_role("button", name=name)
        option.click()
        expect(option).to_have_attribute("aria-pressed", "true")

    def confirm(self, name):
        self.settle()
        self.dialog.get_by_role("button", name=name, exact=True).click()
        self.settle()

    @property
    def dialog(self):
        return self.page.get_by_role("dialog")

    def pick(self, name):
        """One of a list of people, or a total, in the dialog if one is open."""
        self.settle()
        self.page.get_by_role("radio", name=str(name), exact=True).last.check()

    def follow(self, link):
        self.settle()
        self.page.get_by_role("link", name=link).click()

    def sign_in(self, client):
        """Gives this browser the token of an API client."""
        account = {"token": client.token, "name": client.account["name"]}
        store = """(account) => {
            localStorage["spyn.account"] = JSON.stringify(account);
            localStorage["spyn.name"] = JSON.stringify(account.name);
        }"""
        self.page.evaluate(store, account)
        self.page.reload()
        return client

    def sees(self, text):
        expect(self.page.locator("#app")).to_contain_text(text)

    def sees_lives(self, lives):
        expect(self.page.locator(".life b")).to_have_text([str(life) for life in lives])

    def sees_dice(self, faces):
        for number, face in enumerate(faces, 1):
            expect(self.button(f"Die {number} shows {face}")).to_be_visible()

    def die(self, number):
        return self.page.get_by_role("button", name=f"Die {number} shows")

    @property
    def api(self):
        """The API with this browser's token, to check the page against."""
        account = json.loads(self.page.evaluate("localStorage['spyn.account']"))
        return Client(Client.at(self.url).http, account["token"])

    def game(self):
        expect(self.page).to_have_url(re.compile(r"#/game/\w+-"))  # the server's id
        # After a slow or failed request, entries show as unsent and no longer as being sent.
        expect(self.page.locator("main.sending, .unsent")).to_have_count(0)
        return self.api.read({"id": self.page.url.split("#/game/")[1].split("/")[0]})

    def count(self, event_type):
        return sum(event["type"] == event_type for event in self.api.log(self.game()))

    def open(self, game):
        self.page.goto(f"{self.url}/#/game/{game['id']}")

    def scan(self, game):
        """Opens the link in the game's QR code."""
        self.page.goto(f"{self.url}/#/game/{game['id']}/{game['code']}")

    def open_table(self, lives, **rules):
        """A started table game, hosted by this browser, with no lobby to go through."""
        self.tap("Keep score")
        self.sees("Scan to follow")
        game = self.api.table(lives, **rules)
        self.open(game)
        self.sees_lives(lives)
        return game

    def enter(self, total):
        """Picks a total and sends it, without waiting for the answer."""
        self.page.get_by_role("radio", name=str(total), exact=True).check()
        self.page.get_by_role("button", name=f"Score {total}").click()

    def score(self, total):
        self.settle()
        self.enter(total)
        self.settle()

    def mend(self, number, total):
        self.settle()
        self.page.get_by_role("button", name=re.compile(f"^Mend turn {number} ")).click()
        self.pick(total)

    def throw(self, faces):
        for face in faces:
            self.button(face).click()
        self.tap("Enter throw")

    def sit_down(self, lives):
        """A new table game, typed in from home. The first name is this phone's own."""
        (first, life), *others = lives.items()
        self.tap("Keep score")
        self.fill(f"Starting life of {first}", life)
        for other in others:
            self.add_player(*other)

    def add_player(self, name, life=None):
        self.fill("Another player", name)
        if life:
            self.fill("The new player's life", life)
        self.tap("Add")

    def play_a_turn(self):
        """Rolls, keeps the first die, rolls the rest and stands."""
        self.tap("Roll")
        self.sees_dice(self.game()["turn"]["faces"])
        self.die(1).click()
        self.tap("Reroll 5")
        self.tap("Stand")

    def sees_the_end_of(self, game):
        assert game["status"] == "finished"
        winner = game["players"][game["winner"]]
        self.sees("You win!" if winner["mine"] else f"{winner['label']} wins!")
        self.sees_lives(each(game, "life"))

    def run_library(self, path):
        self.page.evaluate(f"() => {{ {(self.node_modules / path).read_text()}\n}}")

    def inspect(self, name):
        """At each size: axe finds nothing, the page fits, and a screenshot is left to look at."""
        if not self.page.evaluate("'axe' in window"):
            self.run_library("axe-core/axe.min.js")
        self.page.set_viewport_size({"width": NARROWEST, "height": 568})
        assert self.page.evaluate("document.documentElement.scrollWidth") <= NARROWEST
        for size, viewport in SIZES.items():
            self.page.set_viewport_size(viewport)
            self.page.screenshot(path=SCREENSHOTS / f"{name}-{size}.png", caret="initial")
            found = self.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
            violations = [(v["id"], node["html"]) for v in found for node in v["nodes"]]
            assert not violations, violations
            assert self.page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]
