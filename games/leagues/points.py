"""What places are worth, and the order of the standings. Pure.

Points are counted in whole hundredths, so that sums are exact and equals are equal.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

WINNER = 1000
SAT_OUT = "sat_out"
ABSENT = "absent"

# How often a member has had each finish: `SAT_OUT`, `ABSENT`, or "2/4" for second of four.
Tally = Mapping[str, int]


class Totals(NamedTuple):
    hundredths: int
    games: int
    wins: int


@dataclass(frozen=True)
class Outcome:
    """How a table ended. With no places it is void."""

    places: Sequence[int] = ()  # members, the winner first
    absent: int = 0  # how many of the last never played

    def finishes(self) -> Iterator[tuple[int, str]]:
        size = len(self.places)
        for place, member in enumerate(self.places, 1):
            yield member, f"{place}/{size}" if place <= size - self.absent else ABSENT


def worth(place: int, size: int, by_place: Sequence[float] | None = None) -> int:
    """In hundredths: the league's own list, or else 10 × the share of rivals outlasted."""
    if by_place is not None:
        return round(by_place[place - 1] * 100) if place <= len(by_place) else 0
    rivals = size - 1
    return (2 * WINNER * (size - place) + rivals) // (2 * rivals)  # halves round up


def totals(tally: Tally, by_place: Sequence[float] | None = None) -> Totals:
    """Sitting out earns a winner's points, but is neither a game nor a win."""
    hundredths = games = wins = 0
    for finish, times in tally.items():
        if finish == SAT_OUT:
            hundredths += times * worth(1, 2, by_place)
            continue
        games += times
        if finish != ABSENT:
            place, size = map(int, finish.split("/"))
            hundredths += times * worth(place, size, by_place)
            wins += times * (place == 1)
    return Totals(hundredths, games, wins)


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
    return dict(Counter(tally) + Counter(change))


def ranks(ordered: Iterable[tuple[int, int]]) -> Iterator[int]:
    """For (points, wins), best first. Equals share a rank, and the next is skipped: 1, 1, 3."""
    rank, last = 0, None
    for position, score in enumerate(ordered, 1):
        if score != last:
            rank, last = position, score
        yield rank
