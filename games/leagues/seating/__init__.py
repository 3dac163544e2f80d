"""Who sits with whom in a round. Pure."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from games.leagues.seating import duels, mixing, rotation
from games.leagues.seating.rotation import PastTable

__all__ = ["Method", "PastTable", "Seating", "seat", "table_sizes"]

Method = Literal["mix", "standings"]


@dataclass(frozen=True)
class Seating:
    tables: list[list[int]]
    sitting_out: int | None = None


def seat(
    members: Sequence[int],
    table_size: int,
    method: Method,
    earlier: Sequence[PastTable],
    times_sat_out: Mapping[int, int],
    rng: np.random.Generator,
) -> Seating:
    """`members` are two or more, in the order of the standings."""
    if method == "mix":
        members = sorted(members)
    met = meetings(members, (table.members for table in earlier))
    if table_size == 2:
        # Sitting out earns a winner's points, so it is not for someone who has yet to play.
        played = {member for table in earlier for member in table.members}
        turns = [(member not in played, times_sat_out.get(member, 0)) for member in members]
        first = min(turns)
        pair = duels.mixed if method == "mix" else duels.by_rank
        groups = pair(met, np.array([turn == first for turn in turns]), rng)
    elif method == "mix":
        groups = mixing.mixed(met, table_sizes(len(members), table_size), rng)
    else:
        ends = accumulate(table_sizes(len(members), table_size), initial=0)
        groups = [list(range(start, end)) for start, end in pairwise(ends)]
    tables = [[members[index] for index in group] for group in groups]
    alone = next((table[0] for table in tables if len(table) == 1), None)
    tables = rotation.in_seat_order([table for table in tables if len(table) > 1], earlier, rng)
    if method == "mix":
        tables = rotation.in_number_order(tables, earlier, rng)
    return Seating(tables, alone)


def table_sizes(count: int, most: int) -> list[int]:
    """As few tables as will do, the larger first."""
    tables = -(-count // most)
    size, larger = divmod(count, tables)
    return [size + 1] * larger + [size] * (tables - larger)


def meetings(members: Sequence[int], tables: Iterable[Sequence[int]]) -> NDArray[np.int64]:
    """How often each two of the members have shared a table, by their index."""
    count = len(members)
    index = {member: position for position, member in enumerate(members)}
    by_size: dict[int, list[int]] = defaultdict(list)
    for table in tables:
        present = [index[member] for member in table if member in index]
        if present:
            by_size[len(present)] += present
    met = np.zeros(count * count, np.int64)
    for size, flat in by_size.items():
        rows = np.reshape(flat, (-1, size))
        for seat in range(size - 1):
            np.add.at(met, (rows[:, seat, None] * count + rows[:, seat + 1 :]).ravel(), 1)
    one_way = met.reshape(count, count)
    return one_way + one_way.T
