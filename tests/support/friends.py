"""Making friends, and hearing of things, in this process."""

from games.jobs.catch_up import catch_up
from tests.support.client import ok


def meet(host, guest, name=None):
    """A waiting game in which the host is player 1 and the guest 2."""
    return guest.join(host.create(1), **{"name": name} if name else {})


def ask(asker, game, player=2):
    return asker.send("POST", "/friends", {"game": game["id"], "player": player})


def friends_of(client):
    return client.pages("/friends")


def befriend(one, other):
    """The id that each has for the other."""
    game = meet(one, other)
    return ok(ask(one, game), 201)["id"], ok(ask(other, game, 1), 201)["id"]


def block(blocker, game, player):
    return ok(blocker.send("POST", "/blocks", {"game": game["id"], "player": player}), 201)


def told(client, *kinds):
    catch_up()
    return [one for one in client.pages("/notifications") if not kinds or one["type"] in kinds]
