from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.utils import timezone

from games.jobs import outbox
from games.models import Event, Game, Player, Seat, Series, Turn, UndoPoint
from games.moderation.models import Action, Report
from games.play import purge
from spyn_api.accounts.models import IdempotencyKey
from tests.support.client import ok, refused

LONG_AGO = timezone.now() - timedelta(days=31)


def ended(host):
    return host.move(host.move(host.table([6, 6]), "score", total=30), "score", total=6)


def age(*games):
    rows = Game.objects.filter(pk__in=[game["id"] for game in games])
    rows.update(created_at=LONG_AGO, updated_at=LONG_AGO)


def purge_games(*options):
    said = StringIO()
    call_command("purge_games", "--older-than", "30", *options, stdout=said)
    connection.check_constraints()
    return said.getvalue().strip()


def test_an_old_series_goes_without_a_trace_and_its_account_stays(ana):
    first = ended(ana)
    second = ana.move(ana.move(first, "rematch"), "cancel")
    age(first, second)
    assert purge_games() == "Games deleted: 2."
    for model in (Series, Game, Player, Seat, Event, Turn, UndoPoint):
        assert not model.objects.exists()
    refused(ana.change("GET", first), 404, "game_not_found")
    assert ana.get("/games?mine=true")["results"] == []


def test_only_old_ended_games_go_however_many_batches_it_takes(ana, monkeypatch):
    monkeypatch.setattr(purge, "SERIES_AT_ONCE", 2)
    recent, playing, *old = ended(ana), ana.online(), ended(ana), ended(ana), ended(ana)
    age(playing, *old)
    before = [(ana.read(game), ana.log(game)) for game in (recent, playing)]
    assert purge_games("--dry-run") == "Games that would be deleted: 3."
    assert purge_games() == "Games deleted: 3."
    assert [(ana.read(game), ana.log(game)) for game in (recent, playing)] == before
    call_command("check_log", recent["id"], stdout=StringIO())
    assert purge_games("--unfinished") == "Games deleted: 1."
    assert ana.read(recent)


def test_a_series_stays_whole_while_one_of_its_games_is_recent(ana):
    first = ended(ana)
    ana.move(ana.move(first, "rematch"), "cancel")
    age(first)
    assert purge_games("--unfinished") == "Games deleted: 0."


def test_a_rematch_made_after_the_look_keeps_its_series(ana):
    game = ended(ana)
    age(game)
    outbox.dispatch()
    purging = purge.Purge(timezone.now() - timedelta(days=30))
    (series,) = purging.batches()
    assert series
    ana.move(game, "rematch")
    assert purging.delete(series) == 0


def test_an_old_game_that_was_just_imported_stays(ana):
    Game.objects.filter(pk=ended(ana)["id"]).update(updated_at=LONG_AGO, imported=True)
    assert purge_games() == "Games deleted: 0."


def test_a_game_stays_while_a_retry_is_owed_its_answer(ana):
    game, key = ana.table([6, 6]), {"Idempotency-Key": "last"}
    first = ok(ana.attempt(game, "score", {"total": 6}, key))
    age(game)
    assert purge_games() == "Games deleted: 0."
    assert ok(ana.attempt(game, "score", {"total": 6}, key))["events"] == first["events"]
    IdempotencyKey.objects.update(created_at=LONG_AGO)
    assert purge_games() == "Games deleted: 1."


@pytest.mark.parametrize("about", ["game", "player"])
def test_an_open_report_keeps_its_game_and_the_audit_log_outlives_it(ana, about):
    age(ended(ana))
    game = Game.objects.get()
    subject = {"game": game, "player": Player.objects.first()}[about]
    report = Report.objects.create(reason="Rude", **{about: subject})
    Action.objects.create(kind="unlist_game", reason="Spam", game=game, report=report)
    assert purge_games() == "Games deleted: 0."
    Report.objects.update(status="resolved")
    assert purge_games() == "Games deleted: 1."
    assert [*Action.objects.values_list("reason", "game", "report__reason")] == [
        ("Spam", None, "Rude")
    ]


@pytest.mark.parametrize("days", ["0", "-1", "1000000", "soon"])
def test_the_age_must_be_a_sensible_number_of_days(days):
    with pytest.raises(CommandError, match="--older-than"):
        call_command("purge_games", "--older-than", days)
