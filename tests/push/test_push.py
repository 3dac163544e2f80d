from datetime import timedelta
from ipaddress import ip_network
from typing import get_args

import pytest
import time_machine
from django.utils import timezone

from games.jobs import outbox
from games.jobs.catch_up import catch_up
from games.notifications.models import Notification
from games.play import hooks
from games.play.news import NewsType
from games.push import views, wording
from games.push.models import Subscription
from tests.support.apps import App
from tests.support.client import Client, ok, refused
from tests.support.friends import befriend, block, meet, told
from tests.support.push import PushService

PATH = "/push/subscriptions"


@pytest.fixture
def service(settings):
    settings.SPYN_WEBHOOK_NETWORKS = [ip_network("127.0.0.1")]
    with PushService() as running:
        yield running


def subscribe(client, service, language="en"):
    return ok(client.send("POST", PATH, service.subscription, {"Accept-Language": language}), 201)


def pushed(client, service):
    catch_up()
    return service.messages(client.get("/push/key")["key"])


def test_a_push_is_signed_encrypted_and_in_the_subscriptions_language(ana, eva, service):
    friend, _ = befriend(ana, eva)
    assert subscribe(eva, service) == subscribe(eva, service, "es")
    ok(ana.attempt(ana.create(1), "invitations", {"friend": friend}), 201)
    assert pushed(eva, service) == [told(eva)[-1] | {"text": "Ana te invita a una partida."}]


def test_every_type_has_its_words():
    assert set(wording.TEXTS) == set(get_args(NewsType))


def test_a_push_is_tried_three_times_and_then_the_next_goes(ana, eva, service):
    service.statuses += [500] * 3
    subscribe(ana, service)
    eva.move(meet(ana, eva), "leave")
    with time_machine.travel(timezone.now()) as clock:
        for count in (1, 2, 4):
            assert len(pushed(ana, service)) == count
            clock.shift(timedelta(minutes=1))
        assert [one["type"] for one in pushed(ana, service)] == ["player_joined"] * 3 + [
            "player_left"
        ]


@pytest.mark.parametrize("cause", ["read", "block"])
def test_a_retry_is_dropped_once_it_is_unwanted(ana, eva, service, cause):
    service.statuses.append(500)
    subscribe(ana, service)
    game = meet(ana, eva)
    catch_up()
    if cause == "read":
        ana.send("POST", "/notifications/read", {"upto": "now"})
    else:
        block(ana, game, 2)
    with time_machine.travel(timezone.now() + timedelta(minutes=1)):
        assert len(pushed(ana, service)) == 1


def test_a_notification_that_a_block_just_missed_is_neither_pushed_nor_listed(
    ana, eva, service, monkeypatch
):
    subscribe(ana, service)
    game = meet(ana, eva)
    outbox.dispatch()
    monkeypatch.setattr(hooks, "on_block", [])  # as if the row were not yet committed
    block(ana, game, 2)
    assert Notification.objects.exists()
    assert (pushed(ana, service), told(ana)) == ([], [])


@pytest.mark.parametrize("cause", [404, 410, "token", "request"])
def test_a_subscription_ends(ana, eva, service, cause):
    made = subscribe(ana, service)
    meet(ana, eva)
    if cause == "token":
        ana.send("DELETE", "/accounts/me")
    elif cause == "request":
        refused(eva.send("DELETE", f"{PATH}/{made['id']}"), 404, "not_found")
        assert ana.send("DELETE", f"{PATH}/{made['id']}").status_code == 204
    else:
        service.statuses.append(cause)
        catch_up()
    assert not Subscription.objects.exists()


def test_a_browser_that_changes_accounts_gets_no_more_of_the_first(ana, eva, service):
    subscribe(ana, service)
    subscribe(eva, service)
    meet(ana, eva)
    assert pushed(ana, service) == []


def test_subscriptions_are_few_and_need_a_token_of_the_accounts_own(nobody, service, monkeypatch):
    monkeypatch.setattr(views, "MAX_SUBSCRIPTIONS", 1)
    app = App.made(nobody.http)
    refused((eva := app.user("eva")).send("POST", PATH, service.subscription), 403, "token_needed")
    subscribe(app.device(eva), service)
    other = service.subscription | {"endpoint": f"{service.url}/2"}
    refused(app.device(eva).send("POST", PATH, other), 409, "too_many_subscriptions")


@pytest.mark.parametrize("wrong", [{"p256dh": "B" * 87}, {"p256dh": "é"}, {"auth": "AAAA"}])
def test_keys_that_could_never_be_used_are_refused(ana, service, wrong):
    body = service.subscription | {"keys": service.subscription["keys"] | wrong}
    refused(ana.send("POST", PATH, body), 400, "invalid")


def test_the_address_guard_holds_at_subscribing_and_at_sending(ana, eva, service, settings):
    subscribe(ana, service)
    settings.SPYN_WEBHOOK_NETWORKS = []
    problem = refused(eva.send("POST", PATH, service.subscription), 400, "invalid")
    meet(ana, eva)
    assert (list(problem["errors"]), pushed(ana, service)) == (["endpoint"], [])


def test_the_key_is_made_once(nobody):
    assert nobody.get("/push/key") == Client(nobody.http).get("/push/key")
