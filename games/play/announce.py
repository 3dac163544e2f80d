"""Tells those who wait that a game has changed. It is a wake-up; the news is in the log."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from games.rules.state import State
from games.store.game import StoredGame
from spyn_api.bus import Channel


@dataclass(frozen=True, slots=True)
class Notice:
    game_id: UUID
    version: int
    account_in_turn: int | None
    due_at: datetime | None
    refresh: bool = False  # the game reads differently, at the same version


notices = Channel("games", Notice)


def publish(game: StoredGame, before: State) -> None:
    state = game.state
    in_turn = game.players[state.players[state.turn.seat]].account_id if state.turn else None
    notices.publish(Notice(game.id, game.version, in_turn, game.due_at))
    if game.previous_id and state.status == "cancelled" != before.status:
        # The earlier game has lost its rematch. Its version stays, for the undo that may follow.
        notices.publish(Notice(game.previous_id, 0, None, None, refresh=True))
