import json

from playwright.sync_api import expect

from tests.support import frontends
from tests.support.client import ok, refused
from tests.web.phone import IN_A_BROWSER

pytestmark = IN_A_BROWSER

PASSWORD = "six dice and one life"


def test_an_account_outlives_the_browsers_storage_until_it_signs_out(phone):
    with phone.page.expect_response(lambda answer: answer.request.method == "PUT"):
        phone.tap("Easy")
    ana = phone.api
    phone.follow("Spyn home")
    phone.page.evaluate("localStorage.clear()")
    phone.page.reload()
    phone.sees("Ana, Rookie")
    expect(phone.page.get_by_label("Your name")).to_have_value("Ana")
    assert (phone.api.token, phone.page.evaluate("document.cookie")) == (ana.token, "")

    page = frontends.frontend(ana)
    phone.follow("Account")
    phone.sees("reading and playing")
    phone.inspect("account-tokens")
    phone.tap("Remove: dice.example")
    phone.confirm("Remove")
    phone.sees("None can use your account")
    refused(page.send("GET", "/accounts/me"), 401, "invalid_token")
    with phone.page.expect_download() as download:
        phone.tap("Download my data")
    assert json.loads(download.value.path().read_text())["account"]["name"] == "Ana"

    phone.tap("Sign out")
    expect(phone.dialog).to_contain_text("out of your reach for good")
    phone.confirm("Sign out")
    phone.sees("You are signed out")
    refused(ana.send("GET", "/accounts/me"), 401, "invalid_token")
    assert phone.context.cookies() == []


def test_another_device_is_told_of_a_new_password_and_of_a_deletion(new_phone, guest):
    first, second = new_phone(), new_phone()
    ana = first.sign_in(guest("Ana"))
    username = f"ana{ana.account['id']}"
    ok(ana.send("PATCH", "/accounts/me", {"username": username, "password": PASSWORD}))
    second.may_fail_with(401)
    second.follow("Account")
    second.tap("Paste a link")
    second.fill("Link", f"{first.url}/#/link/{ok(ana.send('POST', '/tokens/links'), 201)['link']}")
    second.confirm("Sign in")
    second.sees("You are signed in as Ana")

    first.follow("Account")
    first.sees("Another device")
    first.tap("Change the password")
    first.fill("Current password", PASSWORD)
    first.fill("New password", f"{PASSWORD}!")
    first.confirm("Save")
    first.sees("Your other devices and connected apps are signed out")
    second.page.reload()
    second.sees("Your password was changed")
    second.inspect("signed-out")
    second.tap("Sign in")
    second.fill("Username", username)
    second.fill("Password", f"{PASSWORD}!")
    second.confirm("Sign in")
    second.sees("You are signed in as Ana")

    game = second.api.create(1)
    second.open(game)
    second.sees(game["code"])
    ana.send("DELETE", "/accounts/me")
    second.sees("Your account was deleted")
    assert "Ana" not in second.page.evaluate("JSON.stringify(localStorage)")


def test_a_guest_with_a_league_is_offered_a_password_once(new_phone, guest):
    phone, ana = new_phone(), guest("Ana")
    phone.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    ok(ana.send("POST", "/leagues", {"name": "The Anchor"}), 201)
    phone.sign_in(ana)
    phone.sees("A password keeps them")
    assert phone.page.evaluate("window.asked")
    phone.inspect("offer-password")
    phone.tap("Not now")
    phone.page.reload()
    phone.sees("The Anchor")
    assert not phone.page.evaluate("window.asked")
    expect(phone.button("Not now")).to_have_count(0)
