"""Players look for rivals, and are rated."""

from io import StringIO

from django.core.management import call_command

from games.matchmaking.models import Seek
from games.models import Placing
from tests.service.actions.games import post
from tests.service.background import run_what_is_due
from tests.service.registry import action, invariant
from tests.service.world import Call, NotNowError


def _path(seek):
    return f"/seeks/{seek['id']}"


@action(3)
def seek(world):
    terms = {"rated": world.sometimes(0.7), "players": world.pick([2, 2, 3])}
    return Call(world.pick(world.able()), "POST", "/seeks", terms, read=_path)


@action(2)
def seek_a_slow_game(world):
    terms = {"lasting": True, "turn_seconds": world.pick([3600, 86_400])}
    return Call(world.pick(world.able()), "POST", "/seeks", terms, read=_path)


@action()
def withdraw_a_seek(world):
    seek_id, account = world.pick(Seek.objects.order_by("pk").values_list("pk", "account")[:50])
    return Call(world.person([account]), "DELETE", _path({"id": seek_id}))


@action(2)
def play_a_rated_game(world):
    """A short way to a rated game that is in play."""
    able = world.able()
    players = world.chance.sample(able, min(len(able), world.pick([2, 3])))
    terms = {"rated": True, "players": len(players)}
    seeks = [world.prepare(player, "POST", "/seeks", terms) for player in players]
    run_what_is_due()
    if not (players and (game_id := players[0].get(_path(seeks[0]))["game"])):
        raise NotNowError
    for player in players[1:]:
        world.prepare(player, "POST", f"/games/{game_id}/ready")
    return post(players[0], {"id": game_id}, "ready")


def _ratings(world, accounts):
    changes = Placing.objects.order_by("result", "seat").values_list("rating_change", "giveaway")
    players = (player for player in world.able() if player.account["id"] in accounts)
    return list(changes), [one.get(f"/accounts/{one.account['id']}") for one in players]


@invariant
def ratings_equal_a_rebuild(world):
    rated = Placing.objects.filter(result__rated=True).values_list("account", flat=True)
    if accounts := set(rated):
        before = _ratings(world, accounts)
        call_command("rebuild_ratings", verbosity=0, stdout=StringIO())
        assert _ratings(world, accounts) == before, "ratings differ from a rebuild"
