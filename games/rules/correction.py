"""Mending a table game's ended turn or its start: later moves are entered again as they were."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import reduce

from games.rules import commands as c
from games.rules import events as e
from games.rules.dice import TableDice
from games.rules.engine import decide
from games.rules.evolve import evolve
from games.rules.refusal import Refusal
from games.rules.state import Faces, State, Turn


@dataclass(frozen=True)
class Entered:
    """A move as someone entered it."""

    turn: int
    seat: int | None  # None for the start
    command: c.Command
    faces: Faces = ()
    seq: int | None = None  # its place in the log; None for the correction itself


def entered(state: State, turn: int, seq: int, event: e.Event) -> Entered:
    """From the move's first event."""
    assert event.seat is not None
    move = Entered(turn, event.seat, c.Resign(event.seat), seq=seq)
    match event:
        case e.Rolled(faces=faces, kept=kept) | e.BonusRolled(faces=faces, kept=kept):
            command = c.Reroll(kept) if kept and isinstance(event, e.Rolled) else c.Roll()
            thrown = tuple(face for at, face in enumerate(faces) if at not in kept)
            return replace(move, command=command, faces=thrown)
        case e.Stood(total=total, hits=hits):
            target = chosen_target(state, event.target)
            return replace(
                move, command=c.Stand(target) if hits is None else c.Score(total, hits, target)
            )
    return move


def chosen_target(state: State, target: int | None) -> int | None:
    """Under `next` targeting nobody chose, so the attack hits whoever is next now."""
    return target if state.rules.targeting == "choose" else None


def new_score(state: State, turn: Turn, score: c.Score) -> c.Score | None:
    """What to enter in place of an ended turn, or None if that is what it has already."""
    target = chosen_target(state, turn.target) if score.target is None else score.target
    same_dice = (turn.phase, turn.stood_on, turn.hits) == ("settled", score.total, score.hits)
    same_target = turn.target is None or target in (None, turn.target)
    return None if same_dice and same_target else replace(score, target=target)


def new_start(state: State, lives: Sequence[int]) -> c.Start | None:
    """The same for the starting lives. The first turn stays with whoever had it."""
    start = c.Start(tuple(lives), state.players[(state.first_seat or 0) - 1])
    return None if start.lives == state.starting_lives else start


def corrected(
    state: State,
    mend: c.Score | c.Start,
    withdrawn: Sequence[Entered],
    drop_later: bool,
    now: datetime,
) -> list[Entered]:
    """The moves to enter in place of the withdrawn ones. `state` is at the turn's beginning."""
    number, seat = (state.turn.number, state.turn.seat) if state.turn else (0, None)
    own = [move for move in withdrawn if move.turn == number]
    earlier = [move for move in own if isinstance(move.command, c.Resign)]
    later = [move for move in withdrawn if move.turn > number]
    if earlier and own[-1] is earlier[-1]:  # a resignation that ended the turn now follows it
        later.insert(0, earlier.pop())
    first = [*earlier, Entered(number, seat, mend)]
    for move in first:
        state = _after(state, move, now)
    for move in later:
        try:
            state = _after(state, move, now)
        except Refusal:
            if not drop_later:
                raise _conflict(move.turn) from None
            return [*first, *(kept for kept in later if kept.turn < move.turn)]
    return [*first, *later]


def _after(state: State, move: Entered, now: datetime) -> State:
    if state.turn and state.turn.seat != move.seat and not isinstance(move.command, c.Resign):
        raise _conflict(move.turn)
    return reduce(evolve, decide(state, move.command, TableDice(move.faces), now), state)


def _conflict(turn: int) -> Refusal:
    return Refusal(
        "correction_conflicts",
        "Turn %(turn)s could not have been played after that. "
        "Check the total, or send drop_later to withdraw that turn and all after it.",
        turn=turn,
    )
