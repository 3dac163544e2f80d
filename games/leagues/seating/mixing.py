"""Tables of three or more with few repeated meetings, by a tabu search over swaps.

Finding the fewest is NP-hard, so the search stops at none, or after a fixed number of steps.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

STEPS = 3000
SWAPS_WEIGHED = 1000  # in each step, about
_BARRED = 2**40


def mixed(
    met: NDArray[np.int64], sizes: Sequence[int], rng: np.random.Generator
) -> list[list[int]]:
    """Members are indexes into `met`. A pair costs as much as it has met before."""
    table_of = rng.permutation(np.repeat(np.arange(len(sizes)), sizes))
    if len(sizes) > 1:
        table_of = _improved(met, table_of, len(sizes), rng)
    return [
        rng.permutation(np.flatnonzero(table_of == table)).tolist() for table in range(len(sizes))
    ]


def _improved(
    met: NDArray[np.int64], table_of: NDArray[np.int64], tables: int, rng: np.random.Generator
) -> NDArray[np.int64]:
    everyone = np.arange(len(met))
    # cost_at[table, member]: the member's earlier meetings with those at that table.
    cost_at = np.array([met[table_of == table].sum(axis=0) for table in range(tables)])
    free_from = np.zeros(len(met), np.int64)  # the step at which a member may move again
    best, least = table_of, _BARRED
    for step in range(STEPS):
        own = cost_at[table_of, everyone]
        if (cost := own.sum()) < least:
            best, least = table_of.copy(), cost
        if not cost:
            break
        movers = rng.permutation(np.flatnonzero(own))[: max(1, SWAPS_WEIGHED // len(met))]
        change = (
            cost_at[table_of, movers[:, None]]
            + cost_at[table_of[movers]]
            - (own[movers, None] + own + 2 * met[movers])
        )
        barred = (table_of[movers, None] == table_of) | (free_from > step)
        barred |= (free_from[movers] > step)[:, None]
        noisy = change + rng.random(change.shape) + barred * _BARRED  # the noise breaks ties
        row, other = divmod(int(noisy.argmin()), len(met))
        if barred[row, other]:
            continue
        mover = movers[row]
        moved = met[other] - met[mover]
        cost_at[table_of[mover]] += moved
        cost_at[table_of[other]] -= moved
        table_of[mover], table_of[other] = table_of[other], table_of[mover]
        free_from[mover] = free_from[other] = step + rng.integers(1, 5)
    return best
