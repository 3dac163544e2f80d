from contextlib import closing
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from games.models import Game, OutboxEntry
from games.play.purge import Purge
from spyn_api.jobs.queue import run_due
from tests.support.client import Client, ok, refused
from tests.support.leagues import League, finish
from tests.support.racing import at_once

PLAYED = {"A": 10, "C": 5, "B": 0}
NOTHING = {"A": 0, "B": 0, "C": 0}


def purge():
    everything = Purge(timezone.now() + timedelta(days=1))
    for batch in everything.batches():
        everything.delete(batch)


def test_standings_follow_the_end_an_undo_and_another_end(ana):
    league = League(ana)
    game = finish(ana, league.one_table())
    assert [(line["games"], line["wins"]) for line in league.standings()] == [
        (1, 1),
        (1, 0),
        (1, 0),
    ]
    assert league.points() == PLAYED
    ana.move(game, "undo")
    assert league.points() == NOTHING
    ana.move(game, "resign", seat=0)
    assert league.points() == {"C": 10, "A": 5, "B": 0}


def test_the_organisers_word_stands_until_it_is_withdrawn(ana):
    league = League(ana)
    a, b, c = league.ids
    game = league.one_table()
    table = ok(league.rule([b, a, c], note="From the paper sheet"))
    assert (table["decided_by"], table["note"]) == ("organiser", "From the paper sheet")
    finish(ana, game)
    assert league.points() == {"B": 10, "A": 5, "C": 0}
    assert ok(league.rule(None))["void"]
    assert league.points() == NOTHING
    for places in [a, b], [a, b, b], [a, b, c + 1], []:
        refused(league.rule(places), 400, "invalid")
    assert league.send("DELETE", "/rounds/1/tables/1/result").status_code == 204
    assert league.points() == PLAYED


def test_a_closed_round_is_locked_until_it_is_reopened(ana):
    league = League(ana)
    game = league.one_table()
    refused(league.close(), 409, "results_missing")
    finish(ana, game)
    assert ok(league.close())["tables"][0]["places"]  # before the outbox has told the league
    refused(ana.attempt(game, "undo"), 409, "result_locked")
    refused(league.rule(None), 409, "result_locked")
    refused(league.send("DELETE", f"/games/{game['id']}"), 409, "result_locked")
    assert league.points() == PLAYED
    ok(league.close(closed=False))
    ana.move(game, "undo")
    refused(league.close(), 409, "results_missing")  # again before the outbox
    assert league.points() == NOTHING


def test_closing_and_an_undo_never_both_succeed(server):
    organiser = Client.at(server.url).guest()
    league = League(organiser)
    for round in range(1, 9):
        game = finish(organiser, league.one_table())
        closing, undo = at_once(
            lambda: league.close(round),  # noqa: B023
            lambda: organiser.attempt(game, "undo"),  # noqa: B023
        )
        if closing.status_code == 200:
            refused(undo, 409, "result_locked")
        else:
            refused(closing, 409, "results_missing")
            ok(undo)


def test_a_cancelled_table_is_void(ana):
    league = League(ana)
    ana.move(league.one_table(), "cancel")
    assert ok(league.close())["tables"][0]["void"]


@pytest.mark.parametrize("closed", [False, True])
def test_a_purge_keeps_the_standings_whole(ana, closed):
    league = League(ana)
    finish(ana, league.one_table())
    ok(league.close(closed=closed))
    purge()
    assert Game.objects.exists()  # the league has not yet heard of its end
    assert league.points() == PLAYED
    purge()
    assert not Game.objects.exists()
    (table,) = ok(league.close(closed=not closed))["tables"]
    assert (table["game"], len(table["places"])) == (None, 3)
    assert league.points() == PLAYED


@pytest.mark.postgres
@pytest.mark.django_db(transaction=True)
def test_the_outbox_does_not_wait_for_a_busy_league(ana):
    league = League(ana)
    finish(ana, league.one_table())
    with closing(connection.copy()) as other, other.cursor() as cursor:
        cursor.execute("BEGIN; UPDATE leagues_league SET version = version + 1")
        assert league.points() == NOTHING
        assert not OutboxEntry.objects.exists()
        purge()
        cursor.execute("COMMIT")
    run_due()
    assert league.points() == PLAYED
