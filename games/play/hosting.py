"""Who hosts a game. Every change of host is an event."""

from games.models import Game
from games.play import blocks, permissions, standing
from games.play.change import Change
from games.play.command import command
from games.rules import commands as c
from games.rules.engine import check_not_over
from games.rules.lobby import seat_of
from games.rules.refusal import Refusal
from games.store.game import StoredGame, StoredPlayer
from spyn_api.accounts.actor import Actor


@command(permissions.require_host)
def hand_over(change: Change, player: int) -> None:
    game = change.game
    seat_of(game.state, player)
    if game.state.status == "cancelled":
        check_not_over(game.state)
    if game.is_run_by_league:
        raise Refusal(
            "cannot_host",
            "A league's table is run by its organiser and deputies. Appoint a deputy.",
            field="player",
        )
    stored = game.players[player]
    if not stored.account_id or stored.account_id not in standing.accounts_of(game, lock=True):
        raise Refusal(
            "cannot_host",
            "That player has no account that can host. Choose another.",
            field="player",
        )
    if stored.account_id != game.host_id:
        make_host(change, stored.account_id, stored.app_id)


def _require_may_take_over(game: StoredGame, actor: Actor) -> None:
    if game.state.options.open_host and game.is_seated(actor.id):
        blocks.check_welcome(game.host_id, actor.id)
    else:
        permissions.require_host(game, actor)


@command(_require_may_take_over)
def take_over(change: Change) -> None:
    """With `open_host`, so that a table doesn't depend on its host's phone."""
    game, actor = change.game, change.actor
    if not game.state.options.open_host:
        raise Refusal("invalid", "You are the host. Send player to hand over.", field="player")
    if game.state.status == "cancelled":
        check_not_over(game.state)
    if not game.is_host(actor.id):
        standing.check(actor.id)
        make_host(change, actor.id, actor.app_id)


def heir(game: StoredGame) -> StoredPlayer | None:
    """The first seated player of another account than the host's that can still play."""
    others = standing.accounts_of(game) - {game.host_id}
    return next((player for player in game.seated() if player.account_id in others), None)


def pass_on(change: Change) -> bool:
    """Returns whether there was an heir."""
    player = heir(change.game)
    if player and player.account_id:
        make_host(change, player.account_id, player.app_id)
    return player is not None


def make_host(change: Change, account_id: int, app_id: int | None) -> None:
    game = change.game
    change.apply(c.ChangeHost(next((one.number for one in game.held_by(account_id)), None)))
    game.host_id, game.host_app_id = account_id, app_id
    game.watchers.pop(account_id, None)
    Game.objects.filter(pk=game.id).update(host=account_id)
