"""What a command comes to, and the receipt from which a repeat gets the same again."""

from uuid import UUID

import msgspec
from msgspec.structs import replace

from games.play import permissions
from games.play.change import Change
from games.rules.log import Times
from games.rules.state import State
from games.store.game import EventRow, StoredGame
from games.store.load import add_players, event_rows, load_game

_LARGE = 50  # players


class Outcome(msgspec.Struct, frozen=True):
    game: StoredGame
    rows: list[EventRow]
    actions: list[permissions.Action]  # what the actor may do next

    @classmethod
    def of(cls, change: Change) -> "Outcome":
        return cls(change.game, change.rows, permissions.actions(change.game, change.actor.id))


class _Receipt(msgspec.Struct, frozen=True):
    """It holds no names: those are read anew, and the events come from the log."""

    game: UUID
    state: State | None
    version: int
    event_count: int
    actions: list[permissions.Action]
    rematch: UUID | None
    times: Times | None = None


def write(outcome: Outcome) -> str:
    game, count = outcome.game, len(outcome.rows)
    # A request that changes nothing must not be a way to store a large state again and again.
    state = game.state if count or len(game.state.players) < _LARGE else None
    receipt = _Receipt(
        game.id, state, game.version, count, outcome.actions, game.rematch_id, game.times
    )
    return msgspec.json.encode(receipt).decode()


def read(stored: str) -> Outcome:
    receipt = msgspec.json.decode(stored, type=_Receipt)
    game, version = load_game(receipt.game), receipt.version
    if receipt.state and game.version != version:
        times = receipt.times or game.times
        game = replace(game, state=receipt.state, version=version, times=times, log_bytes=0)
        game.rematch_id = receipt.rematch
        add_players(game, game.state.players)
    rows = event_rows(game.id, version - receipt.event_count, version)
    return Outcome(game, rows, receipt.actions)
