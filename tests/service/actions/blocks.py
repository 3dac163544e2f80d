"""Players block each other, and think better of it."""

from games.models import Block, Event, Game, Participation, Seat
from tests.service.registry import action, invariant, refusal
from tests.service.world import Call, NotNowError

_CHANGES_HANDS = ["joined", "seat_opened", "seat_taken"]


@action(2)
def block(world):
    caller, game = world.game()
    player = world.pick(player for player in game["players"] if player not in game["mine"])
    return Call(caller, "POST", "/blocks", {"game": game["id"], "player": player["id"]})


@action()
def lift_a_block(world):
    block_id, account = world.pick(Block.objects.order_by("pk").values_list("pk", "account"))
    return Call(world.person([account]), "DELETE", f"/blocks/{block_id}")


@action(3)
def pester(world):
    """A blocked account asks for a rematch with its blocker, or gives a name or a title."""
    blocks = Block.objects.order_by("pk").values_list("account", "blocked")
    blocker, blocked = world.pick(blocks)
    shared = Game.objects.filter(participations__account=blocker).filter(seats__account=blocked)
    _, game = world.game(pk__in=shared)
    pest, path = world.person([blocked]), f"/games/{game['id']}"
    if game["status"] == "finished" and world.sometimes(0.7):
        return Call(pest, "POST", f"{path}/rematch")
    if game["league"]:  # its names are the members'
        raise NotNowError
    if world.sometimes():
        return Call(pest, "PATCH", path, {"title": world.name(pest)})
    player, name = world.pick(game["players"])["id"], world.name(pest)
    if world.sometimes():
        return Call(
            pest, "POST", "/games/join", {"game": game["id"], "player": player, "name": name}
        )
    return Call(pest, "PATCH", f"{path}/players/{player}", {"name": name})


def _pushed_at(blocker, blocked):
    """The rematches that it began with the blocker in them, and its renamings of their players."""
    began = Game.objects.filter(host=blocked, events__seq=1, events__account=blocked)
    began = began.exclude(previous=None).exclude(events__type="host_changed")
    acted = began.filter(events__account=blocker)
    carried = Participation.objects.filter(account=blocker, game__in=began, watching=False)
    return {
        *carried.exclude(game__in=acted).values_list("game", flat=True),
        *_renamings(blocker, blocked),
    }


def _renamings(blocker, blocked):
    """A name that a seat had already when the blocker came to hold it wasn't pushed at them."""
    for event in Event.objects.filter(type="renamed", account=blocked, game__league=None):
        later = Event.objects.filter(type__in=_CHANGES_HANDS, player=event.player, at__gte=event.at)
        held = Seat.objects.filter(
            account=blocker, player__series=event.game.series_id, player__number=event.player
        )
        if held.exclude(game__in=later.values("game")).exists():
            yield event.game_id, event.seq


@invariant
def nothing_reaches_a_blocker(world):
    earlier, people = world.notes["pushed at blockers"], {p.account["id"]: p for p in world.able()}
    for block_id, blocker, blocked in Block.objects.values_list("pk", "account", "blocked"):
        pushed = _pushed_at(blocker, blocked)
        news = pushed - earlier.setdefault(block_id, pushed)
        assert not news, f"this reached a blocker: {news}"
        if blocker in people:
            titles = {game["title"] for game in people[blocker].pages("/games?limit=50")}
            assert titles.isdisjoint(world.names[blocked]), "a title reached a blocker"
            hosted = {str(game.pk) for game in Game.objects.filter(host=blocked)}
            lobby = {game["id"] for game in people[blocker].pages("/games?open=true")}
            assert hosted.isdisjoint(lobby), "an open game reached a blocker"


@refusal("blocked")
def caller_is_blocked(call):
    return Block.objects.filter(blocked=call.account).exists()
