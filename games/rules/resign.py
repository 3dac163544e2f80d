"""Leaving a game in play, by choice or by missing turns."""

from collections.abc import Iterator
from datetime import timedelta

from games.rules import events as e
from games.rules.commands import Resign
from games.rules.house_rules import rivals_after
from games.rules.lobby import check_seat
from games.rules.refusal import Refusal
from games.rules.state import State, Turn

TIMEOUTS_TO_RESIGN = 3
ABANDONED_AFTER = timedelta(days=3)


def holds_up_the_game(state: State, seat: int) -> bool:
    """Whether the game waits for this person, with no clock to end the wait."""
    if state.dice != "server" or state.turn is None or state.turn.deadline:
        return False
    return state.turn.seat == seat and not state.bot_at(seat)


def resign(state: State, turn: Turn, command: Resign) -> Iterator[e.Event]:
    seat = command.seat
    check_seat(state, seat)
    if not state.lives[seat]:
        raise Refusal(
            "already_out",
            "Seat %(seat)s is already out. Only a living player can resign.",
            field="seat",
            seat=seat,
        )
    new_target = next(rivals_after(state, turn.seat, seat), None) if turn.target == seat else None
    player = state.players[seat]
    yield e.Resigned(seat=seat, player=player, reason=command.reason, new_target=new_target)
    yield e.Eliminated(seat=seat, player=player)


def time_out(state: State, turn: Turn) -> Iterator[e.Event]:
    if turn.deadline is None or turn.timed_out:
        raise Refusal("wrong_phase", "No clock is running on this turn.")
    yield e.TimedOut(seat=turn.seat, player=state.players[turn.seat])
    if state.timeouts.get(turn.seat, 0) + 1 >= TIMEOUTS_TO_RESIGN:
        yield from resign(state, turn, Resign(turn.seat, "clock"))
