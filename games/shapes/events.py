from collections.abc import Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Any

import msgspec

from games.shapes.event_fields import NAMED_TYPES, any_event
from games.store.game import EventRow, StoredGame
from games.store.load import add_players, event_rows
from spyn_api.http.shapes import timestamp

if TYPE_CHECKING:  # served as a dict, since each type has fields of its own
    Event = dict[str, Any]
else:
    Event = any_event()


def events_after(game: StoredGame, after: int, limit: int) -> list[Event]:
    """Never past the game's version, so that a page agrees with the game served beside it."""
    if after >= game.version:
        return []
    return show_events(game, event_rows(game.id, after, min(after + limit, game.version)))


def show_events(game: StoredGame, rows: Sequence[EventRow]) -> list[Event]:
    add_players(game, (row.player for row in rows if row.type in NAMED_TYPES))
    return [show_event(row, _name_in(game, row)) for row in rows]


def _name_in(game: StoredGame, row: EventRow) -> str | None:
    return game.players[row.player].name if row.type in NAMED_TYPES and row.player else None


def show_event(row: EventRow, name: str | None) -> Event:
    event = {
        "seq": row.seq,
        "move": row.move,
        "type": row.type,
        "at": timestamp(row.at),
        "seat": row.seat,
        "player": row.player,
        "actor": row.actor,
        **msgspec.json.decode(row.details),
    }
    if name is not None and row.type in NAMED_TYPES:
        event["name"] = name
    if deadline := event.get("deadline"):
        event["deadline"] = timestamp(datetime.fromisoformat(deadline))
    return event
