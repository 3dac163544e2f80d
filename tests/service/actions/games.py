"""Games are made, joined, played, mended and played again."""

from io import StringIO

from django.core.management import CommandError, call_command

from games.models import Game, Seat
from tests.service.registry import action, invariant, refusal
from tests.service.world import Call

OPEN = ["waiting", "playing"]


def post(caller, game, action, **body):
    return Call(caller, "POST", f"/games/{game['id']}/{action}", body)


def _player_path(world, game, players=None):
    return f"/games/{game['id']}/players/{world.pick(players or game['players'])['id']}"


def _lives(world, game):
    at_table = game["dice"] == "table"
    return {"lives": [world.pick([6, 9, 30]) for _ in game["players"]]} if at_table else {}


@action(3)
def create(world):
    caller = world.person()
    body = {"listed": world.sometimes(), "title": world.name(caller)}
    players = [{"name": world.name(caller)}]
    if world.sometimes():
        body |= {"dice": "table", "scorers": world.pick(["host", "anyone"])}
    else:
        body |= {"turn_seconds": world.pick([None, 60]), "ready_check": world.sometimes(0.3)}
        players += [{"bot": "easy"}] * world.sometimes(0.3)
    players += [{"name": world.word(), "open": True}] * world.sometimes()
    return Call(caller, "POST", "/games", body | {"players": players})


@action(3)
def play_with_a_friend(world):
    """A short way to a game of two accounts that is in play."""
    host, friend = world.person(), world.pick(world.able())
    terms = {"dice": world.pick(["server", "table"]), "listed": world.sometimes()}
    game = world.prepare(host, "POST", "/games", terms)["game"]
    joining = {"code": game["code"], "name": world.name(friend)}
    game = world.prepare(friend, "POST", "/games/join", joining)["game"]
    return post(host, game, "start", **_lives(world, game))


@action(4)
def join(world):
    _, game = world.game(status__in=OPEN)
    caller = world.pick(world.able())
    ways = [{"player": player["id"]} for player in game["players"] if player["open"]]
    ways += [{}, {"name": world.name(caller)}] * (game["status"] == "waiting")
    body = {"code": game["code"]} | world.pick([*ways, {"watch": True}])
    return Call(caller, "POST", "/games/join", body)


@action(3)
def ready(world):
    return post(*world.game(status="waiting"), "ready")


@action(3)
def start(world):
    caller, game = world.game(status="waiting", is_match=False, by_host=True)
    return post(caller, game, "start", **_lives(world, game))


@action(6)
def move(world):
    caller, game = world.game(status="playing")
    if not (turn := game["turn"]):  # a real server's clock or bot has just ended it
        return post(caller, game, "roll")
    if game["dice"] == "table":
        return post(caller, game, "score", total=world.pick([6, 24, 30, 36]))
    seat = Seat.objects.filter(game=game["id"], player__number=game["players"][turn["seat"]]["id"])
    caller = world.person(seat.values_list("account", flat=True))
    if turn["phase"] != "decide":
        return post(caller, game, "roll")
    if len(turn["kept"]) < 5 and world.sometimes(0.3):
        return post(caller, game, "reroll", keep=[0, 1, 2, 3, 4])
    return post(caller, game, "stand")


@action(5)
def resign(world):
    caller, game = world.game(status="playing")
    if world.sometimes():
        return post(caller, game, "resign")
    return post(caller, game, "resign", seat=world.pick(game["mine"] or game["players"])["seat"])


@action(2)
def undo(world):
    return post(*world.game(dice="table", status__in=["playing", "finished"]), "undo")


@action()
def mend_a_turn(world):
    caller, game = world.game(dice="table", turns__number=1, by_host=True)
    body = {"total": world.pick([6, 30, 36]), "drop_later": world.sometimes()}
    return Call(caller, "PATCH", f"/games/{game['id']}/turns/1", body)


@action(4)
def rematch(world):
    return post(*world.game(status="finished"), "rematch")


@action(3)
def rename(world):
    caller, game = world.game()
    # A name for another's seat at a league's table is the member's, and outlasts its author.
    name = world.word() if game["league"] else world.name(caller)
    return Call(caller, "PATCH", _player_path(world, game), {"name": name})


@action()
def emote(world):
    return post(*world.game(), "emotes", emote="hello")


@action()
def retitle(world):
    caller, game = world.game(by_host=True)
    return Call(caller, "PATCH", f"/games/{game['id']}", {"title": world.name(caller)})


@action()
def open_a_seat(world):
    caller, game = world.game(status__in=OPEN)
    return Call(caller, "PATCH", _player_path(world, game, game["mine"]), {"open": True})


@action()
def remove_a_player(world):
    caller, game = world.game(status="waiting", by_host=True)
    return Call(caller, "DELETE", _player_path(world, game))


@action()
def hand_over(world):
    caller, game = world.game(by_host=True)
    return post(caller, game, "host", player=world.pick(game["players"])["id"])


@action()
def leave(world):
    return post(*world.game(status="waiting"), "leave")


@action()
def cancel(world):
    return post(*world.game(status__in=OPEN, by_host=True), "cancel")


@refusal("host_only")
def caller_is_not_the_host(call):
    hosted = Game.objects.filter(host=call.account).values_list("pk", flat=True)
    return not any(str(game_id) in call.path for game_id in hosted)


@invariant
def check_log_is_clean(world):
    """Of the games whose rows have changed since it last looked."""
    seen, rows = world.notes["check_log"], {row["id"]: row for row in Game.objects.values()}
    if changed := [str(game_id) for game_id, row in rows.items() if seen.get(game_id) != row]:
        try:
            call_command("check_log", *changed, verbosity=0, stdout=(report := StringIO()))
        except CommandError as error:
            raise AssertionError(f"check_log found {report.getvalue()}") from error
    seen.update(rows)
