"""Tells those who wait that a game has changed. A notice is only a wake-up, with no events."""

from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from msgspec import Struct

from games.rules.state import State
from games.store.game import EventRow, StoredGame
from spyn_api.bus import Channel, LocalChannel
from spyn_api.db import batch


class Notice(Struct, frozen=True):
    game_id: UUID
    version: int
    account_in_turn: int | None
    due_at: datetime | None
    refresh: bool = False  # the game reads differently, at the same version
    app_in_turn: int | None = None  # the app whose user is in turn


class Played(NamedTuple):
    game: StoredGame
    rows: list[EventRow]


notices = Channel("games", Notice)
# Ahead of its notice, a move in mid-game, which spares this process's watchers the reading.
played = LocalChannel[Played]("played")


def publish(game: StoredGame, before: State, rows: list[EventRow]) -> None:
    state = game.state
    if batch.current() and not state.is_over:  # in a batch, nothing else happens to the game
        played.publish(Played(game, rows))
    player = game.players[state.players[state.turn.seat]] if state.turn else None
    account, app = (player.account_id, player.app_id) if player else (None, None)
    notices.publish(Notice(game.id, game.version, account, game.due_at, app_in_turn=app))
    if game.previous_id and state.status == "cancelled" != before.status:
        # The earlier game has lost its rematch. Its version stays, for the undo that may follow.
        notices.publish(Notice(game.previous_id, 0, None, None, refresh=True))
