from datetime import timedelta

import pytest
from django.utils import timezone

from games.jobs.sweep import sweep_game
from games.models import Game
from tests.support.client import ok, refused

PARTS = ("starting_chance", "luck", "choices", "rival_choices", "forfeits", "unrecorded")


def near(value):
    return pytest.approx(value, abs=1e-8)


def analysis(client, game):
    """Checks on the way what holds for every game."""
    review = client.get(f"/games/{game['id']}/analysis")
    results = [int(player["seat"] == review["winner"]) for player in review["players"]]
    assert [player["result"] for player in review["players"]] == results
    assert [sum(player[part] for part in PARTS) for player in review["players"]] == near(results)
    assert [(t["number"], t["seat"]) for t in review["turns"]] == [
        (t["number"], t["seat"]) for t in client.turns(game)
    ]
    assert all(sum(turn["win_probabilities"]) == near(1) for turn in review["turns"])
    assert review["turns"][-1]["win_probabilities"] == results
    return review


def advice(client, game):
    return client.get(f"/games/{game['id']}/advice")


def test_a_blunder_is_shown_with_the_better_choice(ana, nobody):
    game = ana.table([6, 21])
    start = advice(ana, game)["win_probability"]
    ana.move(game, "roll", faces=[6, 6, 6, 4, 1, 1])
    best = advice(ana, game)["options"][0]
    seq = ana.read(game)["version"] + 1
    ana.move(game, "stand")
    loser, winner = analysis(nobody, game)["players"]
    assert loser["worst_decisions"] == [
        {
            "turn": 1,
            "seq": seq,
            "exact": True,
            "faces": [6, 6, 6, 4, 1, 1],
            "kept": [],
            "chosen": {"action": "stand", "keep": None, "target": None, "win_probability": 0},
            "best": best,
            "cost": best["win_probability"],
        }
    ]
    assert (loser["name"], loser["decisions"], loser["mistakes"]) == ("Player 1", 1, 1)
    assert loser["luck"] == near(best["win_probability"] - start)
    assert loser["choices"] == near(-best["win_probability"]) == -winner["rival_choices"]


def test_luck_is_what_the_throws_changed_and_choices_what_the_choices_did(ana):
    game = ana.online(rules={"hit_faces": True, "bonus_chaining": True})
    luck, choices, after_turns = 0, [0, 0], []

    def for_seat_0(chance, seat):
        return 1 - chance if seat else chance

    given = advice(ana, game)
    while game["status"] == "playing":
        seat, number, option = given["seat"], game["turn"]["number"], given["options"][:2][-1]
        choices[seat] += option["win_probability"] - given["win_probability"]
        game = ana.move(
            game, option["action"], **{"keep": option["keep"]} if option["keep"] else {}
        )
        if game["turn"]:
            given = advice(ana, game)
            chance = for_seat_0(given["win_probability"], given["seat"])
        else:
            chance = for_seat_0(1, game["winner"])
        luck += chance - for_seat_0(option["win_probability"], seat)
        if not game["turn"] or game["turn"]["number"] != number:
            after_turns.append(chance)
    review = analysis(ana, game)
    assert review["exact"]
    assert [turn["win_probabilities"][0] for turn in review["turns"]] == near(after_turns)
    assert [player["luck"] for player in review["players"]] == near([luck, -luck])
    assert [player["choices"] for player in review["players"]] == near(choices)
    for player in review["players"]:
        costs = [decision["cost"] for decision in player["worst_decisions"]]
        assert costs == sorted(costs, reverse=True)
        assert len(costs) == min(player["mistakes"], 5)


def test_a_turn_entered_as_a_total_is_neither_luck_nor_choice(ana):
    game = ana.table([6, 6], hit_faces=True)
    ana.move(game, "score", total=28)
    ana.move(game, "score", total=32, hits=1)
    for player in analysis(ana, game)["players"]:
        assert (player["luck"], player["choices"], player["decisions"]) == (0, 0, 0)
        assert player["unrecorded"] == near(player["result"] - player["starting_chance"])


def test_undone_moves_leave_no_trace(ana):
    def finish(game):
        ana.move(game, "roll", faces=[6, 6, 6, 6, 6, 6])
        ana.move(game, "stand")
        return analysis(ana, game) | {"version": None}

    game = ana.table([30, 7])
    ana.move(game, "undo")
    ana.move(game, "start", lives=[9, 6])
    ana.move(game, "roll", faces=[1, 1, 1, 1, 1, 6])
    ana.move(game, "stand")
    assert analysis(ana, game)["winner"] == 1
    ana.move(game, "undo")
    refused(ana.change("GET", game, "/analysis"), 409, "wrong_phase")
    ana.move(game, "undo")
    assert finish(game) == finish(ana.table([9, 6]))


@pytest.mark.parametrize("seat", [0, 1])
def test_resigning_forfeits_the_chance_of_that_moment(ana, seat):
    game = ana.table([21, 21])
    ana.move(game, "roll", faces=[6, 6, 6, 6, 6, 5])
    chance = advice(ana, game)["win_probability"]
    ana.move(game, "resign", seat=seat)
    player = analysis(ana, game)["players"][0]
    assert player["forfeits"] == near(seat - chance)
    assert player["luck"] == near(chance - player["starting_chance"])


def test_turns_with_three_alive_are_marked_as_estimates(ana):
    game = ana.table([20, 30, 6], targeting="choose", hit_faces=True)
    ana.move(game, "roll", faces=[6, 6, 6, 6, 6, 5])
    ana.move(game, "stand", target=2)
    ana.move(game, "resign", seat=2)
    ana.move(game, "roll", faces=[2, 2, 1, 1, 1, 1])
    ana.move(game, "score", total=30)
    ana.move(game, "score", total=6)
    review = analysis(ana, game)
    assert [turn["exact"] for turn in review["turns"]] == [False, True, True]
    assert not review["exact"]
    [mistake] = review["players"][0]["worst_decisions"]
    assert (mistake["chosen"]["target"], mistake["best"]["target"]) == (2, 1)
    assert not mistake["exact"]


@pytest.mark.parametrize("players", [3, 4])
def test_the_parts_add_up_through_the_tables_for_three(ana, players):
    game = ana.table([8, 6, 7, 9][:players])
    start = advice(ana, game)["win_probability"]
    for faces in ([6, 6, 6, 6, 1, 1], [6, 6, 6, 6, 6, 6]):
        ana.move(game, "roll", faces=faces)
        game = ana.move(game, "stand")
    while game["turn"]:
        game = ana.move(game, "score", total=6)
    review = analysis(ana, game)
    assert not review["exact"]
    assert review["players"][0]["starting_chance"] == near(start)
    assert review["players"][0]["choices"] < 0


def test_moves_made_by_the_clock_are_not_the_players_decisions(ana, monkeypatch):
    game, now = ana.online(3, turn_seconds=5), timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: now)
    while Game.objects.get(pk=game["id"]).due_at:
        now += timedelta(seconds=6)
        assert sweep_game(Game.objects.get(pk=game["id"]).pk)
    players = analysis(ana, game)["players"]
    assert {(p["decisions"], p["choices"], p["rival_choices"]) for p in players} == {(0, 0, 0)}
    assert any(player["forfeits"] for player in players)


def test_only_a_finished_game_has_an_analysis(ana):
    game = ana.create()
    refused(ana.change("GET", game, "/analysis"), 409, "wrong_phase")
    ana.move(game, "cancel")
    refused(ana.change("GET", game, "/analysis"), 409, "game_over")


@pytest.mark.parametrize("limit", ["PLAYERS", "EVENTS"])
def test_a_game_past_a_limit_is_refused(ana, settings, limit):
    game = ana.move(ana.online(), "resign", seat=0)
    size = {"PLAYERS": 2, "EVENTS": game["version"]}[limit]
    setattr(settings, f"SPYN_MAX_ANALYSIS_{limit}", size)
    ok(ana.change("GET", game, "/analysis"))
    setattr(settings, f"SPYN_MAX_ANALYSIS_{limit}", size - 1)
    refused(ana.change("GET", game, "/analysis"), 409, "too_large_to_analyse")
