"""Withdrawing moves in a table game."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.rules.events import (
    BonusRolled,
    Event,
    Life,
    Resigned,
    Rolled,
    Started,
    Stood,
    Undone,
)
from games.rules.refusal import Refusal
from games.rules.state import State, Turn

PLAY_EVENTS = (Started, Rolled, BonusRolled, Stood, Resigned)


@dataclass(frozen=True, slots=True)
class UndoPoint:
    """What one move changed, as it was before. With it an undo needn't read the log."""

    first_seq: int
    last_seq: int
    lives: tuple[Life, ...]
    turn: Turn | None

    @property
    def turn_number(self) -> int:
        """The start counts as turn 0."""
        return self.turn.number if self.turn else 0


def can_be_undone(state: State, move: Sequence[Event]) -> bool:
    return state.dice == "table" and any(isinstance(event, PLAY_EVENTS) for event in move)


def bars_undo(move: Sequence[Event]) -> bool:
    """A moderator's change to the play stands, and so does everything before it."""
    return any(isinstance(event, Resigned) and event.reason == "moderator" for event in move)


def undo_point(before: State, after: State, first_seq: int, last_seq: int) -> UndoPoint:
    lives = enumerate(before.lives) if before.lives is not after.lives else ()
    lost = tuple(Life(seat, life) for seat, life in lives if life != after.lives[seat])
    return UndoPoint(first_seq, last_seq, lost, before.turn)


def undo(point: UndoPoint | None) -> Undone:
    if point is None:
        raise Refusal("nothing_to_undo", "No move is left that can be undone. Play on from here.")
    return Undone(
        undoes=tuple(range(point.first_seq, point.last_seq + 1)),
        restored_lives=point.lives,
        restored_turn=point.turn,
    )
