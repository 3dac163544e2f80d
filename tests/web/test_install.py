"""The client as an app: installable, open with no signal, and whole after an upgrade."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.web.phone import IN_A_BROWSER
from tools.server import ROOT, Server

pytestmark = IN_A_BROWSER

WORKER_IS_ACTIVE = "navigator.serviceWorker.ready.then(() => true)"
WAKE_LOCKS = """Object.defineProperty(navigator, "wakeLock", { value: { async request() {
  window.awake = true;
  return { release: () => (window.awake = false) };
} } })"""


def test_the_browser_accepts_the_manifest_and_its_icons(phone):
    manifest = phone.context.new_cdp_session(phone.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    width = """async (url) => (await createImageBitmap(await (await fetch(url)).blob())).width"""
    widths = {phone.page.evaluate(width, icon["url"]) for icon in manifest["manifest"]["icons"]}
    assert widths == {192, 512}


def test_the_screen_stays_awake_at_a_table_and_only_there(phone):
    phone.page.add_init_script(WAKE_LOCKS)
    phone.page.reload()
    phone.open_table([20, 20])
    assert phone.page.evaluate("window.awake")
    phone.follow("Spyn home")
    phone.sees("Play a bot")
    assert phone.page.evaluate("window.awake") is False


def test_a_wake_lock_that_needs_a_tap_is_asked_for_again_at_the_next(phone):
    phone.open_table([20, 20])
    only_in_a_tap = "request() { if (window.event?.type !== 'click') throw Error();"
    phone.page.add_init_script(WAKE_LOCKS.replace("request() {", only_in_a_tap))
    phone.page.reload()
    phone.sees_lives([20, 20])
    assert phone.page.evaluate("window.awake") is None
    phone.pick(31)
    assert phone.page.evaluate("window.awake")


def test_a_browser_with_no_segmenter_plays_and_an_older_one_is_told(phone):
    phone.page.add_init_script("delete Intl.Segmenter")
    phone.page.reload()
    phone.open_table([20, 20])
    expect(phone.page.locator(".player .avatar")).to_have_text(["P", "P"])
    expect(phone.page.get_by_text("This browser is too old")).to_be_hidden()
    phone.page.add_init_script("CSS.supports = () => false")
    phone.page.reload()
    expect(phone.page.get_by_text("This browser is too old")).to_be_visible()


@pytest.fixture
def own_copy(tmp_path):
    """A server of a copy of the code, whose client a test may change."""
    code = tmp_path / "code"
    for package in ("games", "spyn_api"):
        shutil.copytree(ROOT / package, code / package)
    shutil.copy(ROOT / "manage.py", code)
    server = Server(tmp_path)
    server.command[-1] = str(code / "manage.py")
    with server:
        yield server, code / "games/web/static/web"


def test_it_opens_and_keeps_score_with_no_server_and_an_upgrade_arrives_whole(new_phone, own_copy):
    server, client = own_copy
    phone = new_phone("Ana", server.url, service_workers="allow")
    phone.may_fail_with("net::ERR_")
    game = phone.open_table([20, 20])
    phone.page.evaluate(WORKER_IS_ACTIVE)
    [old_cache] = phone.page.evaluate("caches.keys()")

    server.kill()
    phone.page.reload()
    phone.enter(24)
    phone.page.reload()
    phone.enter(36)
    phone.sees("Waiting to be sent: 24, 36")

    words = client / "words/en.js"
    words.write_text(words.read_text().replace("How to play", "The rules"))
    (client / "extra").mkdir()
    (client / "extra/plugin.js").write_text("document.body.dataset.extra = 'loaded';")
    server.start()
    phone.all_is_sent()
    assert len(phone.api.turns(game)) == 2

    def is_upgraded():
        phone.page.reload()
        phone.sees("The rules")
        expect(phone.page.locator("body")).to_have_attribute("data-extra", "loaded")

    # The check that a reload would bring. Chromium can hang on one that meets a worker's change.
    phone.page.evaluate("navigator.serviceWorker.ready.then((one) => one.update()).then(() => {})")
    while old_cache in phone.page.evaluate("caches.keys()"):
        phone.page.wait_for_timeout(100)
    is_upgraded()
    server.kill()
    is_upgraded()
