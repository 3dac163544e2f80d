"""Asking, accepting and ending. Until both agree, nothing tells which seats share an account."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.friends import records
from games.friends.models import Friend
from games.models import Player
from games.play import news
from games.play.blocks import has_blocked
from games.play.news import News
from games.store.game import StoredGame
from games.store.load import ever_in, player_ever_in
from spyn_api.accounts.actor import Actor
from spyn_api.accounts.models import Account
from spyn_api.db.transaction import write_transaction
from spyn_api.jobs.tasks import task
from spyn_api.refusal import Refusal

MAX_FRIENDS = 500  # with the requests that the account has sent
MAX_INCOMING = 100
REFUSAL_LASTS = timedelta(days=7)
REQUEST_LASTS = timedelta(days=30)
_TIDIED_AT_ONCE = 200

_OVER = ("declined", "withdrawn")


def listed(account_id: int) -> QuerySet[Friend]:
    """A request goes with a purge of its game, since that took its name."""
    shown = Q(status="friend") | Q(status__in=["outgoing", "incoming"], player__isnull=False)
    return Friend.objects.filter(shown, account=account_id)


def are_friends(account_id: int, other_id: int) -> bool:
    return Friend.objects.filter(account=account_id, other=other_id, status="friend").exists()


def not_found() -> Refusal:
    return Refusal("friend_not_found", "You have no such friend. GET /api/v1/friends lists them.")


def lock(actor: Actor, friend_id: int) -> Friend:
    found = listed(actor.id).filter(pk=friend_id)
    for other_id in found.values_list("other", flat=True):
        if _lock_accounts(actor, other_id) and (friend := found.first()):
            return friend
    raise not_found()


def _lock_accounts(actor: Actor, other_id: int) -> bool:
    """It waits for a block, a ban or a deletion under way. False if the other is deleted."""
    both = Account.objects.filter(pk__in=[actor.id, other_id]).order_by("pk")
    accounts = {account.pk: account for account in both.select_for_update(no_key=True)}
    accounts[actor.id].check_standing()
    return accounts[other_id].deleted_at is None


def ask(actor: Actor, game: StoredGame, player: int) -> Friend:
    own_player, stored = _own_player(actor, game), player_ever_in(game, player)
    other_id = stored.account_id or actor.id
    if (
        other_id == actor.id
        or not _lock_accounts(actor, other_id)
        or has_blocked(actor.id, other_id)
    ):
        raise Refusal(
            "cannot_befriend",
            "That player is yours, a bot, gone for good or blocked by you.",
            field="player",
        )
    for earlier in listed(actor.id).filter(other=other_id).order_by("status"):
        if earlier.status != "outgoing":  # these sort first
            return _agree(earlier)
        if earlier.player_id == stored.row_id:
            return earlier
    pair = Friend.objects.filter(account=actor.id, other=other_id)
    lately = pair.filter(status__in=_OVER, changed_at__gt=timezone.now() - REFUSAL_LASTS)
    if lately.filter(status="declined", player=stored.row_id).exists():
        raise Refusal(
            "request_declined",
            "That player has declined your request. You can ask again a week after.",
            field="player",
        )
    _check_room(actor.id)
    request = pair.create(
        account_id=actor.id, other_id=other_id, status="outgoing", player_id=stored.row_id
    )
    endings = set(lately.values_list("status", flat=True))
    if "declined" not in endings and _takes_requests(other_id, actor.id):
        request.twin = Friend.objects.create(
            account_id=other_id,
            other_id=actor.id,
            status="incoming",
            player_id=own_player,
            twin=request,
        )
        request.save(update_fields=["twin"])
        if not endings:  # or withdrawing and asking again would ring them each time
            news.publish(
                News("friend_request", [other_id], actor.id, game.id, friend=request.twin_id)
            )
    return request


def _own_player(actor: Actor, game: StoredGame) -> int:
    """The row of a player whom the actor holds in the game, or held until they left."""
    for player in game.held_by(actor.id):
        return player.row_id
    players = Player.objects.filter(series=game.series_id, account=actor.id)
    rows = dict(players.exclude(number__in=game.state.players).values_list("number", "pk"))
    for number in sorted(ever_in(game, rows)):
        return rows[number]
    raise Refusal("not_a_player", "You can ask only someone with whom you have sat in a game.")


def _takes_requests(account_id: int, asker_id: int) -> bool:
    waiting = listed(account_id).filter(status="incoming").count()
    return waiting < MAX_INCOMING and not has_blocked(account_id, asker_id)


def _check_room(account_id: int) -> None:
    if listed(account_id).exclude(status="incoming").count() >= MAX_FRIENDS:
        raise Refusal(
            "too_many_friends",
            "You have %(limit)s friends and requests. Remove some first.",
            limit=MAX_FRIENDS,
        )


def accept(actor: Actor, friend_id: int) -> Friend:
    friend = lock(actor, friend_id)
    if friend.status == "outgoing":
        raise not_friends()
    return _agree(friend)


def not_friends() -> Refusal:
    return Refusal("not_friends", "They have yet to accept your request. Wait for that.")


def _agree(friend: Friend) -> Friend:
    if friend.status == "incoming":
        _check_room(friend.account_id)
        pair, both = _between(friend.account_id, friend.other_id), [friend.pk, friend.twin_id]
        pair.exclude(pk__in=both).delete()  # requests by way of other seats
        pair.update(status="friend", player=None, changed_at=timezone.now())
        records.count.step(friend.pk)
        told = News("friend_accepted", [friend.other_id], friend.account_id, friend=friend.twin_id)
        news.publish(told)
    return friend


def end(actor: Actor, friend_id: int) -> None:
    """Declines, withdraws, or ends a friendship."""
    friend, now = lock(actor, friend_id), timezone.now()
    own, twin = (Friend.objects.filter(pk=pk or 0) for pk in (friend.pk, friend.twin_id))
    if friend.status == "incoming":
        twin.update(status="declined", changed_at=now)
    else:
        twin.delete()
    if friend.status == "outgoing":
        own.update(status="withdrawn", changed_at=now)
    else:
        own.delete()


def _between(one: int, other: int) -> QuerySet[Friend]:
    return Friend.objects.filter(Q(account=one, other=other) | Q(account=other, other=one))


def after_block(account_id: int, blocked_id: int) -> None:
    """What the blocked account has asked stays on its side, so that it learns nothing."""
    _between(account_id, blocked_id).exclude(
        account=blocked_id, status__in=["outgoing", *_OVER]
    ).delete()


def withdraw_requests(account_id: int) -> None:
    with write_transaction():
        sent = Q(account=account_id, status="outgoing") | Q(other=account_id, status="incoming")
        Friend.objects.filter(sent).delete()


def erase(account_id: int) -> None:
    with write_transaction():
        Friend.objects.filter(Q(account=account_id) | Q(other=account_id)).delete()


@task("friends.forget_requests", every=timedelta(hours=1))
def forget_requests() -> bool:
    now = timezone.now()
    old = Friend.objects.exclude(status="friend").filter(
        Q(changed_at__lt=now - REQUEST_LASTS) | Q(status__in=_OVER),
        changed_at__lt=now - REFUSAL_LASTS,
    )
    with write_transaction():
        return bool(old.filter(pk__in=old[:_TIDIED_AT_ONCE]).delete()[0])
