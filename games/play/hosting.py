"""Who hosts a game. Every change of host is an event."""

from games.models import Game
from games.play import permissions, standing
from games.play.change import Change
from games.play.command import command
from games.rules import commands as c
from games.rules.engine import check_not_over
from games.rules.lobby import seat_of
from games.rules.refusal import Refusal
from games.store.game import Member, StoredGame


@command(permissions.require_host)
def hand_over(change: Change, player: int) -> None:
    game = change.game
    seat_of(game.state, player)
    if game.state.status == "cancelled":
        check_not_over(game.state)
    member = game.members[player]
    if not member.account_id or member.account_id not in standing.accounts_of(game, lock=True):
        raise Refusal(
            "cannot_host",
            "That player has no account that can host. Choose another.",
            field="player",
        )
    if member.account_id != game.host_id:
        make_host(change, member.account_id, member.app_id)


def heir(game: StoredGame) -> Member | None:
    """The first seated player of another account than the host's that can still play."""
    others = standing.accounts_of(game) - {game.host_id}
    return next((member for member in game.seated() if member.account_id in others), None)


def pass_on(change: Change) -> bool:
    """Returns whether there was an heir."""
    member = heir(change.game)
    if member and member.account_id:
        make_host(change, member.account_id, member.app_id)
    return member is not None


def make_host(change: Change, account_id: int, app_id: int | None) -> None:
    game = change.game
    change.apply(c.ChangeHost(next((one.number for one in game.held_by(account_id)), None)))
    game.host_id, game.host_app_id = account_id, app_id
    game.watchers.pop(account_id, None)
    Game.objects.filter(pk=game.id).update(host=account_id)
