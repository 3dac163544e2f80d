"""Whose turn it is to open, and which table gets which number."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np


class PastTable(NamedTuple):
    number: int
    members: Sequence[int]  # those who came, by seat


def in_seat_order(
    tables: list[list[int]], earlier: Iterable[PastTable], rng: np.random.Generator
) -> list[list[int]]:
    """At each table, whoever has had least of their share of openings comes first."""
    opened: defaultdict[int, float] = defaultdict(float)  # beyond their share
    lateness: defaultdict[int, float] = defaultdict(float)  # of their seats, from -0.5 to 0.5 each
    for _, members in earlier:
        for seat, member in enumerate(members):
            opened[member] += (seat == 0) - 1 / len(members)
            lateness[member] += (seat + 0.5) / len(members) - 0.5

    def ordered(table: list[int]) -> list[int]:
        drawn = sorted(rng.permutation(table).tolist(), key=lambda m: -round(lateness[m], 6))
        opener = min(drawn, key=lambda member: round(opened[member], 6))
        return [opener, *(member for member in drawn if member != opener)]

    return [ordered(table) for table in tables]


def in_number_order(
    tables: list[list[int]], earlier: Iterable[PastTable], rng: np.random.Generator
) -> list[list[int]]:
    """Each number goes to the table whose members have had it least. Larger tables stay first."""
    table_of = {member: index for index, table in enumerate(tables) for member in table}
    had = Counter((n, table_of[m]) for n, members in earlier for m in members if m in table_of)
    ordered: list[list[int]] = []
    for _, alike in groupby(range(len(tables)), lambda index: len(tables[index])):
        left = rng.permutation(list(alike)).tolist()
        while left:
            left.remove(chosen := min(left, key=lambda index: had[len(ordered) + 1, index]))
            ordered.append(tables[chosen])
    return ordered
