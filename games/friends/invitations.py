"""An invitation opens one waiting game to one friend of its host."""

from datetime import timedelta
from uuid import UUID

from django.db.models import F, Q, QuerySet

from games.friends import friendships
from games.friends.models import Invitation
from games.play import lobby, news, permissions, standing
from games.play.news import News
from games.rules.engine import check_not_over, check_waiting
from games.store.game import StoredGame
from games.store.load import load_game
from spyn_api.accounts.actor import Actor
from spyn_api.db.transaction import write_transaction
from spyn_api.jobs.tasks import task
from spyn_api.refusal import Refusal

GAME_WAITS = timedelta(days=7)
_TIDIED_AT_ONCE = 1000

_OPEN = Q(game__status="waiting", game__host=F("friend__account"))


def open_for(account_id: int) -> QuerySet[Invitation]:
    """Those that it has sent, and those that it has got."""
    own = Q(friend__account=account_id) | Q(friend__other=account_id)
    return Invitation.objects.filter(_OPEN, own).select_related("friend")


def not_found() -> Refusal:
    return Refusal(
        "invitation_not_found", "You have no such invitation. GET /api/v1/invitations lists them."
    )


def invite(actor: Actor, game_id: UUID, friend_id: int) -> Invitation:
    game = load_game(game_id, lock=True)
    permissions.require_host(game, actor)
    check_not_over(game.state)
    check_waiting(game.state)
    friend = friendships.lock(actor, friend_id)
    if friend.status != "friend":
        raise friendships.not_friends()
    if game.is_seated(friend.other_id):
        raise Refusal("cannot_invite", "That friend is in this game already.", field="friend")
    invitation, is_new = Invitation.objects.get_or_create(game_id=game.id, friend=friend)
    if is_new:
        lobby.keep_waiting(game, GAME_WAITS)
        news.publish(News("invited", [friend.other_id], actor.id, game.id, friend=friend.twin_id))
    return invitation


def take_up(game: StoredGame, account_id: int) -> bool:
    """It is used up, or whoever the host then removes could come straight back."""
    own = Invitation.objects.filter(game=game.id, friend__other=account_id)
    found = list(own.values_list("friend__account", flat=True))
    if found:
        standing.check(account_id)  # accounts are locked before invitations, as when friends part
        own.delete()
    return game.state.status == "waiting" and game.host_id in found


def drop(actor: Actor, invitation_id: int) -> None:
    """Declines or withdraws."""
    invitation = open_for(actor.id).filter(pk=invitation_id).first()
    if not (invitation and invitation.delete()[0]):
        raise not_found()
    host, game_id = invitation.friend.account_id, invitation.game_id
    if host != actor.id:
        news.publish(
            News("invitation_declined", [host], actor.id, game_id, friend=invitation.friend_id)
        )


@task("friends.forget_invitations", every=timedelta(hours=1))
def forget_invitations() -> bool:
    closed = Invitation.objects.exclude(game__status="waiting")
    with write_transaction():
        return bool(Invitation.objects.filter(pk__in=closed[:_TIDIED_AT_ONCE]).delete()[0])
