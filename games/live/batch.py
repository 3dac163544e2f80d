"""A run of a game's events, read and encoded once for everyone who is waiting for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

import msgspec

from games.models import Event
from games.shapes.events import show_events
from games.shapes.game import show_game
from games.store.game import EventRow, StoredGame
from games.store.sql import load_events

EVENTS_PER_BATCH = 200
OPEN_AFTER_THE_END = timedelta(minutes=10)
_ENDINGS = ("finished", "cancelled", "rematched")


@dataclass(frozen=True)
class EventBatch:
    after: int
    events: list[bytes]
    version: int
    game: bytes  # at that version, as a stranger sees it
    closes_at: datetime | None  # when a stream that has caught up ends

    @property
    def last(self) -> int:
        return self.after + len(self.events)

    @property
    def is_the_latest(self) -> bool:
        return self.last >= self.version

    def since(self, position: int) -> "EventBatch":
        if position == self.after:
            return self
        events = self.events[position - self.after :]
        return EventBatch(position, events, self.version, self.game, self.closes_at)

    @cached_property
    def frames(self) -> bytes:
        numbered = enumerate(self.events, self.after + 1)
        return b"".join(b"id: %d\ndata: %s\n\n" % frame for frame in numbered)

    @cached_property
    def frames_with_game(self) -> bytes:
        return self.frames + self.game_frame if self.is_the_latest else self.frames

    @property
    def game_frame(self) -> bytes:
        return b"event: game\ndata: %s\n\n" % self.game


def read_batches(wanted: Sequence[tuple[StoredGame, int]]) -> list[EventBatch]:
    """For each game, what follows a position. Never past the version of the game that is given."""
    logs = load_events(
        (game.id, after, min(after + EVENTS_PER_BATCH, game.version)) for game, after in wanted
    )
    return [batch_of(*one, rows) for one, rows in zip(wanted, logs, strict=True)]


def batch_of(game: StoredGame, after: int, rows: Sequence[EventRow]) -> EventBatch:
    events = [msgspec.json.encode(event) for event in show_events(game, rows)]
    shown = msgspec.json.encode(show_game(game, None))
    return EventBatch(after, events, game.version, shown, _closes_at(game, rows))


def _closes_at(game: StoredGame, rows: Sequence[EventRow]) -> datetime | None:
    if not game.state.is_over:
        return None
    # From the log: `rematch_id` is read a moment after the version, and may be ahead of it.
    if rows and rows[-1].seq == game.version and rows[-1].type in _ENDINGS:
        last, at = rows[-1].type, rows[-1].at
    else:
        log = Event.objects.filter(game_id=game.id, seq__lte=game.version).order_by("-seq")
        last, at = log.filter(type__in=_ENDINGS).values_list("type", "at")[0]
    return game.created_at if last == "rematched" and game.rematch_id else at + OPEN_AFTER_THE_END
