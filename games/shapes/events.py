from collections.abc import Sequence

import msgspec

from games.shapes.game import Json
from games.store.game import EventRow, StoredGame
from games.store.load import add_members, event_rows

NAMED_TYPES = frozenset({"joined", "left", "renamed"})


def events_after(game: StoredGame, after: int, limit: int) -> list[Json]:
    """Never past the game's version, so that a page agrees with the game served beside it."""
    if after >= game.version:
        return []
    return show_events(game, event_rows(game.id, after, min(after + limit, game.version)))


def show_events(game: StoredGame, rows: Sequence[EventRow]) -> list[Json]:
    add_members(game, (row.player for row in rows if row.type in NAMED_TYPES))
    return [_show_event(game, row) for row in rows]


def _show_event(game: StoredGame, row: EventRow) -> Json:
    event = {
        "seq": row.seq,
        "move": row.move,
        "type": row.type,
        "at": row.at,
        "seat": row.seat,
        "player": row.player,
        **msgspec.json.decode(row.details),
    }
    if row.type in NAMED_TYPES and row.player:
        event["name"] = game.members[row.player].name
    return event
