"""One report from end to end, behind the HTTPS proxy.

With SPYN_SCREENSHOTS set to a folder, it saves each page there.
"""

import os
import ssl

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.client import Client, ok, refused
from tests.support.moderator import PASSWORD
from tools.proxies import BEHIND_A_PROXY, nginx

MARKUP = "<img src=x onerror=alert(1)>"
FAILING_JOB = """
    INSERT INTO jobs_job (key, task, arguments, due_at, queued_at, revision, failures, error)
    VALUES ('k', 'a.task', '["games.notifications.writing.consume"]', now(), now(), 0, 3, 'Error')
"""
WATCH = """url => new Promise(opened => {
    window.heard = [];
    const stream = new EventSource(url);
    stream.onmessage = message => heard.push(JSON.parse(message.data));
    stream.onopen = () => opened();
})"""

pytestmark = [
    pytest.mark.postgres,
    pytest.mark.needs("chromium-headless-shell"),
    pytest.mark.needs("nginx"),
]


@pytest.fixture
def url(start_server, tmp_path):
    server = start_server(DJANGO_SUPERUSER_PASSWORD=PASSWORD, **BEHIND_A_PROXY)
    server.query(FAILING_JOB)
    assert server.manage("createsuperuser", "--noinput", "--username=marta").returncode == 0
    with nginx(tmp_path, server.port) as proxy:
        yield proxy.url


def test_a_moderator_replaces_a_name_that_the_host_gave_and_bans_the_host(url, tmp_path, browser):
    trusted = ssl.create_default_context(cafile=tmp_path / "spyn.crt")
    nobody = Client(httpx.Client(base_url=url, verify=trusted, trust_env=False, timeout=60))
    troll, vera = nobody.guest("Troll"), nobody.guest("Vera")
    game = troll.create(players=[{"name": "Íñigo"}] * 2, listed=True, title="Friday at the pub")
    vera.join(game)
    nobody.guest("Walt").join(game)
    ok(troll.change("PATCH", game, "/players/3", {"name": MARKUP}))
    troll.create(players=[{"name": MARKUP}, {"name": "W" * 40}])
    game = troll.move(troll.move(game, "start"), "roll")
    game = troll.move(game, "reroll", keep=[0, 1, 4])
    ok(vera.attempt(game, "reports", {"player": 3, "reason": f"Look: {MARKUP}"}), 201)
    ok(vera.attempt(game, "reports", {"reason": f"It links to example.com/{'x' * 200}"}), 201)

    context = browser.new_context(ignore_https_errors=True)
    watcher = context.new_page()
    watcher.goto(f"{url}/healthz")
    stream = f"/api/v1/games/{game['id']}/stream?after="
    watcher.evaluate(WATCH, f"{stream}{game['version']}")

    page, complaints, seen = context.new_page(), [], []
    page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
    page.on("dialog", lambda dialog: complaints.append(dialog.message))

    def look(name):
        page.wait_for_load_state()
        assert page.locator("img[src=x]").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name
        seen.append(name)
        if folder := os.environ.get("SPYN_SCREENSHOTS"):
            name = name.lower().replace(" ", "-")
            page.screenshot(path=f"{folder}/{len(seen):02}-{name}.png", full_page=True)

    def follow(link):
        page.get_by_role("link", name=link, exact=True).first.click()
        look(link)

    def act(action, reason):
        follow(action)
        page.get_by_label("Reason").fill(reason)
        page.get_by_role("button", name=action).dblclick(delay=20)
        expect(page.locator(".messagelist")).to_contain_text("Done", timeout=30_000)

    page.goto(f"{url}/admin")
    page.get_by_label("Username").fill("Marta")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    expect(page.locator("#open-reports")).to_contain_text(MARKUP, timeout=30_000)
    assert all(cookie["secure"] for cookie in context.cookies())
    look("first page")
    follow("Report 1")
    expect(page.locator("#blamed")).to_have_text("Troll")
    act("Replace the name", "Markup for a name")
    act("Ban the account", "Did it in two games")
    act("Resolve the report", "Replaced and banned")
    look("resolved")
    follow(game["code"])
    expect(page.locator("#timeline .renamed .by")).to_have_text(
        ["by Troll", "by the moderator marta"]
    )
    follow("Troll")
    expect(page.locator(".facts")).to_contain_text("banned until")
    follow("Change the ban")
    for section in page.locator("nav.sections a").all_inner_texts()[1:]:
        follow(section)
    expect(page.locator("#result_list tbody tr")).to_have_count(3)  # the audit log, once each
    assert complaints == []
    page.set_viewport_size({"width": 390, "height": 800})
    assert page.goto(f"{url}/admin/elsewhere/").status == 404
    look("not found")
    follow("Go to the first page")
    expect(page.locator("#failing-jobs")).to_contain_text("a.task")
    league = ok(vera.send("POST", "/leagues", {"name": "Fridays"}), 201)
    ok(vera.send("POST", f"/leagues/{league['id']}/members", {"names": ["W" * 40, "Luz"]}), 201)
    for path in (f"games/game/{game['id']}", f"leagues/league/{league['id']}"):
        page.goto(f"{url}/admin/{path}/change/")
        look(f"{path.split('/')[1]} on a phone")
        box = page.locator("td").get_by_role("link", name="Replace the name").first.bounding_box()
        assert 0 < box["x"] < box["x"] + box["width"] <= 390

    watcher.wait_for_function("heard.length >= 3")
    renamed, new_host, resigned = watcher.evaluate("heard")[:3]
    assert (renamed["type"], renamed["player"], renamed["name"]) == ("renamed", 3, "Player 3")
    assert (new_host["type"], resigned["reason"]) == ("host_changed", "moderator")
    watcher.evaluate(WATCH.replace("heard", "replayed"), f"{stream}0")
    watcher.wait_for_function("replayed.some(event => event.type == 'eliminated')")
    assert "onerror" not in str(watcher.evaluate("replayed"))
    refused(troll.send("GET", "/accounts/me"), 403, "banned")
    ok(vera.change("PATCH", game, "/players/3", {"name": "Vera"}))
    context.close()
    nobody.http.close()
