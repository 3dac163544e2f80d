import asyncio
import time
from types import SimpleNamespace

import pytest
from django.db import transaction

from games.live import polls, reader, topics
from games.live.hub import Hub
from games.live.waiter import Waiter
from spyn_api.accounts.models import Account
from spyn_api.server import lanes
from tests.support.racing import at_once


def test_a_look_wakes_those_whose_mark_has_changed(monkeypatch):
    monkeypatch.setattr(lanes, "close_old_connections", lambda: None)
    marks = {}
    hub, topic = Hub(), topics.Topic("news", lambda keys: marks)

    async def woken_by(change):
        marks.update(change)
        await hub.look()
        woken = [waiter._woken for waiter in waiters]
        for waiter in waiters:
            waiter._woken = False
        return woken

    async def scene():
        with hub.subscribing(waiters[0], topic, 1), hub.subscribing(waiters[1], topic, 2):
            return [await woken_by(change) for change in ({}, {1: "a"}, {2: "a"}, {})]

    waiters = [Waiter(), Waiter()]
    (looks,) = at_once(lambda: asyncio.run(scene()))  # a browser test may own this thread's loop
    assert looks == [[False, False], [True, False], [False, True], [False, False]]


@pytest.mark.parametrize(
    ("mark", "woken", "asked"),
    [(7, "before", 0), (7, "meanwhile", 1), (7, "lost", 1), (0, "never", 0), (None, "never", 1)],
)
def test_a_poll_asks_again_at_once_only_if_it_may_have_missed_a_wake_up(
    rf, monkeypatch, mark, woken, asked
):
    hub, topic, asks = Hub(), topics.Topic("news", lambda keys: {}), []
    waiting = SimpleNamespace(handover=True)
    monkeypatch.setattr(polls, "hub", hub)

    async def ask_again():
        asks.append(1)
        return waiting

    async def scene():
        exchange = SimpleNamespace(ask_again=ask_again, answer=lambda _: asyncio.sleep(0))
        for moment in ("before", "meanwhile"):
            if moment == "meanwhile":
                exchange.began = time.perf_counter()
            if moment == woken:
                hub.wake(topics.Wake("news", ["1"]))
        if woken == "lost":
            await hub.look()
        await polls.TopicPoll(rf.get("/"), 0.05, topic, 1, mark).serve(exchange, waiting, Waiter())

    at_once(lambda: asyncio.run(scene()))
    assert len(asks) == asked


def test_only_an_account_in_turn_has_a_mark(ana, eva):
    game = ana.create(1, dice="table")
    eva.join(game)
    accounts = [*Account.objects.order_by("pk").values_list("pk", flat=True)]
    marked = []
    for action, body in [("start", {"lives": [20, 20]}), ("score", {"total": 30}), ("cancel", {})]:
        ana.move(game, action, **body)
        marked.append([*reader.marks(reader.TURNS, [str(each) for each in accounts])])
    assert marked == [[str(accounts[0])], [str(accounts[1])], []]


@pytest.mark.django_db
def test_news_goes_out_after_the_commit_in_parts_that_fit_a_notice(
    django_capture_on_commit_callbacks,
):
    heard = []
    keys = [f"{number:036}" for number in range(400)]
    hearing = topics.wakes.subscribed(heard.append)
    with hearing, django_capture_on_commit_callbacks(execute=True), transaction.atomic():
        topics.Topic("news", lambda keys: {}).publish(keys)
        assert not heard
    assert [key for wake in heard for key in wake.keys] == keys
