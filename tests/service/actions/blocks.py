"""Players block each other, and think better of it."""

from games.models import Block
from tests.service.registry import action, refusal
from tests.service.world import Call


@action(2)
def block(world):
    caller, game = world.game()
    player = world.pick(player for player in game["players"] if player not in game["mine"])
    return Call(caller, "POST", "/blocks", {"game": game["id"], "player": player["id"]})


@action()
def lift_a_block(world):
    block_id, account = world.pick(Block.objects.order_by("pk").values_list("pk", "account"))
    return Call(world.person([account]), "DELETE", f"/blocks/{block_id}")


@refusal("blocked")
def caller_is_blocked(call):
    return Block.objects.filter(blocked=call.account).exists()
