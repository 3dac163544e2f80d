"""A long log is stored in batches. Here every log counts as long."""

from datetime import timedelta
from uuid import UUID

import pytest
from django.utils import timezone

from games.jobs import sweep
from games.models import Event, Game, Series, Turn
from games.play import imports
from games.play.consistency import check
from spyn_api.refusal import Refusal
from tests.support.client import ok, refused
from tests.support.records import export, imported, play_of


@pytest.fixture
def game(ana, monkeypatch):
    monkeypatch.setattr(imports, "EVENTS_AT_ONCE", 0)
    monkeypatch.setattr(imports, "STATEMENTS_PER_BATCH", 1)
    return ana.move(ana.table([20, 9]), "score", total=33)


def counts():
    return [model.objects.count() for model in (Game, Series, Event, Turn)]


def test_it_arrives_whole_and_can_be_played_on(ana, game):
    copy = imported(ana, export(ana, game))
    assert (play_of(copy), copy["host"], ana.turns(copy)) == (play_of(game), True, ana.turns(game))
    assert check(UUID(copy["id"])) == []
    assert play_of(ana.move(copy, "undo")) == play_of(ana.move(game, "undo"))


def test_a_repeat_stores_nothing(ana, game):
    def send():
        return ok(ana.send("POST", "/games/import", document, {"Idempotency-Key": "k"}), 201)

    document = export(ana, game)
    first, stored = send(), counts()
    assert (send(), counts()) == (first, stored)


def test_a_refusal_at_the_last_step_leaves_nothing(ana, game, monkeypatch):
    def refuse(*arguments):
        raise Refusal("banned", "Banned meanwhile.")

    document, before = export(ana, game), counts()
    monkeypatch.setattr(imports.seating, "add_players", refuse)
    refused(ana.send("POST", "/games/import", document), 403, "banned")
    assert counts() == before


def test_what_a_crash_leaves_is_in_no_list_and_is_swept_away(ana, game, monkeypatch):
    def crash(*arguments):
        raise KeyboardInterrupt

    document, before = export(ana, game), counts()
    with monkeypatch.context() as dying, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        dying.setattr(imports, "commit", crash)
        dying.setattr(imports, "discard_if_half_stored", lambda game_id: None)
        ana.send("POST", "/games/import", document)
    left = Game.objects.get(imports.HALF_STORED)
    assert [listed["id"] for listed in ana.get("/games")["results"]] == [game["id"]]
    refused(ana.send("POST", "/games/join", {"code": left.code}), 409, "result_locked")

    moment = timezone.now() + imports.ABANDONED_AFTER + timedelta(seconds=1)
    monkeypatch.setattr(timezone, "now", lambda: moment)
    assert [sweep.sweep_game(game_id) for game_id, _ in sweep.soonest()] == [True]
    assert counts() == before
