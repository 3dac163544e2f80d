"""Each change that others must hear of reaches every reader once."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from uuid import UUID

import pytest
import time_machine
from django.utils import timezone

from games.jobs import outbox
from games.leagues import access
from games.models import OutboxEntry
from games.play import announce, news
from spyn_api.db.transaction import write_transaction
from spyn_api.jobs.queue import run_due
from tests.support.client import refused, types
from tests.support.leagues import League, finish
from tests.support.racing import during, elsewhere


@pytest.fixture
def heard(monkeypatch):
    entries = []
    monkeypatch.setattr(outbox, "consumers", [lambda batch: entries.extend(batch)])
    return entries


def test_outcomes_come_in_order_and_once(ana, heard, monkeypatch):
    monkeypatch.setattr(outbox, "BATCH", 2)
    game = ana.move(ana.move(ana.table([9, 6]), "score", total=36), "undo")
    refused(ana.attempt(game, "stand"), 409, "wrong_phase")
    ana.move(ana.move(game, "roll", faces=[1] * 6), "cancel")
    assert outbox.dispatch()
    assert outbox.dispatch()
    assert [entry.outcome for entry in heard] == ["", "", "finished", "reopened", "cancelled"]
    log = ana.log(game)
    told = [log[seq - 1]["type"] for entry in heard for seq, _ in entry.told]
    assert told == [
        "joined",
        "joined",
        "started",
        "turn_started",
        "finished",
        "undone",
        "cancelled",
    ]
    assert not OutboxEntry.objects.exists()


def test_a_row_that_one_reader_fails_on_holds_up_nothing_and_is_never_dropped(ana, heard):
    taken, broken = [], [True]

    def fussy(entries):
        assert not (broken and any(entry.outcome for entry in entries))
        taken.extend(entries)

    outbox.consumers.insert(0, fussy)
    game = ana.move(ana.create(), "cancel")
    ana.create()
    outbox.dispatch()
    run_due(raising=False)
    assert (len(taken), len(heard)) == (2, 3)
    broken.clear()
    for days in 1, 2:
        with time_machine.travel(timezone.now() + timedelta(days=days)):
            run_due()
    assert (len(taken), len(heard)) == (3, 3)
    assert (taken[2].game_id, taken[2].told) == (UUID(game["id"]), heard[1].told)


def told_after(client, start):
    outbox.dispatch()
    return types(entry["event"] for entry in client.pages(f"/feed?after={start['cursor']}"))


@pytest.mark.postgres
@pytest.mark.django_db(transaction=True)
def test_now_waits_for_the_batch_that_another_server_is_reading(ana):
    game = ana.online()
    start = during(outbox.dispatch, lambda: ana.get("/feed?after=now"))
    ana.move(game, "cancel")
    assert told_after(ana, start) == ["cancelled"]


@pytest.mark.postgres
@pytest.mark.django_db(transaction=True)
def test_a_locked_league_holds_up_no_feed_and_hears_of_its_result_later(ana):
    league, game = League(ana), ana.online()
    finish(ana, league.one_table())
    with ThreadPoolExecutor(1) as pool, write_transaction():
        access.lock(league.id)
        start = pool.submit(elsewhere, lambda: ana.get("/feed?after=now")).result(60)
    ana.move(game, "cancel")
    assert told_after(ana, start) == ["cancelled"]
    assert not any(league.points().values())
    run_due()
    assert any(league.points().values())


def test_cancelling_a_rematch_wakes_the_earlier_games_watchers(
    ana, django_capture_on_commit_callbacks
):
    first = ana.move(ana.table([9, 6]), "score", total=36)
    rematch, notices = ana.move(first, "rematch"), []
    version = ana.read(first)["version"]
    with (
        announce.notices.subscribed(notices.append),
        django_capture_on_commit_callbacks(execute=True),
    ):
        ana.move(rematch, "cancel")
    assert [notice.game_id for notice in notices if notice.refresh] == [UUID(first["id"])]
    ana.move(first, "undo", expected_version=version)


@pytest.mark.django_db
def test_news_from_outside_a_game_is_announced_at_its_commit(django_capture_on_commit_callbacks):
    heard = []
    with news.published.subscribed(heard.append), django_capture_on_commit_callbacks(execute=True):
        news.publish(news.News("friend_request", [1]))
        assert not heard
    assert heard == [None]
