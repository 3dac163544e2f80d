"""The answer to a change, and the same answer again for a repeat."""

from dataclasses import dataclass, replace
from uuid import UUID

import msgspec

from games.rules.state import State
from games.shapes.events import events_after
from games.shapes.game import Json, show_game
from games.store.game import StoredGame
from games.store.load import add_members, load_game


@dataclass(frozen=True)
class _Receipt:
    """Enough to give a result again. The names are read anew, and the events from the log."""

    game: UUID
    state: State
    version: int
    event_count: int
    actions: list[str]
    rematch: UUID | None


def receipt_for(game: StoredGame, result: Json) -> str:
    shown, count = result["game"], len(result["events"])
    receipt = _Receipt(game.id, game.state, game.version, count, shown["actions"], game.rematch_id)
    return msgspec.json.encode(receipt).decode()


def result_from(stored: str, account_id: int) -> Json:
    receipt = msgspec.json.decode(stored, type=_Receipt)
    then = {"state": receipt.state, "version": receipt.version, "rematch_id": receipt.rematch}
    game = replace(load_game(receipt.game), log_bytes=0, **then)  # type: ignore[arg-type]
    add_members(game, game.state.players)
    return {
        "game": show_game(game, account_id) | {"actions": receipt.actions},
        "events": events_after(game, game.version - receipt.event_count, receipt.event_count),
    }
