from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.support import frontends
from tests.support.client import Client, ok
from tests.web.phone import IN_A_BROWSER
from tools.server import ROOT

pytestmark = IN_A_BROWSER

EXAMPLE = ROOT / "docs" / "examples" / "frontend.html"


@pytest.fixture
def example():
    """The example's address, on an origin of its own."""
    handler = partial(SimpleHTTPRequestHandler, directory=EXAMPLE.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        Thread(target=site.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{site.server_port}/{EXAMPLE.name}"
        site.shutdown()


def test_the_example_signs_a_newcomer_in_and_plays_a_quick_match(browser, start_server, example):
    assert len(EXAMPLE.read_text("utf-8").splitlines()) < 150
    server = start_server()  # of its own, so that no other test's seek is matched
    eva = Client.at(server.url).guest("Eva")
    with browser.new_page(locale="en") as page:

        def tap(name):
            page.mouse.move(0, 0)
            page.get_by_role("button", name=name, exact=True).click()

        page.goto(example)
        for answer in ("Don't allow", "Allow as a guest"):
            page.get_by_label("Server").fill(server.url)
            tap("Sign in with Spyn")
            page.get_by_label("Your name").fill("Ana")
            tap(answer)
        tap("Quick match")
        seek = ok(eva.send("POST", "/seeks", {}), 201)
        game = {"id": eva.get(f"/seeks/{seek['id']}?wait=60")["game"]}
        eva.move(game, "ready")
        expect(page.get_by_role("status")).to_contain_text("Eva")
        game = eva.read(game)
        while game["turn"] and game["players"][game["turn"]["seat"]]["mine"]:
            eva.move(game, "roll")
            game = eva.move(game, "stand")
        if game["turn"]:  # or else the first turn has decided it
            tap("roll")
            page.locator("#dice button").first.click()
            with page.expect_response("**/reroll") as reroll:
                tap("reroll")
            assert reroll.value.json()["game"]["turn"]["kept"] == [0]
            eva.move(game, "resign", seat=next(p["seat"] for p in game["players"] if p["mine"]))
        expect(page.get_by_role("status")).to_contain_text("wins!")


def test_the_screen_names_the_host_and_not_the_clients_claim(new_phone, guest):
    phone = new_phone(locale="es")
    ana = phone.sign_in(guest("Ana"))
    host = "spyn.example.a-very-long-name-that-hides-its-end.dice.example"
    asked = frontends.REQUEST | {
        "redirect_uri": f"https://{host}/",
        "scope": "play friends leagues",
    }
    shown = phone.page.goto(f"{phone.url}/authorize?{urlencode(asked)}")
    assert "frame-ancestors 'none'" in shown.headers["content-security-policy"]
    phone.sees(f"{host} quiere usar tu cuenta")
    expect(phone.page.locator(".consent li")).to_have_count(4)
    expect(phone.page.locator("#app")).not_to_contain_text(asked["client_id"])
    phone.inspect("consent-es")

    phone.may_fail_with(400)
    for uri, fault in (
        ("https://dice.example:99999/", "no puede abrir"),
        ("http://dice.example", "HTTPS"),
    ):
        phone.page.goto(f"{phone.url}/authorize?{urlencode(asked | {'redirect_uri': uri})}")
        phone.sees(fault)
    phone.sees("ha cometido un error")
    phone.inspect("consent-faulty")
    assert len(ana.pages("/tokens")) == 1


def test_a_guest_of_another_device_consents_as_that_account(new_phone, guest):
    phone, ana = new_phone(), guest("Ana")
    phone.page.goto(f"{phone.url}/authorize?{urlencode(frontends.REQUEST)}")
    phone.tap("I have an account")
    phone.inspect("consent-sign-in")
    phone.tap("I have no password")
    phone.fill("Link", f"{phone.url}/#/link/{ok(ana.send('POST', '/tokens/links'), 201)['link']}")
    phone.inspect("consent-link")
    phone.confirm("Sign in")
    phone.sees("You are Ana.")
    expect(phone.button("Allow")).to_be_visible()


def test_a_player_signs_in_on_the_way_to_connecting_a_device(new_phone, guest):
    phone, ana = new_phone(), guest("Ana")
    login = {"username": f"ana{ana.account['id']}", "password": "six dice and one life"}
    ok(ana.send("PATCH", "/accounts/me", login))
    asked = frontends.device(ana)
    phone.may_fail_with(404)
    phone.page.goto(asked["verification_uri"])
    for code, words in (
        ("AAAA", "Nothing is waiting"),
        (asked["user_code"].lower(), "its own claim"),
    ):
        phone.fill("Its code", code)
        phone.tap("Continue")
        phone.sees(words)
    phone.inspect("consent-device")
    phone.tap("I have an account")
    phone.fill("Username", login["username"])
    phone.fill("Password", login["password"])
    phone.confirm("Sign in")
    phone.tap("Allow")
    phone.sees("Connected")
    assert frontends.signed_in(ana, frontends.poll(ana, asked)).get("/accounts/me")["name"] == "Ana"
