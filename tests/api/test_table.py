import pytest

from tests.support.client import each, ok, refused, types

HITS = {"hit_faces": True}
CHAINING = HITS | {"bonus_chaining": True}


def test_names_and_lives_go_in(ana):
    game = ana.table([21, 6, 36])
    assert (each(game, "life"), game["fairness"]) == ([21, 6, 36], None)
    assert game["turn"]["actions"] == ["roll", "score"]


@pytest.mark.parametrize(("total", "lives"), [(33, [20, 17]), (30, [20, 20]), (24, [14, 20])])
def test_a_total_is_a_whole_turn(ana, total, lives):
    game = ana.move(ana.table([20, 20]), "score", total=total)
    assert (each(game, "life"), game["turn"]["seat"]) == (lives, 1)


def test_throws_and_totals_mix_freely(ana):
    game = ana.move(ana.table([20, 20]), "roll", faces=[6, 1, 6, 2, 6, 3])
    game = ana.move(game, "reroll", keep=[0, 2, 4], faces=[4, 5, 6])
    assert game["turn"]["faces"] == [6, 4, 6, 5, 6, 6]
    refused(ana.attempt(game, "score", {"total": 33}), 409, "wrong_phase")
    game = ana.move(ana.move(game, "stand"), "score", total=32)
    assert each(game, "life") == [18, 17]
    assert [(turn["total"], len(turn["throws"])) for turn in ana.turns(game)] == [(33, 2), (32, 0)]


def test_a_chained_bonus_deals_the_same_by_throws_as_by_its_total(ana):
    rules = CHAINING | {"overflow_carry": True, "targeting": "choose"}
    thrown = ana.move(ana.table([20, 20, 6, 10], **rules), "roll", faces=[6, 6, 6, 6, 6, 2])
    ana.move(thrown, "stand", target=2)
    for faces in ([2, 2, 2, 2, 2, 1], [2], [2, 1, 1, 1, 1, 1], [3, 3, 3, 3, 3]):
        thrown = ana.move(thrown, "roll", faces=faces)
    scored = ana.move(ana.table([20, 20, 6, 10], **rules), "score", total=32, hits=7, target=2)
    assert each(thrown, "life") == each(scored, "life") == [20, 20, 0, 0]


@pytest.mark.parametrize(
    ("rules", "action", "body", "status", "code", "field"),
    [
        ({}, "score", {"total": 37}, 400, "invalid", "total"),
        ({}, "score", {"total": 5}, 400, "invalid", "total"),
        ({}, "score", {"total": 33, "hits": 1}, 409, "no_bonus_throw", "hits"),
        (HITS, "score", {"total": 30, "hits": 1}, 409, "no_bonus_throw", "hits"),
        (HITS, "score", {"total": 31, "hits": 7}, 409, "too_many_hits", "hits"),
        ({}, "score", {"total": 33, "target": 2}, 409, "target_not_next", "target"),
        ({"targeting": "choose"}, "score", {"total": 33}, 409, "target_required", "target"),
        ({}, "roll", {}, 400, "faces_required", "faces"),
        ({}, "roll", {"faces": [1, 2, 3, 4, 5]}, 409, "wrong_face_count", "faces"),
        ({}, "roll", {"faces": [1, 2, 3, 4, 5, 7]}, 400, "invalid", "faces.5"),
    ],
)
def test_an_impossible_entry_names_its_cause(ana, rules, action, body, status, code, field):
    game = ana.table([20, 20, 20], **rules)
    assert [*refused(ana.attempt(game, action, body), status, code)["errors"]] == [field]
    assert ana.read(game) == game


def test_four_faces_for_three_dice_are_refused(ana):
    game = ana.move(ana.table([20, 20]), "roll", faces=[6, 6, 6, 1, 1, 1])
    problem = refused(
        ana.attempt(game, "reroll", {"keep": [0, 1, 2], "faces": [1] * 4}), 409, "wrong_face_count"
    )
    assert "Dice thrown: 3. Faces sent: 4." in problem["detail"]


def test_the_start_takes_one_possible_life_a_seat(ana):
    game = ana.create(dice="table")
    refused(ana.attempt(game, "start", {}), 400, "lives_required")
    refused(ana.attempt(game, "start", {"lives": [20, 37]}), 400, "invalid")
    for lives in ([], [20], [20, 20, 20]):
        refused(ana.attempt(game, "start", {"lives": lives}), 409, "wrong_life_count")


def test_a_server_game_takes_no_entries(ana):
    game = ana.online()
    for action, body in (("score", {"total": 33}), ("roll", {"faces": [6] * 6}), ("undo", {})):
        refused(ana.attempt(game, action, body), 400, "table_dice_only")


def test_the_host_enters_for_everyone_and_a_guest_for_themselves(ana, eva):
    game = eva.join(ana.create(1, dice="table"))
    ana.move(game, "start", lives=[20, 20])
    refused(eva.attempt(game, "score", {"total": 30}), 409, "not_your_turn")
    for client in (ana, eva, ana, ana):
        result = ok(client.attempt(game, "score", {"total": 31}))
    assert types(result["events"]) == ["stood", "damaged", "turn_started"]
    assert each(result["game"], "life") == [18, 18]
