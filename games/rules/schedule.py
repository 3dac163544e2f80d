"""When a game next needs attention that no request will bring."""

from datetime import datetime, timedelta

from games.rules.state import State

LONGEST_WAIT = timedelta(days=1)


def deadline(state: State, seat: int, now: datetime) -> datetime | None:
    seconds = state.options.turn_seconds
    return now + timedelta(seconds=seconds) if seconds and not state.bot_at(seat) else None


def due_at(state: State, now: datetime) -> datetime | None:
    """When the server must next act in a game that has just reached this state."""
    if state.status == "waiting":
        return now + LONGEST_WAIT
    if state.turn is None:
        return None
    if state.bot_at(state.turn.seat):
        return now + timedelta(milliseconds=state.options.bot_delay_ms)
    return state.turn.deadline
