"""What a webhook is sent, and when. These run its job by hand, with no network."""

import json
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from ipaddress import ip_network
from unittest.mock import patch

import pytest
import time_machine
from django.utils import timezone
from standardwebhooks import Webhook as Verifier
from standardwebhooks import WebhookVerificationError

from games.feed.webhooks import delivery, sending
from games.feed.webhooks.sending import Failure
from games.jobs import outbox
from spyn_api.accounts.models import Account
from spyn_api.jobs import queue
from spyn_api.jobs.models import Job
from spyn_api.jobs.tasks import LEASE
from tests.support.apps import App
from tests.support.client import ok, refused, types
from tests.support.receiver import Receiver

URL = {"url": "http://127.0.0.1:1/"}
ERROR = Failure("status", 500)


@pytest.fixture(autouse=True)
def _loopback_is_allowed_and_waits_are_exact(settings, monkeypatch):
    monkeypatch.setattr(sending, "JITTER", 0)
    settings.SPYN_WEBHOOK_NETWORKS = [ip_network("127.0.0.1")]


@pytest.fixture
def eva(app):
    return app.user("eva", "Evangelina")


def add(app, **body):
    return ok(app.send("POST", "/app/webhooks", URL | body), 201)


def listed(app):
    return app.pages("/app/webhooks")[0]


def attempt(failure=None):
    """Runs the one webhook's job up to its first attempt. Returns the message, if one was due."""
    sent = []

    async def send(client, message):
        if sent:
            raise Interrupted
        sent.append(message)
        return failure

    outbox.dispatch()
    with patch.object(sending, "send", send):
        try:
            queue.run_due()
        except Interrupted:
            Job.objects.update(leased_until=None)
    return sent[0] if sent else None


class Interrupted(BaseException):
    pass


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


def test_a_webhook_searches_on_past_many_entries_that_it_does_not_take(app, eva, monkeypatch):
    monkeypatch.setattr(delivery, "_SEARCHED_AT_ONCE", 2)
    add(app, types=["cancelled"])
    eva.move(eva.online(), "cancel")
    assert types(entry["event"] for entry in results(attempt())) == ["cancelled"]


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
    with time_machine.travel(timezone.now() + sending.FIRST_RETRY):
        second = attempt()
    assert first.id == second.id
    assert (b"Evangelina" in first.body, b"Evangelina" in second.body) == (True, False)


def test_a_dead_servers_webhook_is_taken_over_and_it_cannot_come_back(app, eva):
    hook = add(app)
    eva.online()
    outbox.dispatch()
    queue.claim([delivery.deliver.name])
    dead, message = delivery._next_message(hook["id"])
    assert attempt() is None
    with time_machine.travel(timezone.now() + LEASE):
        assert attempt() == message
        eva.online()
        assert attempt()
    before = listed(app)
    for outcome in (None, ERROR):
        delivery._record(dead, outcome)
        assert listed(app) == before


def test_a_suspended_app_is_sent_nothing_until_it_runs_again(app, eva):
    add(app)
    eva.online()
    Account.objects.apps().update(suspended_at=timezone.now())
    assert attempt() is None
    Account.objects.update(suspended_at=None)
    with time_machine.travel(timezone.now() + delivery.WHILE_APP_IS_STOPPED):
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


def change(app, hook, **body):
    return ok(app.send("PATCH", f"/app/webhooks/{hook['id']}", body))


def test_a_receiver_that_moves_gets_its_backlog(app, eva):
    hook = add(app)
    eva.online()
    first = attempt(Failure("status", 410))
    assert change(app, hook, url="http://127.0.0.1:2/")["state"] == "active"
    assert attempt() == replace(first, url="http://127.0.0.1:2/")
    refused(app.send("PATCH", f"/app/webhooks/{hook['id']}", {"url": "ftp://a"}), 400, "invalid")


def test_no_entry_is_skipped_when_the_types_widen_during_a_retry(app, eva):
    hook, start = add(app, types=["started"]), listed(app)["cursor"]
    eva.online(120)
    attempt(ERROR)
    assert change(app, hook)["types"] == ["started"]
    assert change(app, hook, types=None)["types"] is None
    with time_machine.travel(timezone.now() + sending.FIRST_RETRY):
        assert results(attempt()) + results(attempt()) == app.pages(f"/feed?after={start}")


def test_a_test_message_says_how_it_went_and_changes_nothing(app):
    with Receiver(202, 410) as receiver:
        hook, before = add(app, url=receiver.url), listed(app)
        answers = [ok(app.send("POST", f"/app/webhooks/{hook['id']}/test")) for _ in range(2)]
    assert answers == [
        {"ok": True, "status": 202, "failure": None},
        {"ok": False, "status": 410, "failure": "status"},
    ]
    assert listed(app) == before
    (headers, body), (later, _) = receiver.requests
    assert Verifier(hook["secret"]).verify(body, dict(headers)) == {"results": []}
    assert headers["webhook-id"] != later["webhook-id"]


def test_an_old_secret_signs_beside_the_new_for_a_day(app):
    def verified_by():
        app.send("POST", f"{path}/test")
        headers, body = receiver.requests[-1]
        for secret in secrets:
            with suppress(WebhookVerificationError):
                Verifier(secret).verify(body, dict(headers))
                yield secret

    with Receiver() as receiver:
        hook = add(app, url=receiver.url)
        path, secrets = f"/app/webhooks/{hook['id']}", [hook["secret"]]
        secrets += [ok(app.send("POST", f"{path}/secret"), 201)["secret"] for _ in range(2)]
        assert list(verified_by()) == secrets
        with time_machine.travel(timezone.now() + timedelta(days=1)):
            assert list(verified_by()) == secrets[-1:]
