"""Tells those who wait that a game has changed. It is a wake-up; the news is in the log."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

import msgspec
from django.db import transaction

from games.store.game import StoredGame
from spyn_api.db import sql


@dataclass(frozen=True, slots=True)
class Notice:
    game_id: UUID
    version: int
    account_in_turn: int | None
    due_at: datetime | None

    @classmethod
    def parse(cls, payload: bytes) -> "Notice":
        return msgspec.json.decode(payload, type=cls)


# These hear of the changes made in this process, on the committing thread.
local_listeners: list[Callable[[Notice], None]] = []

# A server on PostgreSQL has one, which tells the other processes after the commit. Elsewhere the
# transaction sends the NOTIFY itself, which takes a lock that makes all such commits take turns.
relays: list[Callable[[bytes], None]] = []


def announce(game: StoredGame) -> list[sql.Statement]:
    state = game.state
    in_turn = game.members[state.players[state.turn.seat]].account_id if state.turn else None
    notice = Notice(game.id, game.version, in_turn, game.due_at)
    transaction.on_commit(lambda: _tell(notice), robust=True)
    if relays or not sql.on_postgres():
        return []
    return [sql.notify(msgspec.json.encode(notice).decode())]


def _tell(notice: Notice) -> None:
    for listener in tuple(local_listeners):
        listener(notice)
    for relay in tuple(relays):
        relay(msgspec.json.encode(notice))
