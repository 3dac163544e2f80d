import pytest

from tests.support.client import ok, refused

CHAINING = {"hit_faces": True, "bonus_chaining": True}


def advice(client, game):
    return client.get(f"/games/{game['id']}/advice")


def ask(client, **position):
    return client.send("POST", "/advice", position)


@pytest.mark.parametrize(
    ("rules", "chance"), [({}, 0.502529), ({"hit_faces": True}, 0.517983), (CHAINING, 0.525411)]
)
def test_anyone_reads_the_chance_before_a_throw(ana, nobody, rules, chance):
    game = ana.table([21, 21], **rules)
    chance = pytest.approx(chance, abs=5e-7)
    assert advice(nobody, game) == {
        "version": game["version"],
        "seat": 0,
        "exact": True,
        "win_probability": chance,
        "options": [{"action": "roll", "keep": None, "target": None, "win_probability": chance}],
    }


@pytest.mark.parametrize("seats", [2, 4])
def test_following_the_advice_plays_a_whole_game(ana, seats):
    game = ana.online(seats, rules=CHAINING | {"targeting": "choose", "overflow_carry": True})
    while game["status"] == "playing":
        given = advice(ana, game)
        assert given["exact"] == (sum(player["alive"] for player in game["players"]) == 2)
        best = given["options"][0]
        body = {name: best[name] for name in ("keep", "target") if best[name] is not None}
        game = ana.move(game, best["action"], expected_version=given["version"], **body)
    refused(ana.change("GET", game, "/advice"), 409, "game_over")


def test_a_position_gets_the_same_advice_as_its_game(ana, nobody):
    game = ana.table([20, 9, 14], targeting="choose")
    ana.move(game, "score", total=30)
    ana.move(game, "roll", faces=[1, 6, 2, 3, 6, 1])
    game = ana.move(game, "reroll", keep=[1, 4], faces=[6, 5, 5, 4])
    turn = {name: game["turn"][name] for name in ("seat", "faces", "kept")}
    given = ok(ask(nobody, lives=[20, 9, 14], rules=game["rules"], **turn))
    assert given | {"version": game["version"]} == advice(nobody, game)
    assert (given["options"][0]["action"], given["options"][0]["target"]) == ("stand", 0)


def test_a_position_needs_only_lives_and_starts_at_the_first_living_seat(nobody):
    given = ok(ask(nobody, lives=[0, 21, 0, 21], faces=[], kept=[]))
    assert (given["seat"], given["exact"]) == (1, True)
    assert given["win_probability"] == pytest.approx(0.502529, abs=5e-7)


def test_a_thousand_players_get_a_few_options(nobody):
    lives = [6 + seat % 30 for seat in range(999)] + [36]
    rules = CHAINING | {"targeting": "choose", "overflow_carry": True}
    given = ok(ask(nobody, lives=lives, seat=20, faces=[6] * 6, rules=rules))
    assert len(given["options"]) == 6
    assert given["options"][0]["target"] == 999
    assert 0 < given["win_probability"] < 0.01


def test_advice_can_be_withheld_until_the_game_is_over(ana):
    game = ana.create(advice=False)
    refused(ana.change("GET", game, "/advice"), 403, "advice_off")
    ana.move(game, "start")
    refused(ana.change("GET", game, "/advice"), 403, "advice_off")
    refused(ana.change("GET", game, "/analysis"), 409, "wrong_phase")
    ana.move(game, "resign", seat=0)
    refused(ana.change("GET", game, "/advice"), 409, "game_over")
    ok(ana.change("GET", game, "/analysis"))


def test_a_game_that_waits_or_is_unknown_has_no_advice(ana):
    refused(ana.change("GET", ana.create(), "/advice"), 409, "wrong_phase")
    refused(ana.send("GET", "/games/nonsense/advice"), 404, "game_not_found")


@pytest.mark.parametrize(
    ("position", "field"),
    [
        ({"lives": None}, "lives"),
        ({"lives": []}, "lives"),
        ({"lives": [5, 0]}, "lives"),
        ({"lives": [5, 37]}, "lives.1"),
        ({"lives": [-1, 5, 5]}, "lives.0"),
        ({"lives": [5] * 1001}, "lives"),
        ({"seat": 2}, "seat"),
        ({"lives": [5, 0, 5], "seat": 1}, "seat"),
        ({"faces": [1, 2, 3]}, "faces"),
        ({"faces": [1, 2, 3, 4, 5, 7]}, "faces.5"),
        ({"kept": [0]}, "faces"),
        ({"faces": [1] * 6, "kept": [2, 2]}, "kept"),
        ({"faces": [1] * 6, "kept": [6]}, "kept.0"),
        ({"faces": [1] * 6, "kept": [0, 1, 2, 3, 4, 5]}, "kept"),
        ({"rules": {"bonus_chaining": True}}, "rules.bonus_chaining"),
        ({"keep": [0]}, "keep"),
    ],
)
def test_an_impossible_position_names_its_fault(nobody, position, field):
    code = "chaining_needs_hit_faces" if "bonus_chaining" in field else "invalid"
    problem = refused(ask(nobody, **{"lives": [5, 5]} | position), 400, code)
    assert list(problem["errors"]) == [field]
