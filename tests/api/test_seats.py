"""Watchers, seats that change hands, hosts and blocks."""

import pytest

from games.models import Placing, Player
from tests.support.client import each, ok, refused, types
from tests.support.records import export, imported

TYPED = [{"name": "Ana"}, {"name": "Pepe", "open": True}]


@pytest.fixture
def leo(nobody):
    return nobody.guest("Leo")


def attempt_join(client, game, **body):
    return client.send("POST", "/games/join", {"code": game["code"]} | body)


def own(client, query=""):
    return [game["id"] for game in client.pages(f"/games?mine=true{query}")]


def test_a_watcher_has_the_game_and_its_rematches_until_they_leave(ana, eva):
    game = ana.table([9, 6])
    watched = eva.join(game, watch=True)
    assert (watched["version"], watched["code"], watched["scorer"]) == (
        game["version"],
        game["code"],
        False,
    )
    assert eva.join(game, watch=True) == watched
    for action, body in (("score", {"total": 30}), ("undo", {}), ("cancel", {})):
        refused(eva.attempt(game, action, body), 403, "not_a_player")
    rematch = ana.move(ana.move(game, "score", total=36), "rematch")
    assert own(eva) == [rematch["id"], game["id"]]
    assert eva.move(game, "leave")["code"] is None
    assert own(eva) == [rematch["id"]]
    refused(eva.attempt(game, "leave"), 403, "not_a_player")


def test_an_id_alone_lets_nobody_watch_an_unlisted_game(ana, eva):
    body = {"game": ana.create()["id"], "watch": True}
    refused(eva.send("POST", "/games/join", body), 403, "not_listed")


def test_with_scorers_anyone_another_phone_runs_the_evening(ana, eva):
    game = ana.create(dice="table", scorers="anyone")
    assert eva.join(game, watch=True)["actions"] == ["join", "start"]
    ana.move(eva.move(game, "start", lives=[9, 9]), "score", total=33)
    assert each(eva.move(game, "undo"), "life") == [9, 9]
    refused(eva.attempt(game, "cancel"), 403, "host_only")
    refused(eva.attempt(game, "resign", {"seat": 0}), 403, "not_your_player")
    assert eva.move(eva.move(game, "score", total=6), "rematch")["scorer"]


def test_the_host_changes_scorers_in_play_and_nothing_else(ana, eva):
    game = ana.table([9, 9])
    eva.join(game, watch=True)
    ok(ana.change("PATCH", game, body={"scorers": "anyone"}))
    eva.move(game, "score", total=30)
    refused(
        ana.change("PATCH", game, body={"scorers": "host", "advice": False}), 409, "wrong_phase"
    )
    refused(ana.send("POST", "/games", {"scorers": "anyone"}), 400, "table_dice_only")
    assert imported(ana, export(ana, game))["scorers"] == "anyone"


def test_an_open_seat_is_taken_once_and_earlier_rounds_stay_with_their_holder(ana, eva, leo):
    first = ana.move(ana.create(dice="table", players=TYPED), "start", lives=[9, 6])
    second = ana.move(ana.move(first, "score", total=36), "rematch")
    ana.move(second, "start", lives=[9, 9])
    refused(attempt_join(eva, second, player=1), 409, "seat_not_open")
    taken = ok(attempt_join(eva, second, player=2, name="José"))
    assert types(taken["events"]) == ["seat_taken", "renamed"]
    assert [each(taken["game"], name) for name in ("mine", "open", "holder")] == [
        [False, True],
        [False, False],
        [1, 2],
    ]
    assert ok(attempt_join(eva, second, player=2))["events"] == []
    refused(attempt_join(leo, second, player=2), 409, "seat_not_open")
    assert (each(ana.read(first), "mine"), own(eva)) == ([True, True], [second["id"]])
    assert own(eva, "&my_turn=true") == [second["id"]]
    assert Player.objects.get(number=2).named_by_id == eva.account["id"]
    assert imported(ana, export(ana, second))["status"] == "playing"


def test_only_its_holder_opens_a_seat_and_a_holders_number_is_never_reused(ana, eva, leo):
    game = ana.create(1)
    eva.join(game)
    refused(ana.change("PATCH", game, "/players/2", {"open": True}), 403, "not_your_player")
    refused(ana.attempt(game, "players", {"bot": "easy", "open": True}), 400, "invalid")
    assert types(ok(eva.change("PATCH", game, "/players/2", {"open": True}))["events"]) == [
        "seat_opened"
    ]
    ana.join(game, player=2)
    assert (each(leo.join(game), "holder"), own(eva)) == ([1, 1, 3], [])


def test_a_seat_taken_in_play_counts_for_whoever_began_it(ana, eva, leo):
    game = ana.create(1)
    eva.join(game)
    ok(eva.change("PATCH", ana.move(game, "start"), "/players/2", {"open": True}))
    leo.move(leo.join(game, player=2), "resign", seat=1)
    placing = Placing.objects.get(seat=1)
    assert (placing.account_id, placing.counted, placing.taken_over) == (
        eva.account["id"],
        True,
        True,
    )


def test_hosting_is_handed_over_and_passes_on_when_the_host_leaves(ana, eva):
    game = ana.create(players=[{"name": "Ana"}, {"bot": "easy"}])
    eva.join(game)
    refused(ana.attempt(game, "host", {"player": 2}), 409, "cannot_host")
    assert ok(ana.attempt(game, "host", {"player": 1}))["events"] == []
    assert not ana.move(game, "host", player=3)["host"]
    assert types(ok(eva.attempt(game, "leave"))["events"]) == ["left", "host_changed"]
    assert (ana.read(game)["host"], own(eva)) == (True, [])
    assert ana.move(game, "leave")["status"] == "cancelled"
    assert imported(ana, export(ana, game))["status"] == "cancelled"


def test_nobody_leaves_a_game_in_play(ana):
    refused(ana.attempt(ana.online(), "leave"), 409, "wrong_phase")


def test_a_blocked_account_stays_out_of_the_hosts_games(ana, eva, leo):
    game = ana.create(1)
    eva.join(game, name="Pest")
    leo.join(game)
    ana.move(ana.move(game, "start"), "resign", seat=0)
    leo.move(game, "resign", seat=2)
    body = {"game": game["id"], "player": 2}
    block = ok(ana.send("POST", "/blocks", body), 201)
    assert ana.pages("/blocks") == [ok(ana.send("POST", "/blocks", body), 201)] == [block]
    assert block["name"] == "Pest"

    other = ana.create(players=TYPED)
    for way_in in ({}, {"watch": True}, {"player": 2}):
        refused(attempt_join(eva, other, **way_in), 403, "blocked")
    refused(eva.attempt(game, "rematch"), 403, "blocked")
    assert each(leo.move(game, "rematch"), "id") == [1, 3]
    eva.join(leo.create(1))

    ok(ana.send("POST", "/games/join", {"code": other["code"]}))
    assert ana.send("DELETE", f"/blocks/{block['id']}").status_code == 204
    eva.join(other)


def test_blocks_link_no_aliases_and_reach_those_who_left(ana, eva):
    game = ana.create(1)
    for alias in ("One", "Two"):
        eva.join(game, name=alias)
    eva.move(game, "leave")
    made = [ok(ana.send("POST", "/blocks", {"game": game["id"], "player": n}), 201) for n in (2, 3)]
    assert made[0]["id"] != made[1]["id"]
    refused(ana.send("POST", "/blocks", {"game": game["id"], "player": 1}), 409, "cannot_block")
    refused(ana.send("POST", "/blocks", {"game": game["id"], "player": 9}), 404, "player_not_found")


def test_games_are_found_by_room_status_end_and_ref(ana, eva):
    full, free = (ana.create(seats, listed=True, max_players=2, ref="room") for seats in (2, 1))
    playing, ended = ana.online(), ana.move(ana.online(), "resign", seat=0)
    assert [game["id"] for game in eva.pages("/games?open=true")] == [free["id"]]
    assert own(ana, "&status=playing,finished") == [ended["id"], playing["id"]]
    assert own(ana, f"&ended_after={ended['started_at'].replace('Z', '+00:00')}") == [ended["id"]]
    assert own(ana, f"&ended_after={ended['ended_at']}") == []
    assert (own(ana, "&ref=room"), eva.pages("/games?ref=room")) == ([free["id"], full["id"]], [])
    assert (free["ref"], eva.read(free)["ref"]) == ("room", None)
    refused(ana.send("GET", "/games?status=playing,won"), 400, "invalid")


def test_a_list_says_of_a_large_game_what_reading_it_says(ana, eva, nobody):
    game = ana.create(40, listed=True)
    eva.join(game)
    ana.move(game, "start")
    for seat in range(20):
        ana.move(game, "resign", seat=seat)
    for client in (ana, eva, nobody):
        whole = client.read(game)
        assert client.pages("/games") == [whole | {"players": whole["players"][:8]}]
