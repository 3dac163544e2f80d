"""A game's log, and everything that follows from it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from games.rules import events as e
from games.rules import undo
from games.rules.evolve import evolve
from games.rules.state import State, Turn


@dataclass(frozen=True, slots=True)
class Entry:
    """An event in its place in the log. A move is the events of one request."""

    seq: int
    move: int
    at: datetime
    event: e.Event
    actor: int | None = None


class Times(NamedTuple):
    started_at: datetime | None = None
    ended_at: datetime | None = None

    def after(self, event: e.Event, at: datetime) -> "Times":
        if isinstance(event, e.Started):
            return Times(at)
        if isinstance(event, e.Finished | e.Cancelled):
            return Times(self.started_at, at)
        if isinstance(event, e.Undone):
            return Times(self.started_at if event.restored_turn else None)
        return self


class Replay:
    """Follows a log, from its beginning or from a known state.

    `turns` and `undo_points` come from the moves replayed here, less those that were undone.
    """

    def __init__(self, state: State | None = None, version: int = 0, times: Times | None = None):
        self.state = state or State()
        self.version = version
        self.times = times or Times()
        self.turns: list[Turn] = []
        self.undo_points: list[undo.UndoPoint] = []

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> "Replay":
        replay = cls()
        for _, move in groupby(entries, lambda entry: entry.move):
            together = list(move)
            replay.follow([entry.event for entry in together], together[0].at)
        return replay

    def follow(self, move: list[e.Event], at: datetime) -> None:
        before = self.state
        for event in move:
            self.add(event, at)
        self.end_move(before, move)

    def add(self, event: e.Event, at: datetime) -> None:
        self.times = self.times.after(event, at)
        self._note(event)
        self.state = evolve(self.state, event)

    def end_move(self, before: State, move: list[e.Event]) -> None:
        """Closes the move made of the events added since the state was `before`."""
        first_seq = self.version + 1
        self.version += len(move)
        if undo.bars_undo(move):
            self.undo_points.clear()
        elif undo.can_be_undone(before, move):
            self.undo_points.append(undo.undo_point(before, self.state, first_seq, self.version))

    def _note(self, event: e.Event) -> None:
        if isinstance(event, e.TurnStarted | e.Finished | e.Cancelled) and self.state.turn:
            self.turns.append(self.state.turn)
        elif isinstance(event, e.Undone):
            del self.undo_points[-1:]
            while self.turns and self.turns[-1].number >= first_reopened_turn(event):
                self.turns.pop()


def first_reopened_turn(event: e.Undone) -> int:
    return event.restored_turn.number if event.restored_turn else 1
