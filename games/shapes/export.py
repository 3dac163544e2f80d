from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from msgspec import UnsetType

from games.formats import export
from games.shapes.event_fields import NAMED_TYPES
from games.shapes.events import Event, events_after
from games.store.game import StoredGame
from games.store.load import add_players
from games.store.sql import players_in_events
from spyn_api.http.memo import remembered

_PAGE = 2000


@dataclass
class ExportedPlayer:
    id: Annotated[int, "What the events have as `player`."]
    name: Annotated[str, "An import takes the name from here alone."]


@dataclass
class Export:
    """A whole game."""

    format: Annotated[int, "The version of this document's format: 1."]
    title: Annotated[str | UnsetType, "The game's title, if it has one."]
    players: Annotated[list[ExportedPlayer], "Everyone in the log, also those who left."]
    events: Annotated[list[Event], "The whole log, oldest first."]


def export_game(game: StoredGame) -> bytes:
    names = _names(game)
    key = "export", game.id, game.version, hash((game.title, *names.values()))
    return remembered(key, lambda: export.dump(names, _events(game), game.title))


def export_pieces(game: StoredGame) -> Iterator[bytes]:
    """The same, with only a page of the log in memory at a time."""
    return export.pieces(_names(game), _events(game), game.title)


def _names(game: StoredGame) -> dict[int, str]:
    players = players_in_events(game.id, game.version, NAMED_TYPES)
    add_players(game, players)
    return {player: game.players[player].name for player in players}


def _events(game: StoredGame) -> Iterator[Event]:
    for after in range(0, game.version, _PAGE):
        yield from events_after(game, after, _PAGE)
