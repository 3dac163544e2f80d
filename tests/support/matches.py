"""Quick matches in this process, where no loop runs by itself."""

from django.utils import timezone

from games.jobs import outbox
from games.matchmaking.matcher import match_waiting
from games.ratings.models import RatingRow
from spyn_api.jobs.queue import run_due
from tests.support.client import each, ok


def seek(player, **terms):
    return ok(player.send("POST", "/seeks", terms), 201)


def reread(player, made):
    return player.get(f"/seeks/{made['id']}")


def match(*players, **terms):
    """The waiting game that these players' seeks make, as the first of them sees it."""
    seeks = [seek(player, players=len(players), **terms) for player in players]
    match_waiting()
    (game_id,) = {reread(*pair)["game"] for pair in zip(players, seeks, strict=True)}
    return players[0].read({"id": game_id})


def started(*players, **terms):
    game = match(*players, **terms)
    for player in players:
        player.move(game, "ready")
    return game


def seat_of(player, game):
    return each(player.read(game), "mine").index(True)


def resign(player, game):
    return player.move(game, "resign", seat=seat_of(player, game))


def rated_game(*by_place):
    game = started(*by_place, rated=True)
    for loser in by_place[:0:-1]:
        resign(loser, game)
    return game


def choose(player, game):
    """A choice that can't end the game. A duel needs one to count for a player's skill."""
    player.move(game, "roll")
    return player.move(game, "reroll", keep=[0])


def opens(player, game):
    return player.read(game)["turn"]["seat"] == seat_of(player, game)


def with_one_choice(*players):
    """Finishes a rated duel in which only the opener, whom it returns, has chosen."""
    game = started(*players, rated=True)
    opener, other = players if opens(players[0], game) else players[::-1]
    resign(other, choose(opener, game))
    return opener


def catch_up():
    """What a server's loops do after a game."""
    outbox.dispatch()
    run_due()


def profile(player):
    return player.get(f"/accounts/{player.account['id']}")


def go_public(*players):
    for player in players:
        ok(player.send("PATCH", "/accounts/me", {"public": True}))


def ranked(player, mean=1500):
    """Puts the player on the leaderboard without the ten games."""
    go_public(player)
    standing = RatingRow.objects.filter(pk=player.account["id"])
    standing.update(mean=mean, games=10, played_at=timezone.now(), qualified=True)
