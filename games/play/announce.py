"""Tells those who wait that a game has changed. It is a wake-up; the news is in the log."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

import msgspec
from django.db import transaction

from games.rules.state import State
from games.store.game import StoredGame
from spyn_api.db import sql


@dataclass(frozen=True, slots=True)
class Notice:
    game_id: UUID
    version: int
    account_in_turn: int | None
    due_at: datetime | None
    refresh: bool = False  # the game reads differently, at the same version

    @classmethod
    def parse(cls, payload: bytes) -> "Notice":
        return msgspec.json.decode(payload, type=cls)


# These hear of the changes made in this process, on the committing thread.
local_listeners: list[Callable[[Notice], None]] = []

# A server on PostgreSQL has one, which tells the other processes after the commit. Elsewhere the
# transaction sends the NOTIFY itself, which takes a lock that makes all such commits take turns.
relays: list[Callable[[bytes], None]] = []


def notices_of(game: StoredGame, before: State) -> list[Notice]:
    state = game.state
    in_turn = game.players[state.players[state.turn.seat]].account_id if state.turn else None
    notices = [Notice(game.id, game.version, in_turn, game.due_at)]
    if game.previous_id and state.status == "cancelled" != before.status:
        # The earlier game has lost its rematch. Its version stays, for the undo that may follow.
        notices.append(Notice(game.previous_id, 0, None, None, refresh=True))
    return notices


def statements(notices: Sequence[Notice]) -> list[sql.Statement]:
    if relays or not sql.on_postgres():
        return []
    return [sql.notify(msgspec.json.encode(notice).decode()) for notice in notices]


def after_commit(notices: Sequence[Notice]) -> None:
    for notice in notices:
        transaction.on_commit(lambda notice=notice: _tell(notice), robust=True)  # type: ignore[misc]


def _tell(notice: Notice) -> None:
    for listener in tuple(local_listeners):
        listener(notice)
    for relay in tuple(relays):
        relay(msgspec.json.encode(notice))
