"""Players make friends, invite them, and read what they are told."""

from django.db.models import Exists, F, OuterRef

from games.friends import records
from games.friends.models import Friend, Invitation
from games.models import Block
from games.notifications.models import Notification
from tests.service.registry import action, invariant, refusal
from tests.service.world import Call


def _side(world, **filters):
    """One account's side of a friendship or a request: its caller, and its id."""
    sides = Friend.objects.filter(**filters).order_by("pk").values_list("pk", "account")
    friend_id, account = world.pick(sides)
    return world.person([account]), friend_id


@action(3)
def ask_to_be_friends(world):
    caller, game = world.game()
    player = world.pick(player for player in game["players"] if player not in game["mine"])
    return Call(caller, "POST", "/friends", {"game": game["id"], "player": player["id"]})


@action(3)
def accept_a_request(world):
    caller, friend_id = _side(world, status="incoming")
    return Call(caller, "PUT", f"/friends/{friend_id}")


@action()
def remove_a_friend_or_a_request(world):
    caller, friend_id = _side(world)
    return Call(caller, "DELETE", f"/friends/{friend_id}")


@action(2)
def invite_a_friend(world):
    caller, friend_id = _side(world, status="friend")
    game = world.prepare(caller, "POST", "/games", {"turn_seconds": 86400})["game"]
    return Call(caller, "POST", f"/games/{game['id']}/invitations", {"friend": friend_id})


@action(2)
def answer_an_invitation(world):
    rows = Invitation.objects.order_by("pk").values_list("pk", "game", "friend__other")
    invitation, game_id, account = world.pick(rows)
    if world.sometimes(0.7):
        return Call(world.person([account]), "POST", "/games/join", {"game": str(game_id)})
    return Call(world.person([account]), "DELETE", f"/invitations/{invitation}")


@action()
def read_notifications(world):
    caller = world.person()
    cursor = world.prepare(caller, "GET", "/notifications")["cursor"]
    return Call(caller, "POST", "/notifications/read", {"upto": cursor})


@refusal("request_declined")
def callers_request_was_declined(call):
    return Friend.objects.filter(account=call.account, status="declined").exists()


@invariant
def no_request_or_notification_reaches_a_blocker(world):
    def by_the_blocked(rows, column):
        blocks = Block.objects.filter(account=OuterRef("account"), blocked=OuterRef(column))
        return rows.filter(Exists(blocks))

    assert not by_the_blocked(Friend.objects.filter(status__in=["incoming", "friend"]), "other")
    assert not by_the_blocked(Notification.wanted(), "by")


@invariant
def friendships_have_two_sides_and_a_true_record(world):
    assert not Friend.objects.filter(other__deleted_at__isnull=False)
    assert not Friend.objects.filter(status="incoming").exclude(twin__status="outgoing")
    friends = Friend.objects.filter(status="friend").order_by("pk")
    mutual = friends.filter(twin__status="friend", twin__account=F("other"))
    before = list(friends.values_list("pk", "wins", "losses"))
    assert len(before) == mutual.count() == len(set(friends.values_list("account", "other")))
    for friend_id, *_ in before:
        records.count.step(friend_id)
    assert list(friends.values_list("pk", "wins", "losses")) == before
