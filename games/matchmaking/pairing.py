"""Who plays whom, among seekers with equal terms. There is no database or clock here."""

from collections.abc import Iterable, Iterator, Sequence, Set
from datetime import timedelta
from itertools import combinations, islice
from typing import NamedTuple

NEAR = 200  # points of rating
PATIENCE = timedelta(seconds=20)  # after which any rating will do

FREE_NO_SHOWS = 1
FIRST_DELAY = timedelta(seconds=30)
LONGEST_DELAY = timedelta(minutes=15)

# How many possible rivals of each seeker are tried together, which bounds a search among blocks.
_RIVALS_TRIED = 10

Blocks = Set[tuple[int, int]]


class Seeker(NamedTuple):
    account: int
    rating: int
    waited: timedelta


Lineup = tuple[Seeker, ...]


def lineups(seekers: Iterable[Seeker], size: int, blocks: Blocks = frozenset()) -> list[Lineup]:
    """Lineups of `size` with nobody at two. `blocks` holds pairs of accounts, in either order."""
    left = sorted(seekers, key=lambda seeker: (seeker.rating, -seeker.waited))
    chosen: list[Lineup] = []
    while proposed := sorted(_proposals(left, size, blocks), key=_priority):
        seated: set[Seeker] = set()
        for lineup in proposed:
            if seated.isdisjoint(lineup):
                seated.update(lineup)
                chosen.append(lineup)
        left = [seeker for seeker in left if seeker not in seated]
    return chosen


def _proposals(by_rating: Sequence[Seeker], size: int, blocks: Blocks) -> Iterator[Lineup]:
    """For each seeker, the nearest lineup that can be made with those rated above."""
    for at, seeker in enumerate(by_rating):
        above = (by_rating[later] for later in range(at + 1, len(by_rating)))
        rivals = (rival for rival in above if _may_meet(seeker, rival, blocks))
        for others in combinations(islice(rivals, _RIVALS_TRIED), size - 1):
            if all(_may_meet(one, other, blocks) for one, other in combinations(others, 2)):
                yield seeker, *others
                break


def _may_meet(one: Seeker, other: Seeker, blocks: Blocks) -> bool:
    if (one.account, other.account) in blocks or (other.account, one.account) in blocks:
        return False
    return abs(one.rating - other.rating) <= NEAR or max(one.waited, other.waited) >= PATIENCE


def _priority(lineup: Lineup) -> tuple[bool, int, timedelta]:
    """The nearest first, but after those out of patience, whom a crowd could leave out for ever."""
    longest = max(seeker.waited for seeker in lineup)
    return longest < PATIENCE, lineup[-1].rating - lineup[0].rating, -longest


def delay_after(no_shows: int) -> timedelta:
    """How long after the last of so many missed matches an account stays out of the pool."""
    if no_shows <= FREE_NO_SHOWS:
        return timedelta()
    doublings = min(no_shows - FREE_NO_SHOWS - 1, 10)
    return min(FIRST_DELAY * (1 << doublings), LONGEST_DELAY)
