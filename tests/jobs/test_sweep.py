from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from games.jobs import sweep
from games.models import Game
from games.rules.dice import FairDice
from spyn_api.accounts.models import IdempotencyKey
from tests.support.client import each, ok, types


@pytest.fixture
def later(monkeypatch):
    """Moves the clock on, then sweeps once."""

    def advance(**span):
        moment = timezone.now() + timedelta(**span)
        monkeypatch.setattr(timezone, "now", lambda: moment)
        return [sweep.sweep_game(game_id) for game_id, _ in sweep.soonest()]

    return advance


@pytest.fixture
def _all_fives(monkeypatch):
    """Everyone starts on 30 and throws 30, so only the clock can end a game."""
    monkeypatch.setattr(FairDice, "throw", lambda self, count: (5,) * count)


def test_the_deadline_is_set_when_the_turn_starts_and_a_throw_does_not_move_it(ana):
    game = ana.online(turn_seconds=30)
    began = datetime.fromisoformat(ana.log(game)[-1]["at"])
    assert datetime.fromisoformat(game["turn"]["deadline"]) == began + timedelta(seconds=30)
    assert ana.move(game, "roll")["turn"]["deadline"] == game["turn"]["deadline"]


def test_a_missed_turn_is_played_out_in_one_move_from_where_it_stood(ana, later):
    game = ana.move(ana.online(3, turn_seconds=30), "roll")
    assert later(seconds=20) == [False]
    assert later(seconds=11) == [True]
    added = ana.log(game)[game["version"] :]
    assert (added[0]["type"], added[0]["seat"], added[-1]["type"]) == (
        "timed_out",
        0,
        "turn_started",
    )
    assert {event["move"] for event in added} == {game["version"] + 1}
    (turn,) = ana.turns(game)
    assert (turn["timed_out"], turn["throws"][0]["faces"]) == (True, game["turn"]["faces"])
    assert later(seconds=1) == [False]


@pytest.mark.usefixtures("_all_fives")
def test_three_missed_turns_in_a_row_resign_the_seat_and_a_played_one_resets_the_count(ana, later):
    game = ana.online(turn_seconds=30)
    for _ in range(4):
        later(seconds=31)
    ana.move(ana.move(game, "roll"), "stand")
    later(seconds=31)
    log = ana.log(game)
    assert types(log[-4:]) == ["timed_out", "resigned", "eliminated", "finished"]
    assert (log[-3]["seat"], log[-3]["reason"]) == (1, "clock")
    assert later(days=9) == []


@pytest.mark.usefixtures("_all_fives")
def test_missed_turns_that_are_not_in_a_row_resign_nobody(ana, later):
    game = ana.online(turn_seconds=30)
    for _ in range(3):
        for _ in range(4):
            later(seconds=31)
        for _ in range(2):
            game = ana.move(ana.move(game, "roll"), "stand")
    assert each(game, "alive") == [True, True]


def test_a_game_that_waits_for_a_day_is_cancelled_and_one_in_play_is_not(ana, later):
    waiting, playing = ana.create(), ana.online()
    later(hours=23)
    assert ana.move(waiting, "players", name="Bea")["status"] == "waiting"
    later(hours=2)
    assert (ana.log(waiting)[-1]["type"], ana.log(waiting)[-1]["reason"]) == (
        "cancelled",
        "expired",
    )
    assert ana.read(playing) == playing


def test_a_game_that_fails_is_put_off_and_holds_up_no_other(ana, later, caplog):
    broken, sound = ana.online(turn_seconds=5), ana.online(turn_seconds=6)
    Game.objects.filter(id=broken["id"]).update(snapshot="{")
    assert later(seconds=10) == [False, True]
    assert "timed_out" in types(ana.log(sound))
    assert Game.objects.get(id=broken["id"]).due_at == timezone.now() + sweep.RETRY_AFTER
    assert broken["id"] in caplog.text


def test_a_game_whose_log_is_full_is_ended_rather_than_played(ana, later, settings):
    game = ana.online(turn_seconds=5)
    settings.SPYN_MAX_EVENTS = game["version"]
    later(seconds=6)
    assert ana.log(game)[-1]["reason"] == "log_full"


def test_expired_keys_are_removed_a_part_at_a_time(ana, later, monkeypatch):
    monkeypatch.setattr(sweep, "KEYS_PER_PASS", 2)
    for key in "abcde":
        ok(ana.send("POST", "/games", {}, {"Idempotency-Key": key}), 201)
    later(hours=25)
    ok(ana.send("POST", "/games", {}, {"Idempotency-Key": "fresh"}), 201)
    assert [sweep.remove_expired_keys.step(), sweep.remove_expired_keys.step()] == [True, False]
    assert IdempotencyKey.objects.get().key == "fresh"


def test_a_clock_goes_before_bots_that_have_been_due_for_longer(ana, monkeypatch):
    hurried = [ana.online(players=[{"bot": "easy"}] * 2, bot_delay_ms=0) for _ in range(6)]
    timed = ana.online(turn_seconds=5)
    moment = timezone.now() + timedelta(seconds=6)
    monkeypatch.setattr(timezone, "now", lambda: moment)
    expected = [timed, *hurried[: sweep.HURRIED_PER_PASS]]
    assert [str(game_id) for game_id, _ in sweep.soonest()] == [game["id"] for game in expected]


def test_a_clock_goes_before_any_number_of_bots_that_pause(ana, monkeypatch):
    monkeypatch.setattr(sweep, "GAMES_PER_PASS", 2)
    monkeypatch.setattr(sweep, "BOTS_PER_PASS", 2)
    bots = [ana.online(players=[{"bot": "easy"}] * 2, bot_delay_ms=100) for _ in range(3)]
    timed = ana.online(turn_seconds=5)
    moment = timezone.now() + timedelta(seconds=6)
    monkeypatch.setattr(timezone, "now", lambda: moment)
    expected = [timed, *bots[:2]]
    assert [str(game_id) for game_id, _ in sweep.soonest()] == [game["id"] for game in expected]


def test_a_clock_goes_before_lobbies_that_expired_earlier(ana, later, monkeypatch):
    monkeypatch.setattr(sweep, "GAMES_PER_PASS", 2)
    monkeypatch.setattr(sweep, "LOBBIES_PER_PASS", 2)
    lobbies = [ana.create() for _ in range(3)]
    timed = ana.online(turn_seconds=25 * 3600)
    moment = timezone.now() + timedelta(hours=26)
    monkeypatch.setattr(timezone, "now", lambda: moment)
    expected = [timed, *lobbies[:2]]
    assert [str(game_id) for game_id, _ in sweep.soonest()] == [game["id"] for game in expected]


def test_renaming_does_not_put_off_a_bots_move(ana, later):
    game = ana.online(players=[{"bot": "easy"}, {"name": "Ana"}], bot_delay_ms=10_000)
    later(seconds=6)
    ok(ana.change("PATCH", game, "/players/2", {"name": "Bea"}))
    assert later(seconds=6) == [True]
