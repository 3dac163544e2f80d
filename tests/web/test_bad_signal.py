"""A seeded evening on a bad connection: afterwards the server's games are what the phone showed."""

import os
from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from playwright.sync_api import Error

from tests.web.phone import IN_A_BROWSER

pytestmark = IN_A_BROWSER

SEEDS = int(os.environ.get("SPYN_SIGNAL_SEEDS", "1"))
STEPS = 45
NAMES = ("Ana", "Bea", "Cris")
SHOWN = """() => {
  const texts = (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent);
  return { lives: texts(".life b"), by: texts(".turns bdi"), totals: texts(".turns b") };
}"""


class Signal:
    """While it is on, each request gets through, is lost, or has its answer lost."""

    def __init__(self, seed):
        self.luck, self.on, self.fates = Random(seed), True, Counter()

    def carry(self, route):
        fate = self.luck.choice(["lost", "unanswered", *["fine"] * 5]) if self.on else "lost"
        self.fates[fate, route.request.method == "GET"] += 1
        with suppress(Error):  # a reload has taken the request away
            if fate == "fine":
                return route.continue_()
            if fate == "unanswered" and "/stream" not in route.request.url:
                route.fetch()
            return route.abort()


def press(phone, name):
    """With no wait for what is being sent."""
    phone.page.mouse.move(0, 0)
    phone.button(name).last.click()


def enter_something(phone, luck, shown):
    page, kind = phone.page, luck.choice(["undo", "mend", "throw", *["score"] * 6])
    page.locator(".turn, .result, .lobby").wait_for()
    if page.locator(".lobby").count():
        for name in NAMES:
            phone.fill(f"Starting life of {name}", luck.randint(6, 16))
        press(phone, "Start")
    elif kind == "undo":
        press(phone, "Undo")
    elif kind == "mend" and (turns := page.locator(".turns li button:visible")).count():
        turns.nth(luck.randrange(turns.count())).click()
        phone.dialog.get_by_role("radio", name=str(luck.randint(22, 36))).check()
        press(phone, "Save")
        if phone.button("Mend and withdraw").count():
            press(phone, "Mend and withdraw")
    elif page.locator(".result").count():
        shown.append(page.evaluate(SHOWN))
        press(phone, "Rematch")
        page.locator(".lobby").wait_for()
    elif phone.button("Stand").count():
        press(phone, "Stand")
    elif kind == "throw":
        press(phone, "Every throw")
        for face in luck.choices("456", k=6):
            press(phone, face)
        press(phone, "Enter throw")
    else:
        press(phone, "Totals")
        page.mouse.move(0, 0)
        phone.enter(luck.randint(22, 36))


def as_shown(api, game):
    turns, players = api.turns(game)[::-1], game["players"]
    return {
        "lives": [str(player["life"]) for player in players if game["started_at"]],
        "by": [players[turn["seat"]]["label"] for turn in turns],
        "totals": [str(turn["total"]) for turn in turns],
    }


@pytest.mark.parametrize("seed", range(SEEDS))
def test_the_server_ends_up_with_what_the_phone_showed(phone, seed):
    phone.may_fail_with("net::ERR_", 409)
    luck, signal, shown = Random(seed), Signal(seed), []
    phone.context.route("**/api/v1/**", signal.carry)
    phone.tap("Keep score")
    for name in NAMES[1:]:
        phone.add_player(name)
    for _ in range(STEPS):
        enter_something(phone, luck, shown)
        if luck.random() < 0.15:
            signal.on = not signal.on
        if luck.random() < 0.1:
            phone.page.reload()
        phone.page.evaluate("dispatchEvent(new Event('online'))")  # cuts a back-off short
    phone.page.locator(".turn, .result, .lobby").wait_for()
    shown.append(phone.page.evaluate(SHOWN))

    phone.context.unroute_all(behavior="ignoreErrors")
    phone.page.reload()
    phone.game()
    phone.all_is_sent()
    games = phone.api.pages("/games?mine=true")[::-1]
    assert [as_shown(phone.api, game) for game in games] == shown
    assert phone.page.evaluate(SHOWN) == shown[-1]
    assert len(shown) > 1
    assert signal.fates["lost", False] > 0
