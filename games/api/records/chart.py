"""The geometry of the chart of lives. Its size grows with the losses, not players times turns."""

from dataclasses import dataclass
from itertools import count

from games.rules.state import MAX_TOTAL, SIDES
from games.shapes.sheet import Sheet, Standing

LEFT, RIGHT, TOP, BOTTOM = 24, 690, 8, 134
PENS = 8  # the colours and dashes that the stylesheet can tell apart
PODIUM = 3  # who gets one in a larger game


@dataclass(frozen=True)
class Chart:
    paths: list[tuple[int | None, str]]  # (pen, path), the foremost last
    turn_marks: list[tuple[int, str]]  # (turn, x)
    life_marks: list[tuple[int, str]]  # (life, y)


def pens_by_seat(sheet: Sheet) -> dict[int, int]:
    drawn = sheet.standings if len(sheet.standings) <= PENS else sheet.ranking[:PODIUM]
    return {standing.seat: pen for pen, standing in enumerate(drawn, 1)}


def chart_of(sheet: Sheet) -> Chart:
    turns, pens = sheet.lines[-1].number, pens_by_seat(sheet)
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if turns <= 16 * step)
    return Chart(
        paths=[(pens.get(s.seat), _path(s, turns)) for s in reversed(sheet.ranking)],
        turn_marks=[(turn, _x(turn, turns)) for turn in range(0, turns + 1, step)],
        life_marks=[(life, _y(life)) for life in range(0, MAX_TOTAL + 1, SIDES)],
    )


def _path(standing: Standing, turns: int) -> str:
    """Level while nothing happens, and sloping through each turn that costs life."""
    path = f"M{LEFT} {_y(standing.starting_life)}"
    for turn, life in standing.lives[1:]:
        path += f"H{_x(turn - 1, turns)}L{_x(turn, turns)} {_y(life)}"
    return f"{path}H{RIGHT}" if standing.life else path


def _x(turn: int, turns: int) -> str:
    return f"{LEFT + (RIGHT - LEFT) * turn / turns:.1f}"


def _y(life: int) -> str:
    return f"{BOTTOM - (BOTTOM - TOP) * life / MAX_TOTAL:.1f}"
