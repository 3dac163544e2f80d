"""Mending an earlier turn, and undoing back to one."""

import random
from uuid import UUID

import pytest

from games.models import Placing
from games.play import corrections
from games.play.consistency import check
from tests.support.client import each, ok, refused
from tests.support.records import RULE_SETS, any_move, export, imported, play_of


def scored(client, lives, *totals, **rules):
    game = client.table(lives, **rules)
    for total in totals:
        game = client.move(game, "score", total=total)
    return game


def mend(client, game, number, **body):
    return client.change("PATCH", game, f"/turns/{number}", body)


def test_later_moves_stand_with_their_first_actors_and_can_still_be_undone(ana, eva):
    game = ana.create(1, dice="table")
    eva.join(game)
    ana.move(ana.move(game, "start", lives=[20, 20]), "score", total=36)
    eva.move(
        eva.move(game, "roll", faces=[6, 6, 6, 1, 1, 1]), "reroll", keep=[0, 1, 2], faces=[5] * 3
    )
    refused(mend(eva, game, 1, total=32), 403, "not_your_move")
    result = ok(mend(ana, game, 1, total=32))
    assert (each(result["game"], "life"), result["game"]["turn"]["total"]) == ([20, 18], 33)
    moves = [(e["type"], e["actor"]) for e in result["events"] if e["seq"] == e["move"]]
    assert moves == [("undone", 1)] * 3 + [("stood", 1), ("rolled", 2), ("rolled", 2)]
    assert ok(mend(ana, game, 1, total=32))["events"] == []
    assert eva.move(game, "undo")["turn"]["total"] == 21


def test_a_turn_that_no_longer_fits_changes_nothing_unless_it_is_dropped(ana):
    game = scored(ana, [20, 6, 20], 30, 28, 33)
    assert refused(mend(ana, game, 1, total=36), 409, "correction_conflicts")["turn"] == 2
    assert ana.read(game) == game
    game = ok(mend(ana, game, 1, total=36, drop_later=True))["game"]
    assert (each(game, "life"), game["turn"]["seat"]) == ([20, 0, 20], 2)


def test_a_correction_can_change_the_winner_or_reopen_the_game(ana):
    game = scored(ana, [6, 6], 30, 36)
    assert ok(mend(ana, game, 2, total=6))["game"]["winner"] == 0
    assert list(Placing.objects.order_by("seat").values_list("place", flat=True)) == [1, 2]
    assert refused(mend(ana, game, 1, total=36), 409, "correction_conflicts")["turn"] == 2
    assert ok(mend(ana, game, 2, total=31))["game"]["ended_at"] is None
    assert not Placing.objects.exists()


def test_an_attack_keeps_its_chosen_target_and_a_resignation_stands(ana):
    game = ana.move(ana.table([20] * 4, targeting="choose"), "resign", seat=1)
    ana.move(game, "score", total=36, target=3)
    assert each(ok(mend(ana, game, 1, total=31))["game"], "life") == [20, 0, 20, 19]
    assert each(ok(mend(ana, game, 1, total=31, target=2))["game"], "life") == [20, 0, 19, 20]


def test_what_cannot_be_mended_says_why(ana, monkeypatch):
    game = scored(ana, [9, 9], 30, 30, 30)
    refused(mend(ana, game, 4, total=30), 404, "turn_not_found")
    refused(mend(ana, game, 10**30, total=30), 404, "turn_not_found")
    refused(mend(ana, game, 1, total=30, hits=1), 409, "no_bonus_throw")
    refused(mend(ana, ana.online(), 1, total=30), 400, "table_dice_only")
    refused(ana.attempt(game, "undo", {"to_turn": 4}), 409, "nothing_to_undo")
    monkeypatch.setattr(corrections, "MAX_MOVES_BACK", 2)
    refused(ana.attempt(game, "undo", {"to_turn": 1}), 409, "too_far_back")
    assert ana.move(game, "undo", to_turn=2)["turn"]["number"] == 2


def test_a_correction_that_would_overfill_the_log_is_refused(ana, settings):
    game = scored(ana, [20, 20], 30, 30, 30)
    settings.SPYN_MAX_EVENTS = game["version"] + 5
    refused(mend(ana, game, 1, total=31), 409, "log_full")


def test_the_way_back_past_a_played_rematch_is_as_the_refusals_say(ana):
    first = scored(ana, [9, 6], 36)
    second = ana.move(
        ana.move(ana.move(first, "rematch"), "start", lives=[6, 6]), "score", total=36
    )
    assert (
        "undo the rematch's last move"
        in refused(ana.attempt(first, "undo"), 409, "rematch_exists")["detail"]
    )
    assert (
        "undo its last move" in refused(ana.attempt(second, "cancel"), 409, "game_over")["detail"]
    )
    ana.move(ana.move(second, "undo"), "cancel")
    assert ana.move(first, "undo")["status"] == "playing"


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_mended_game_follows_from_its_log_and_imports(ana, rules):
    chance, game, mended = random.Random(str(rules)), ana.table([36] * 4, **rules), 0
    for step in range(45):
        if game["turn"]:
            game = any_move(ana, game, chance)
        if step % 5 == 4 and (turns := ana.turns(game)):
            number = chance.choice(turns)["number"]
            answer = mend(ana, game, number, total=chance.randint(24, 30), drop_later=True)
            game, mended = ok(answer)["game"], mended + 1
    assert mended > 5
    assert check(UUID(game["id"])) == []
    assert play_of(imported(ana, export(ana, game))) == play_of(game)
