"""An evening at a table goes on: old codes, players who return, wrong seats and absent hosts."""

from uuid import UUID

import pytest

from games.play.consistency import check
from tests.support.client import each, ok, refused
from tests.support.records import export, imported, play_of

OPEN_SEATS = [{"name": "Ana"}, {"name": "Eva", "open": True}, {"name": "Leo", "open": True}]


def rematch(client, game):
    return ok(client.attempt(game, "rematch"), 201)["game"]


def find(client, game):
    return client.send("POST", "/games/find", {"code": game["code"].lower()})


def block(client, game, player):
    ok(client.send("POST", "/blocks", {"game": game["id"], "player": player}), 201)


def assert_sound(client, game):
    assert not check(UUID(game["id"]))
    assert play_of(imported(client, export(client, game))) == play_of(client.read(game))


def test_any_rounds_code_finds_the_latest_that_stands_and_joins_nothing(ana, eva):
    first = ana.move(ana.table([9, 6]), "score", total=36)
    cancelled = ana.move(rematch(ana, first), "cancel")
    assert ok(find(eva, cancelled))["game"]["id"] == first["id"]
    second = rematch(ana, first)
    for game in (first, cancelled, second):
        assert ok(find(eva, game))["game"] == eva.read(second) | {"code": second["code"]}
    assert (second["last_opener"], eva.pages("/games?mine=true")) == (1, [])
    alone = ana.move(ana.create(), "cancel")
    assert ok(find(eva, alone))["game"]["status"] == "cancelled"
    refused(find(eva, {"code": "NOSUCH"}), 404, "code_not_found")

    eva.join(second)
    block(ana, second, 3)
    refused(find(eva, first), 403, "blocked")


def test_someone_who_left_comes_back_with_their_id_and_wins_in_an_open_seat(ana, eva):
    game = ana.create(players=OPEN_SEATS[:2], dice="table")
    eva.join(game, player=2)
    game = rematch(ana, ana.move(ana.move(game, "start", lives=[6, 9]), "score", total=24))
    eva.move(game, "leave")
    for _ in range(2):
        back = ana.move(game, "players", player=2)
    assert (each(back, "id"), each(back, "wins"), back["former_players"]) == ([1, 2], [0, 1], [])
    assert (each(back, "mine"), each(back, "open")) == ([True, True], [False, True])
    assert eva.read(game)["code"] is None
    assert each(eva.join(game, player=2), "mine") == [False, True]
    assert_sound(ana, game)

    refused(ana.attempt(game, "players", {"player": 9}), 404, "player_not_found")
    refused(ana.attempt(game, "players", {"player": 2, "name": "Eva"}), 400, "invalid")
    refused(ana.attempt(ana.create(), "players", {"player": 2}), 400, "table_dice_only")
    ana.move(game, "start", lives=[9, 9])
    refused(ana.attempt(game, "players", {"player": 2}), 409, "wrong_phase")


@pytest.mark.parametrize("opened", [False, True])
def test_a_wrong_seat_goes_back_to_the_host_and_its_holder_watches(ana, eva, opened):
    game = ana.move(ana.create(players=OPEN_SEATS, dice="table"), "start", lives=[9, 9, 9])
    eva.join(game, player=3)
    before = ok(eva.change("PATCH", game, "/players/3", {"open": opened}))["game"]
    refused(eva.attempt(game, "players/2/release"), 403, "not_your_player")
    after = eva.move(game, "players/3/release")
    assert (each(after, "open"), each(after, "holder")) == ([False, True, True], [1, 1, 1])
    assert (after["version"] > before["version"], after["code"]) == (True, game["code"])
    assert ok(ana.attempt(game, "players/3/release"))["events"] == []
    assert each(eva.join(game, player=2), "mine") == [False, True, False]
    assert_sound(ana, game)

    block(ana, game, 2)
    assert each(ana.move(game, "players/2/release"), "mine") == [True] * 3
    assert eva.pages("/games?mine=true") == []
    refused(ana.attempt(ana.create(), "players/1/release"), 400, "table_dice_only")


def test_with_open_host_anyone_seated_takes_over_unless_blocked(ana, eva):
    leo = ana.guest("Leo")
    game = ana.create(players=OPEN_SEATS, dice="table", scorers="anyone", open_host=True)
    eva.join(game, watch=True)
    refused(eva.attempt(game, "host"), 403, "host_only")
    eva.join(game, player=2)
    leo.join(game, player=3)
    refused(eva.attempt(game, "host", {"player": 3}), 403, "host_only")
    assert [event["type"] for event in ok(eva.attempt(game, "host"))["events"]] == ["host_changed"]
    assert (ok(eva.attempt(game, "host"))["events"], ana.read(game)["host"]) == ([], False)
    block(eva, game, 3)
    refused(leo.attempt(game, "host"), 403, "blocked")

    eva.move(game, "start", lives=[9, 9, 9])
    for seat in (0, 2):
        eva.move(game, "resign", seat=seat)
    assert rematch(eva, game)["open_host"]
    assert_sound(ana, game)


def test_without_open_host_nobody_takes_over(ana, eva):
    game = ana.create(1, dice="table", scorers="anyone")
    eva.join(game)
    refused(eva.attempt(game, "host"), 403, "host_only")
    refused(ana.attempt(game, "host"), 400, "invalid")
    refused(ana.send("POST", "/games", {"open_host": True}), 400, "table_dice_only")


def test_a_leagues_game_never_has_open_host(ana):
    terms = {"name": "Fridays", "dice": "table", "free_games": True}
    body = {"league": ok(ana.send("POST", "/leagues", terms), 201)["id"], "players": []}
    assert ana.send("POST", "/games", body | {"open_host": True}).json()["code"] == "options_fixed"
    game = ok(ana.send("POST", "/games", body), 201)["game"]
    assert ana.change("PATCH", game, "", {"open_host": True}).json()["code"] == "options_fixed"


def test_starting_lives_are_mended_as_a_turn_is_and_the_opener_stays(ana):
    game = rematch(ana, ana.move(ana.table([9, 6]), "score", total=36))

    def mend(number=0, **body):
        return ana.change("PATCH", game, f"/turns/{number}", body)

    refused(mend(lives=[9, 9]), 409, "nothing_to_undo")
    ana.move(game, "start", lives=[12, 20])
    for total in (36, 28):
        ana.move(game, "score", total=total)
    mended = ok(mend(lives=[21, 20]))["game"]
    assert (each(mended, "life"), each(mended, "starting_life")) == ([13, 20], [21, 20])
    assert ok(mend(lives=[21, 20]))["events"] == []
    refused(mend(lives=[9]), 409, "wrong_life_count")
    for number, body in [(1, {"lives": [9, 9]}), (0, {"lives": [9, 9], "total": 30}), (0, {})]:
        refused(mend(number, **body), 400, "invalid")
    refused(mend(lives=[6, 20]), 409, "correction_conflicts")
    assert ok(mend(lives=[6, 20], drop_later=True))["game"]["winner"] == 1
    assert_sound(ana, game)


def test_a_life_entered_on_one_phone_waits_for_whoever_starts(ana, eva):
    game = ana.create(1, dice="table")
    eva.join(game)

    def enter(client, player, life, game=game):
        return client.change("PATCH", game, f"/players/{player}", {"life": life})

    ok(enter(eva, 2, 21))
    assert ok(enter(ana, 2, 21))["events"] == []
    refused(enter(eva, 1, 9), 403, "not_your_player")
    refused(enter(eva, 2, 37), 400, "invalid")
    assert each(ana.read(game), "entered_life") == [None, 21]
    ana.change("PATCH", game, "", {"scorers": "anyone"})
    ok(enter(eva, 1, 9))
    assert each(ana.move(game, "start", lives=[9, 21]), "entered_life") == [None, None]
    refused(enter(eva, 2, 20), 409, "wrong_phase")
    refused(enter(ana, 1, 9, ana.create()), 400, "table_dice_only")
    assert_sound(ana, game)
