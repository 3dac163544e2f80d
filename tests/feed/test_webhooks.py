"""What a webhook is sent, and when. These drive the queue by hand, with no network."""

import json
from datetime import datetime, timedelta
from ipaddress import ip_network

import pytest
import time_machine
from django.utils import timezone

from games.feed.webhooks import queue
from games.feed.webhooks.sending import Failure
from games.jobs import outbox
from spyn_api.accounts.models import Account
from tests.support.apps import App
from tests.support.client import ok, refused, types

URL = {"url": "http://127.0.0.1:1/"}
ERROR = Failure("status", 500)


@pytest.fixture(autouse=True)
def _loopback_is_allowed(settings):
    settings.SPYN_WEBHOOK_NETWORKS = [ip_network("127.0.0.1")]


@pytest.fixture
def eva(app):
    return app.user("eva", "Evangelina")


def add(app, **body):
    return ok(app.send("POST", "/app/webhooks", URL | body), 201)


def listed(app):
    return app.pages("/app/webhooks")[0]


def attempt(failure=None):
    """One attempt by the one webhook. Returns the message, if one was due."""
    outbox.dispatch()
    message = None
    for hook in queue.look((), 1)[0]:
        if message := queue.next_message(hook):
            queue.failed(hook, failure) if failure else queue.delivered(hook)
        queue.release(hook)
    return message


def results(message):
    return json.loads(message.body)["results"]


def test_a_webhook_is_sent_the_feed_from_its_creation_on(app, eva):
    eva.online()
    hook = add(app)
    start = listed(app)["cursor"]
    assert hook["secret"] not in str(listed(app))
    assert attempt() is None
    eva.online(120)
    first, second = results(attempt()), results(attempt())
    assert len(first) == 100
    assert first + second == app.pages(f"/feed?after={start}")
    assert attempt() is None


def test_a_webhook_takes_only_its_types(app, eva):
    add(app, types=["cancelled", "started"])
    game = eva.create()
    assert attempt() is None
    eva.move(eva.move(game, "start"), "cancel")
    assert types(entry["event"] for entry in results(attempt())) == ["started", "cancelled"]
    problem = refused(app.send("POST", "/app/webhooks", URL | {"types": ["won"]}), 400, "invalid")
    assert "finished" in problem["errors"]["types"][0]


def test_a_failed_message_is_tried_ever_later_for_three_days_and_then_paused(app, eva):
    hook, game = add(app), eva.online()
    with time_machine.travel(began := timezone.now(), tick=False) as clock:
        first, waits = attempt(ERROR), []
        eva.move(game, "roll")
        while (state := listed(app))["state"] == "retrying":
            assert attempt() is None
            waits.append(datetime.fromisoformat(state["retry_at"]) - timezone.now())
            clock.shift(waits[-1])
            assert attempt(ERROR) == first
        assert (waits[0], waits) == (timedelta(seconds=5), sorted(waits))
        assert timedelta(days=3) <= timezone.now() - began <= timedelta(days=3, hours=6)
        assert (state["state"], state["last_failure"]["status"]) == ("paused", 500)
        clock.shift(timedelta(days=1))
        assert attempt() is None
        assert ok(app.send("POST", f"/app/webhooks/{hook['id']}/resume"))["state"] == "active"
        assert attempt() == first
        assert attempt().id != first.id


def test_a_410_pauses_at_once(app, eva):
    add(app)
    eva.online()
    attempt(Failure("status", 410))
    assert listed(app)["state"] == "paused"


def test_an_erased_name_is_gone_from_a_message_not_yet_delivered(app, eva):
    add(app)
    ok(eva.send("POST", "/games", {}), 201)
    first = attempt(ERROR)
    app.send("DELETE", "/app/users/eva")
    with time_machine.travel(timezone.now() + queue.FIRST_RETRY):
        second = attempt()
    assert first.id == second.id
    assert (b"Evangelina" in first.body, b"Evangelina" in second.body) == (True, False)


def test_a_dead_servers_webhook_is_taken_over_and_it_cannot_come_back(app, eva):
    add(app)
    eva.online()
    outbox.dispatch()
    [dead], _ = queue.look((), 1)
    message = queue.next_message(dead)
    assert attempt() is None
    with time_machine.travel(timezone.now() + queue.LEASE):
        assert attempt() == message
    with pytest.raises(queue.LeaseLostError):
        queue.delivered(dead)


def test_a_suspended_app_is_sent_nothing_until_it_runs_again(app, eva):
    add(app)
    eva.online()
    Account.objects.apps().update(suspended_at=timezone.now())
    assert attempt() is None
    Account.objects.update(suspended_at=None)
    assert attempt()


def test_webhooks_are_few_and_their_apps_own(app, nobody):
    other, hooks = App.made(nobody.http), [add(app) for _ in range(10)]
    refused(app.send("POST", "/app/webhooks", URL), 409, "too_many_webhooks")
    path = f"/app/webhooks/{hooks[0]['id']}"
    assert other.pages("/app/webhooks") == []
    refused(other.send("DELETE", path), 404, "not_found")
    refused(other.send("POST", f"{path}/resume"), 404, "not_found")
    assert app.send("DELETE", path).status_code == 204
    refused(app.send("DELETE", path), 404, "not_found")
    add(app)
