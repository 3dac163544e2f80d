"""`games.play.change` with the arguments that 0.1 took."""

from contextlib import AbstractContextManager
from uuid import UUID

from games.play import change
from games.store.game import StoredGame
from spyn_api.accounts.actor import SERVER, Actor


class Change(change.Change):
    def __init__(self, game: StoredGame, account_id: int | None = None, *, moderated: bool = False):
        super().__init__(game, Actor(account_id) if account_id else SERVER, forced=moderated)


def changing(game_id: UUID, *, moderated: bool = False) -> AbstractContextManager[change.Change]:
    return change.changing(game_id, forced=moderated)
