"""An app looks after its users' games with its key alone, and everyone exports theirs."""

import json

from games.models import Game, Participation
from spyn_api.accounts.models import Account
from tests.service.registry import action, invariant
from tests.service.world import Call


@action()
def the_app_cancels_a_game(world):
    _, game = world.game(status__in=["waiting", "playing"], host__app=world.app.account["id"])
    return Call(world.app, "POST", f"/games/{game['id']}/cancel")


@action(races=False)
def export_all_games(world):
    caller = world.pick(world.able())
    lines = [json.loads(line) for line in caller.send("GET", "/games/export").text.splitlines()]
    own = Participation.objects.filter(account=caller.account["id"]).values("game")
    ended = Game.objects.filter(pk__in=own, ended_at__isnull=False).order_by("ended_at", "pk")
    assert [line["id"] for line in lines] == [str(game.pk) for game in ended]
    for line in lines[-1:]:
        assert line["export"] == caller.get(f"/games/{line['id']}/export")


@invariant
def the_app_is_told_only_of_its_living_users(world):
    users = Account.objects.filter(app=world.app.account["id"], deleted_at=None)
    refs = set(users.values_list("ref", flat=True))
    assert {user["ref"] for user in world.app.pages("/app/users")} == refs - {None}
