"""The geometry of the chart of lives. Its size grows with the losses, not players times turns."""

from dataclasses import dataclass
from itertools import count

from games.rules.state import MAX_TOTAL, SIDES
from games.shapes.sheet import Sheet, SheetPlayer

PENS = 8  # the colours and dashes that the stylesheet can tell apart
MOST_TURN_MARKS = 10  # what fits across a phone
PODIUM = 3  # who gets one in a larger game


@dataclass(frozen=True)
class Chart:
    view_box: str  # x counts turns; y counts lives, down from the highest possible
    paths: list[tuple[int | None, str]]  # (pen, path), the foremost last
    turn_marks: list[tuple[int, str]]  # (turn, percentage from the left)
    life_marks: list[tuple[int, str]]  # (life, percentage from the top)


def pens_by_seat(sheet: Sheet) -> dict[int, int]:
    drawn = sheet.standings if len(sheet.standings) <= PENS else sheet.ranking[:PODIUM]
    return {standing.seat: pen for pen, standing in enumerate(drawn, 1)}


def chart_of(sheet: Sheet) -> Chart:
    turns, pens = sheet.lines[-1].number, pens_by_seat(sheet)
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if turns <= MOST_TURN_MARKS * step)
    lives = range(0, MAX_TOTAL + 1, SIDES)
    return Chart(
        view_box=f"0 0 {turns} {MAX_TOTAL}",
        paths=[(pens.get(s.seat), _path(s, turns)) for s in reversed(sheet.ranking)],
        turn_marks=[(turn, f"{turn / turns * 100:.1f}") for turn in range(0, turns + 1, step)],
        life_marks=[(life, f"{100 - life / MAX_TOTAL * 100:.1f}") for life in lives],
    )


def _path(standing: SheetPlayer, turns: int) -> str:
    """A player's line: level while nothing happens, and sloping in each turn that costs life."""
    path = f"M0 {MAX_TOTAL - standing.starting_life}"
    for turn, life in standing.lives[1:]:
        path += f"H{turn - 1}L{turn} {MAX_TOTAL - life}"
    return f"{path}H{turns}" if standing.life else path
