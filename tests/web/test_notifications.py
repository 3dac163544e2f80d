"""Web Push, from the offer to the tap. The test carries each push from its service to Chromium."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.client import Client, ok
from tests.support.push import PushService
from tests.support.waiting import eventually
from tests.web.phone import IN_A_BROWSER

CHROMIUM = "chromium"  # the headless shell has no notifications
pytestmark = [*IN_A_BROWSER, pytest.mark.needs(CHROMIUM)]

# Chromium would subscribe at its maker's push service, so it is given the test's instead.
SUBSCRIBE = """{
  const made = { ...%s, toJSON: () => (%s), unsubscribe: async () => delete localStorage.vapid };
  PushManager.prototype.getSubscription = async () => (localStorage.vapid ? made : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.vapid = applicationServerKey;
    return made;
  };
}"""
SLOW_SERVICE = """() => {
  const { subscribe } = PushManager.prototype;
  PushManager.prototype.subscribe = (options) =>
    new Promise((resolve) => (window.answer = () => resolve(subscribe(options))));
}"""
SHOWN = """async () => {
  const shown = await (await navigator.serviceWorker.ready).getNotifications();
  return shown.map(({ body }) => body);
}"""
# A script may make neither a trusted event nor a window's focus.
TAP = """async () => {
  const [notification] = await registration.getNotifications();
  ExtendableEvent.prototype.waitUntil = (work) => work.catch(() => {});
  dispatchEvent(new NotificationEvent("notificationclick", { notification }));
}"""


@pytest.fixture
def service():
    with PushService() as running:
        yield running


@pytest.fixture
def phone(start_server, service, new_phone):
    server = start_server(SPYN_WEBHOOK_NETWORKS="127.0.0.1")
    phone = new_phone("Ana", server.url, service_workers="allow", permissions=["notifications"])
    phone.page.add_init_script(SUBSCRIBE % ((json.dumps(service.subscription),) * 2))
    phone.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    phone.page.reload()
    return phone


def deliver(phone, message):
    devtools, found = phone.context.new_cdp_session(phone.page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda e: found.extend(e["registrations"])
    )
    devtools.send("ServiceWorker.enable")
    eventually(lambda: phone.page.evaluate("true") and found)
    push = {"origin": phone.url, "registrationId": found[0]["registrationId"]}
    devtools.send("ServiceWorker.deliverPushMessage", push | {"data": json.dumps(message)})


def test_a_push_is_shown_unless_its_game_is_in_view_and_its_tap_opens_the_game(phone, service):
    def pushed(count):
        eventually(lambda: len(service.requests) == count)
        return service.messages(phone.page.evaluate("localStorage.vapid"))[-1]

    phone.sees("Play a bot")
    expect(phone.button("Notify me")).to_have_count(0)
    phone.tap("New game")
    phone.button("Notify me").scroll_into_view_if_needed()
    phone.inspect("push-offer")
    phone.tap("Notify me")
    phone.sees("This device gets your notifications.")
    first, leo = phone.game(), Client.at(phone.url).guest("Leo")
    second = phone.api.create(1)

    leo.join(first)
    deliver(phone, pushed(1))
    leo.move(leo.join(second), "leave")
    deliver(phone, pushed(3))
    assert eventually(lambda: phone.page.evaluate(SHOWN)) == ["Someone has left your game."]
    phone.context.service_workers[0].evaluate(TAP)
    expect(phone.page).to_have_url(f"{phone.url}/#/game/{second['id']}")
    assert phone.page.evaluate(SHOWN) == []

    with phone.page.expect_response("**/push/subscriptions"):
        phone.tap("Español")
    leo.join(second)
    assert pushed(4)["text"] == "Alguien se ha unido a tu partida."


def test_a_slow_game_offers_push_in_sight_and_a_second_tap_waits_for_the_first(phone):
    guest = Client.at(phone.url).guest
    ana, leo = phone.sign_in(guest("Ana")), guest("Leo")
    game = leo.move(ana.join(leo.create(1, turn_seconds=86400)), "start")
    phone.open(game)
    phone.sees("Get a notification when it is your turn")
    expect(phone.button("Notify me")).to_be_in_viewport(ratio=1)
    phone.inspect("push-offer-slow")
    phone.page.evaluate(SLOW_SERVICE)
    phone.tap("Notify me")
    expect(phone.button("Notify me")).to_be_disabled()
    phone.page.wait_for_function("() => window.answer")
    phone.page.evaluate("answer()")
    phone.sees("This device gets your notifications.")


def test_pushes_end_from_the_account_and_when_the_device_changes_accounts(phone):
    def subscriptions(client):
        return ok(client.send("GET", "/accounts/me/export"))["records"]["push_subscriptions"]

    guest = Client.at(phone.url).guest
    ana = phone.sign_in(guest("Ana"))
    phone.follow("Account")
    phone.tap("Notify me")
    phone.button("Turn notifications off").scroll_into_view_if_needed()
    phone.inspect("push-account")
    assert len(subscriptions(ana)) == 1
    phone.tap("Turn notifications off")
    eventually(lambda: not subscriptions(ana))

    phone.tap("Notify me")
    expect(phone.button("Turn notifications off")).to_be_visible()
    phone.sign_in(guest("Leo"))
    expect(phone.button("Notify me")).to_be_visible()
    eventually(lambda: phone.page.evaluate("!localStorage.vapid"))
