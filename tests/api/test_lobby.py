import pytest

from games.store import join_codes
from tests.support.client import each, ok, refused, types


def test_a_new_game_has_server_dice_and_one_seat_in_the_accounts_name(ana):
    result = ok(ana.send("POST", "/games"), 201)
    game = result["game"]
    assert (game["dice"], game["listed"], game["host"]) == ("server", False, True)
    assert (each(game, "name"), each(game, "life")) == (["Ana"], [None])
    assert (types(result["events"]), game["actions"]) == (["created", "joined"], ["seed", "cancel"])
    refused(ana.attempt(game, "start"), 409, "too_few_players")


@pytest.mark.parametrize("typed", ["{} {}", " {}-{} ", "{}\u2013{}", "{}\u00a0{}\n"])
def test_a_code_joins_however_it_is_typed(ana, eva, typed):
    game = ana.create(1)
    code = typed.format(game["code"][:3].lower(), game["code"][3:])
    assert each(eva.join(game, code=code), "mine") == [False, True]


def test_only_the_host_and_the_seated_see_the_code(ana, eva, nobody):
    game = ana.create(0)
    assert (eva.read(game)["code"], nobody.read(game)["code"]) == (None, None)
    assert eva.join(game)["code"] == ana.read(game)["code"] == game["code"]


def test_a_code_that_is_taken_is_drawn_again(ana, monkeypatch):
    drawn = iter([ana.create()["code"], "AAAAAA"])
    monkeypatch.setattr(join_codes, "new_code", lambda length: next(drawn))
    assert ana.create()["code"] == "AAAAAA"


def test_joining_again_adds_a_seat_only_with_a_name(ana, eva):
    game = ana.create(1)
    eva.join(game)
    assert ok(eva.send("POST", "/games/join", {"code": game["code"]}))["events"] == []
    assert each(eva.join(game, name="Bea"), "holder") == [1, 2, 2]


def test_why_a_game_cannot_be_joined(ana, eva):
    def join(**body):
        return eva.send("POST", "/games/join", body)

    refused(join(), 400, "invalid")
    refused(join(code="000000"), 404, "code_not_found")
    refused(join(game=ana.create()["id"]), 403, "not_listed")
    refused(join(code=ana.create(max_players=2)["code"]), 409, "game_full")
    refused(join(code=ana.online()["code"]), 409, "already_started")
    refused(join(code=ana.move(ana.create(), "cancel")["code"]), 409, "game_over")


def test_a_listed_game_offers_join_and_is_joined_by_its_id(ana, eva):
    game = ana.create(listed=True)
    assert eva.read(game)["actions"] == ["join"]
    assert ok(eva.send("POST", "/games/join", {"game": game["id"]}))["game"]["actions"] == ["seed"]


def test_seats_close_up_and_ids_are_never_reused(ana):
    game = ana.create(3)
    left = ok(ana.change("DELETE", game, "/players/3"))["events"][0]
    assert (left["type"], left["name"]) == ("left", "Player 3")
    ok(ana.change("DELETE", game, "/players/1"))
    game = ana.move(game, "players", name="Bea")
    assert (each(game, "id"), each(game, "seat")) == ([2, 4], [0, 1])
    refused(ana.change("DELETE", game, "/players/3"), 404, "player_not_found")


def test_moving_a_player_shifts_the_others(ana):
    game = ana.create(3)
    assert each(ok(ana.change("PATCH", game, "/players/3", {"seat": 0}))["game"], "id") == [3, 1, 2]
    assert ok(ana.change("PATCH", game, "/players/3", {"seat": 0}))["events"] == []
    refused(
        ana.change("PATCH", game, "/players/3", {"seat": 3, "name": "Bea"}), 409, "no_such_seat"
    )
    assert "Bea" not in each(ana.read(game), "name")


def test_a_holder_renames_and_leaves_but_only_the_host_does_more(ana, eva):
    game = ana.create(1)
    eva.join(game)
    refused(eva.change("PATCH", game, "/players/1", {"name": "X"}), 403, "not_your_player")
    refused(eva.change("PATCH", game, "/players/2", {"seat": 0}), 403, "host_only")
    for action in ("players", "start", "cancel"):
        refused(eva.attempt(game, action), 403, "host_only")
    ok(eva.change("PATCH", game, "/players/2", {"name": "Evita"}))
    assert [event["name"] for event in ana.log(game)[2:]] == ["Evita", "Evita"]
    assert ok(eva.change("DELETE", game, "/players/2"))["game"]["code"] is None


def test_options_merge_key_by_key_and_the_outcome_is_checked(ana):
    game = ana.create(3, rules={"hit_faces": True})

    def patch(**body):
        return ana.change("PATCH", game, "", body)

    rules = ok(patch(rules={"bonus_chaining": True}))["game"]["rules"]
    assert (rules["hit_faces"], rules["bonus_chaining"]) == (True, True)
    assert ok(patch(rules={"hit_faces": True}, listed=False))["events"] == []
    refused(patch(rules={"hit_faces": False}), 400, "chaining_needs_hit_faces")
    refused(patch(max_players=2), 409, "too_many_seated")
    refused(patch(dice="table"), 400, "invalid")


def test_once_in_play_only_names_change(ana):
    game = ana.online()
    for method, path, body in [
        ("PATCH", "", {"listed": True}),
        ("POST", "/players", {"name": "Bea"}),
        ("PATCH", "/players/1", {"seat": 1}),
        ("DELETE", "/players/1", None),
        ("POST", "/seed", {"client_seed": "late"}),
        ("POST", "/start", None),
    ]:
        refused(ana.change(method, game, path, body), 409, "wrong_phase")
    assert types(ok(ana.change("PATCH", game, "/players/1", {"name": "Bea"}))["events"]) == [
        "renamed"
    ]


def test_each_account_gives_one_seed_even_if_it_leaves_and_returns(ana, eva):
    game = ana.create(1)
    eva.join(game, client_seed="one")
    ok(eva.change("DELETE", game, "/players/2"))
    assert "seed" not in eva.join(game)["actions"]
    refused(eva.attempt(game, "seed", {"client_seed": "again"}), 409, "already_seeded")
    assert ana.move(game, "start", client_seed="two")["fairness"]["client_seed"] == "one:two"


def test_a_host_cannot_cancel_a_game_that_others_are_playing(ana, eva):
    game = ana.create(1)
    eva.join(game)
    assert ana.move(game, "start")["actions"] == ["resign"]
    refused(ana.attempt(game, "cancel"), 409, "others_seated")
    assert ana.move(ana.online(), "cancel")["fairness"]["server_seed"]


def test_the_limits_on_players_and_bots(ana, settings):
    crowd = [{"name": "Ana"}] * 1001
    refused(ana.send("POST", "/games", {"players": crowd}), 400, "invalid")
    refused(ana.attempt(ana.create(1000), "players", {"name": "Bea"}), 409, "game_full")
    bots = [{"bot": "easy"}] * 16
    refused(ana.send("POST", "/games", {"players": [*bots, bots[0]]}), 400, "invalid")
    refused(ana.attempt(ana.create(players=bots), "players", bots[0]), 409, "too_many_bots")
    refused(ana.send("POST", "/games", {"players": crowd[:3], "max_players": 2}), 400, "invalid")


@pytest.mark.parametrize("body", [{"turn_seconds": 30}, {"players": [{"bot": "easy"}]}])
def test_a_table_game_has_no_clock_and_no_bots(ana, body):
    refused(ana.send("POST", "/games", {"dice": "table"} | body), 400, "server_dice_only")


def test_a_rename_through_an_earlier_round_reaches_the_latest(ana):
    game = ana.move(ana.online(), "resign", seat=0)
    again = ana.move(game, "rematch")
    ok(ana.change("PATCH", game, "/players/1", {"name": "Bea"}))
    for round_ in (game, again):
        assert (ana.log(round_)[-1]["type"], ana.log(round_)[-1]["name"]) == ("renamed", "Bea")
