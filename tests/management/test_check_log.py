import io
import threading
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.db.models import F
from django.utils import timezone

from games.models import Event, Game, Player, Seat, Turn, UndoPoint
from games.play import consistency
from tests.support.client import Client


def check_log(*arguments):
    out = io.StringIO()
    try:
        call_command("check_log", *arguments, stdout=out)
    except CommandError as error:
        return False, f"{out.getvalue()}{error}"
    return True, out.getvalue()


@pytest.fixture
def game(ana):
    game = ana.table([20, 20, 20])
    for total in (33, 28, 30):
        ana.move(game, "score", total=total)
    ana.move(game, "undo")
    return ana.move(game, "roll", faces=[1, 2, 3, 4, 5, 6])


def test_games_in_every_status_agree_with_their_logs(ana, game):
    ana.move(ana.play_out(ana.online()), "rematch")
    ana.move(ana.online(turn_seconds=60), "roll")
    ana.move(ana.create(), "cancel")
    assert check_log() == (True, "Games checked: 5. Every projection agrees with the log.\n")


def set_columns(**columns):
    return lambda: Game.objects.update(**columns)


DAMAGE = [
    ("snapshot", set_columns(snapshot="not JSON")),
    ("snapshot", set_columns(snapshot="[1,{}]")),
    ("version", set_columns(version=2)),
    ("version", set_columns(version=999)),
    ("log_bytes", set_columns(log_bytes=1)),
    ("status, player_in_turn", set_columns(status="finished", player_in_turn=None)),
    ("listed", set_columns(listed=True)),
    ("updated_at", set_columns(updated_at=F("updated_at") - timedelta(days=1))),
    ("due_at", set_columns(due_at=timezone.now())),
    ("seats", lambda: Seat.objects.filter(player__number=2).delete()),
    ("turns", lambda: Turn.objects.filter(number=1).delete()),
    ("turns", lambda: Turn.objects.filter(number=2).update(number=9)),
    ("turns", lambda: Turn.objects.update(snapshot="")),
    ("undo points", lambda: UndoPoint.objects.update(snapshot="{")),
    ("undo points", lambda: UndoPoint.objects.all().delete()),
]


@pytest.mark.parametrize(("name", "damage"), DAMAGE, ids=[name for name, _ in DAMAGE])
def test_a_damaged_projection_is_named_and_rebuilt(ana, game, name, damage):
    turns = ana.turns(game)
    damage()
    for _ in range(2):
        clean, said = check_log()
        assert not clean
        assert f"{game['id']} differs: {name}\n" in said
    clean, said = check_log("--rebuild")
    assert clean
    assert f"{game['id']} rebuilt: {name}\n" in said
    assert "Rebuilt" not in check_log("--rebuild")[1]
    assert (ana.read(game), ana.turns(game)) == (game, turns)
    assert ana.move(game, "undo")["turn"]["phase"] == "roll"


def test_a_lost_clock_is_set_again(ana):
    ana.online(turn_seconds=60)
    due_at = Game.objects.get().due_at
    Game.objects.update(due_at=None)
    assert "rebuilt: due_at" in check_log("--rebuild")[1]
    assert Game.objects.get().due_at == due_at


def test_a_rebuild_keeps_who_made_each_move(ana, game):
    UndoPoint.objects.update(snapshot="")
    check_log("--rebuild")
    assert {*UndoPoint.objects.values_list("account", flat=True)} == {ana.account["id"]}


@pytest.mark.parametrize(("gap", "cause"), [(1, "can't be replayed"), (2, "events are missing")])
def test_a_damaged_log_is_reported_and_the_other_games_are_mended(ana, game, gap, cause):
    other, seq = ana.create(), game["version"] + gap
    Event.objects.create(
        game_id=game["id"], seq=seq, move=seq, type="rolled", at=timezone.now(), details="{}"
    )
    Game.objects.update(listed=True)
    clean, said = check_log("--rebuild")
    assert not clean
    assert cause in said
    assert f"{other['id']} rebuilt" in said


def test_a_missing_player_is_reported(game):
    Player.objects.filter(number=2).delete()
    clean, said = check_log("--rebuild")
    assert not clean
    assert "player 2 is missing" in said


def test_it_checks_only_the_games_that_are_named(ana, game):
    Game.objects.update(listed=True)
    other = ana.create()
    assert check_log(other["id"])[0]
    assert not check_log(game["id"])[0]
    assert "No game has the id" in check_log("0" * 32)[1]


def test_a_move_between_its_reads_is_no_difference(ana, game, monkeypatch):
    compare = consistency._differences

    def move_first(*arguments):
        monkeypatch.undo()
        ana.move(game, "stand")
        return compare(*arguments)

    monkeypatch.setattr(consistency, "_differences", move_first)
    assert check_log("--rebuild")[1] == "Games checked: 1. Every projection agrees with the log.\n"
    assert ana.read(game)["turn"]["number"] == 4


def test_it_finds_nothing_beside_a_server_in_play(start_server):
    server = start_server(SPYN_WORKERS="1")
    ana, stop = Client.at(server.url).guest(), threading.Event()
    game = ana.table([20, 20])

    def play():
        while not stop.wait(0.005):
            ana.move(game, "score", total=30)

    player = threading.Thread(target=play)
    player.start()
    try:
        checked = server.manage("check_log")
    finally:
        stop.set()
        player.join()
    assert checked.returncode == 0, checked.stdout + checked.stderr
    assert ana.turns(game)
