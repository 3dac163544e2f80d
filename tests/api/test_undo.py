from random import Random
from uuid import UUID

from hypothesis import given, settings
from hypothesis import strategies as st

from games.play.consistency import check
from tests.support.client import each, ok, refused, types
from tests.support.records import RULE_SETS, any_move


def seen(client, game):
    return game | {"version": None, "turns": client.turns(game)}


@settings(max_examples=12)
@given(st.sampled_from(RULE_SETS), st.integers(2, 4), st.integers(3, 20), st.integers())
def test_any_run_of_moves_and_as_many_undos_give_the_state_before(ana, rules, seats, moves, seed):
    random, game = Random(seed), ana.create(seats, dice="table", rules=rules)
    before = [seen(ana, game)]
    game = ana.move(game, "start", lives=[random.randint(6, 20) for _ in range(seats)])
    while game["status"] == "playing" and len(before) < moves:
        before.append(seen(ana, game))
        game = any_move(ana, game, random)
    for earlier in reversed(before):
        assert seen(ana, ana.move(game, "undo")) == earlier
    refused(ana.attempt(game, "undo"), 409, "nothing_to_undo")
    assert check(UUID(game["id"])) == []


def test_the_log_keeps_what_was_withdrawn_and_the_turns_do_not(ana):
    game = ana.table([20, 20])
    scored = ok(ana.attempt(game, "score", {"total": 36}))["events"]
    log = ana.log(game)
    [undone] = ok(ana.attempt(game, "undo"))["events"]
    assert undone["undoes"] == [event["seq"] for event in scored]
    assert ana.log(game) == [*log, undone]
    ana.move(game, "score", total=31)
    assert [(turn["number"], turn["total"]) for turn in ana.turns(game)] == [(1, 31)]


def test_the_winning_blow_and_its_win_can_be_withdrawn(ana):
    game = ana.move(ana.table([20, 6]), "score", total=36)
    assert (each(game, "wins"), "undo" in game["actions"]) == ([1, 0], True)
    game = ana.move(game, "undo")
    assert (game["status"], game["winner"], each(game, "wins")) == ("playing", None, [0, 0])


def test_a_mistyped_life_is_mended_by_undoing_the_start(ana):
    game = ana.move(ana.table([12, 20]), "undo")
    assert (game["status"], each(game, "life")) == ("waiting", [None, None])
    ok(ana.change("POST", game, "/players", {"name": "Leo"}))
    assert each(ana.move(game, "start", lives=[21, 20, 9]), "starting_life") == [21, 20, 9]


def test_undo_passes_over_a_rename(ana):
    game = ana.move(ana.table([20, 20]), "score", total=33)
    ok(ana.change("PATCH", game, "/players/2", {"name": "Zoë"}))
    game = ana.move(game, "undo")
    assert (each(game, "name")[1], each(game, "life")) == ("Zoë", [20, 20])


def test_a_move_is_undone_by_its_maker_or_the_host(ana, eva, nobody):
    game = eva.join(ana.create(1, dice="table"))
    ana.move(ana.move(game, "start", lives=[20, 20]), "score", total=30)
    eva.move(game, "score", total=30)
    refused(nobody.guest().attempt(game, "undo"), 403, "not_a_player")
    assert "undo" not in eva.move(game, "undo")["actions"]
    refused(eva.attempt(game, "undo"), 403, "not_your_move")
    eva.move(game, "score", total=30)
    assert ana.move(game, "undo")["turn"]["number"] == 2


def test_a_cancel_stands(ana):
    refused(ana.attempt(ana.move(ana.table([9, 9]), "cancel"), "undo"), 409, "game_over")


def test_a_rematch_bars_undo_until_it_is_cancelled(ana):
    game = ana.move(ana.table([20, 6]), "score", total=36)
    rematch = ana.move(game, "rematch")
    refused(ana.attempt(game, "undo"), 409, "rematch_exists")
    ana.move(rematch, "cancel")
    assert ana.move(game, "undo")["status"] == "playing"


def test_an_undo_that_is_sent_twice_withdraws_one_move(ana):
    game = ana.move(ana.table([20, 20]), "score", total=33)
    for _ in range(2):
        ok(ana.attempt(game, "undo", {}, {"Idempotency-Key": "undo"}))
    refused(ana.attempt(game, "undo", {"expected_version": game["version"]}), 409, "stale_version")
    assert types(ana.log(game)).count("undone") == 1
