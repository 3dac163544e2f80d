"""At a table: old codes, players who come back, wrong seats, lives, and hosts who have gone."""

from games.models import Game, Player
from tests.service.actions.games import OPEN, post
from tests.service.registry import action, invariant
from tests.service.world import Call


@action(2)
def sit_at_an_open_table(world):
    host, friend = world.person(), world.pick(world.able())
    players = [{"name": world.word(), "open": True} for _ in range(2)]
    terms = {"dice": "table", "scorers": "anyone", "open_host": True, "players": players}
    game = world.prepare(host, "POST", "/games", terms)["game"]
    return Call(friend, "POST", "/games/join", {"code": game["code"], "player": 2})


@action()
def follow_an_old_code(world):
    caller, (_, game) = world.pick(world.able()), world.game()
    found = world.prepare(caller, "POST", "/games/find", {"code": game["code"]})["game"]
    assert found["rematch"] is None, "a later round stands"
    return Call(caller, "POST", "/games/join", {"code": found["code"], "watch": True})


@action(2)
def seat_again(world):
    caller, game = world.game(dice="table", status="waiting", league=None, by_host=True)
    ever = Player.objects.filter(series__games=game["id"]).order_by("number")
    player = world.pick(list(ever.values_list("number", flat=True)))
    if world.sometimes() and player in [one["id"] for one in game["players"]]:
        world.prepare(caller, "DELETE", f"/games/{game['id']}/players/{player}", {})
    return post(caller, game, "players", player=player)


@action(2)
def release(world):
    caller, game = world.game(dice="table", status__in=OPEN)
    player = world.pick(game["mine"] or game["players"])
    return post(caller, game, f"players/{player['id']}/release")


@action(2)
def take_over_hosting(world):
    return post(*world.game(snapshot__contains='"open_host":true'), "host")


@action()
def enter_a_life(world):
    caller, game = world.game(dice="table", status="waiting")
    player = world.pick(game["mine"] or game["players"])
    return Call(caller, "PATCH", f"/games/{game['id']}/players/{player['id']}", {"life": 21})


@action()
def mend_the_lives(world):
    caller, game = world.game(dice="table", status__in=["playing", "finished"], by_host=True)
    body = {
        "lives": [world.pick([6, 30]) for _ in game["players"]],
        "drop_later": world.sometimes(),
    }
    return Call(caller, "PATCH", f"/games/{game['id']}/turns/0", body)


@invariant
def no_game_of_a_league_has_open_host(world):
    assert not Game.objects.filter(league__isnull=False, snapshot__contains='"open_host":true')
