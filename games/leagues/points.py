"""What places are worth, and the order of the standings. Pure.

Points are fractions, so that sums are exact. They are rounded only to be shown.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import floor
from typing import NamedTuple

WINNER = 10
SAT_OUT = "sat_out"
ABSENT = "absent"
ADJUSTED = "adjusted"

# How often a member has had each finish: `SAT_OUT`, `ABSENT`, or "2/4" for second of four.
# Under `ADJUSTED` is the sum of their bonuses and penalties, in hundredths.
Tally = Mapping[str, int]


class Totals(NamedTuple):
    points: Fraction
    games: int
    wins: int

    @property
    def hundredths(self) -> int:
        return floor(self.points * 100 + Fraction(1, 2))


@dataclass(frozen=True)
class Outcome:
    """How a table ended. With no places it is void."""

    places: Sequence[int] = ()  # members, the winner first
    absent: int = 0  # how many of the last never played

    @property
    def present(self) -> Sequence[int]:
        return self.places[: len(self.places) - self.absent]

    @property
    def absentees(self) -> Sequence[int]:
        return self.places[len(self.places) - self.absent :]

    def finishes(self) -> Iterator[tuple[int, str]]:
        size = len(self.places)
        for place, member in enumerate(self.places, 1):
            yield member, f"{place}/{size}" if place <= size - self.absent else ABSENT


@lru_cache(maxsize=8192)
def worth(place: int, size: int, by_place: tuple[float, ...] = ()) -> Fraction:
    """The league's own list, or else 10 × the share of rivals outlasted."""
    if by_place:
        return Fraction(round(by_place[place - 1] * 100) if place <= len(by_place) else 0, 100)
    return Fraction(WINNER * (size - place), size - 1)


def totals(tally: Tally, by_place: Sequence[float] | None = None) -> Totals:
    """Sitting out earns a winner's points, but is neither a game nor a win."""
    prices, games, wins = tuple(by_place or ()), tally.get(ABSENT, 0), 0
    points = Fraction(tally.get(ADJUSTED, 0), 100) + tally.get(SAT_OUT, 0) * worth(1, 2, prices)
    for finish in tally.keys() - {SAT_OUT, ABSENT, ADJUSTED}:
        place, size = map(int, finish.split("/"))
        points += tally[finish] * worth(place, size, prices)
        games += tally[finish]
        wins += tally[finish] * (place == 1)
    return Totals(points, games, wins)


def difference(
    changes: Iterable[tuple[Outcome | None, Outcome | None]],
) -> dict[int, Counter[str]]:
    """What each member's tally gains and loses when tables go from one outcome to another."""
    by_member: dict[int, Counter[str]] = {}
    for before, after in changes:
        for outcome, sign in (before, -1), (after, 1):
            for member, finish in outcome.finishes() if outcome else ():
                by_member.setdefault(member, Counter())[finish] += sign
    return by_member


def added(tally: Tally, change: Tally) -> dict[str, int]:
    sums = {key: tally.get(key, 0) + change.get(key, 0) for key in {*tally, *change}}
    return {key: count for key, count in sums.items() if count}


def head_to_head(equals: Iterable[Sequence[int]], outcomes: Iterable[Outcome]) -> Counter[int]:
    """How often each member finished above one of their group of equals, less how often below."""
    group_of = {member: number for number, group in enumerate(equals) for member in group}
    balance: Counter[int] = Counter()
    for outcome in outcomes:
        met: dict[int, list[int]] = {}
        for member in outcome.places:
            if member in group_of:
                met.setdefault(group_of[member], []).append(member)
        absentees = set(outcome.absentees)
        for rivals in met.values():
            came = sum(member not in absentees for member in rivals)
            for above, member in enumerate(rivals):  # two absentees have not met
                balance[member] += len(rivals) - 1 - 2 * above if above < came else -came
    return balance


def ranks(ordered: Iterable[object]) -> Iterator[int]:
    """For scores, the best first. Equals share a rank, and the next is skipped: 1, 1, 3."""
    rank, last = 0, None
    for position, score in enumerate(ordered, 1):
        if score != last:
            rank, last = position, score
        yield rank
