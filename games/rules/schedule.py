"""When a game next needs attention that no request will bring."""

from datetime import datetime, timedelta

from games.rules.state import State

LONGEST_WAIT = timedelta(days=1)
TABLE_WAITS = timedelta(days=60)  # a league's next evening is often seated well ahead


def deadline(state: State, seat: int, now: datetime) -> datetime | None:
    seconds = state.options.turn_seconds
    return now + timedelta(seconds=seconds) if seconds and not state.bot_at(seat) else None


def due_at(state: State, now: datetime, *, seated_ahead: bool = False) -> datetime | None:
    """When the server must next act in a game that has just reached this state."""
    if state.status == "waiting":
        return now + (TABLE_WAITS if seated_ahead else LONGEST_WAIT)
    if state.turn is None:
        return None
    if state.bot_at(state.turn.seat):
        return now + timedelta(milliseconds=state.options.bot_delay_ms)
    return state.turn.deadline
