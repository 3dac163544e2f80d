"""Keeping another account out of one's games, and out of sight."""

from collections.abc import Collection

from games.models import Block
from games.play import hooks, permissions, standing
from games.rules.refusal import Refusal
from games.store.game import StoredGame
from games.store.load import player_ever_in
from spyn_api.accounts.actor import Actor

MAX_BLOCKS = 1000


def block(actor: Actor, game: StoredGame, player: int) -> Block:
    """Call it in a transaction."""
    permissions.require_included(game, actor)
    stored = player_ever_in(game, player)
    if stored.account_id in (None, actor.id):
        raise Refusal(
            "cannot_block",
            "That player is yours, a bot or gone for good. Choose another.",
            field="player",
        )
    standing.check(actor.id)  # its lock also keeps two requests from making two blocks
    own = Block.objects.filter(account=actor.id)
    if earlier := own.filter(player=stored.row_id, blocked=stored.account_id).first():
        return earlier
    if own.count() >= MAX_BLOCKS:
        raise Refusal(
            "too_many_blocks", "You have %(limit)s blocks. Lift some first.", limit=MAX_BLOCKS
        )
    for hook in hooks.on_block:
        hook(actor.id, stored.account_id or 0)
    return Block.objects.create(
        account_id=actor.id, blocked_id=stored.account_id, player_id=stored.row_id, name=stored.name
    )


def blocked_by(host_id: int | None, accounts: Collection[int]) -> set[int]:
    """Those of `accounts` that it has blocked."""
    if not accounts:  # the ORM would still build the query, and then not send it
        return set()
    blocks = Block.objects.filter(account=host_id or 0, blocked__in=accounts)
    return {*blocks.values_list("blocked", flat=True)}


def blockers_of(account_id: int | None, accounts: Collection[int]) -> set[int]:
    """Those of `accounts` that have blocked it."""
    if not accounts:
        return set()
    blocks = Block.objects.filter(blocked=account_id or 0, account__in=accounts)
    return {*blocks.values_list("account", flat=True)}


def blocked_in(game: StoredGame, account_id: int) -> set[int]:
    """Whom this account has blocked, of the title's author and, if it has a seat, the others."""
    own = next(game.held_by(account_id), None)
    if own and own.has_blocks == 0:  # so most moves need no query
        return set()
    accounts = {game.titled_by_id, *(one.account_id for one in game.seated() if own)}
    return blocked_by(account_id, {other for other in accounts if other and other != account_id})


def has_blocked(host_id: int | None, account_id: int) -> bool:
    return Block.objects.filter(account=host_id, blocked=account_id).exists()


def check_welcome(host_id: int | None, account_id: int) -> None:
    if has_blocked(host_id, account_id):
        raise Refusal("blocked", "The host of this game has blocked you. Find another game.")


def erase(account_id: int) -> None:
    Block.objects.filter(account=account_id).delete()
    Block.objects.filter(blocked=account_id).delete()
