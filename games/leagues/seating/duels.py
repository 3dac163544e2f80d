"""Tables of two, by a minimum-cost perfect matching. Pairing greedily would repeat duels.

Members are indexes into `met`. Of an odd number, one who `may_rest` is left in a group of one:
they are matched with a stand-in, whose index is the last.
"""

import numpy as np
import rustworkx
from numpy.typing import NDArray

Matrix = NDArray[np.int64]
Flags = NDArray[np.bool_]

# Up to this many members the matching considers every pair. Beyond it that takes seconds, during
# which the library holds the interpreter's lock, so each member gets a few candidates.
EXACT_UP_TO = 128
CANDIDATES = (3, 8)  # the second, if the first leaves a repeat that might be avoided
_NEVER = 10**6  # as a count of meetings


def by_rank(met: Matrix, may_rest: Flags, rng: np.random.Generator) -> list[list[int]]:
    """The fewest repeats, and then the nearest in rank. The lowest who may rests."""
    return _groups(_match(_with_stand_in(met, may_rest), rng), len(met))


def mixed(met: Matrix, may_rest: Flags, rng: np.random.Generator) -> list[list[int]]:
    count = len(met)
    met = _with_stand_in(met, may_rest)
    pairs = _round_robin(met, rng)
    if pairs is None:
        order = np.append(rng.permutation(count), np.arange(count, len(met)))
        pairs = order[_match(met[np.ix_(order, order)], rng)]
    return _groups(rng.permuted(pairs, axis=1), count)


def _with_stand_in(met: Matrix, may_rest: Flags) -> Matrix:
    if len(met) % 2:
        met = np.pad(met, (0, 1))
        met[-1, :-1] = met[:-1, -1] = np.where(may_rest, 0, _NEVER)
    return met


def _groups(pairs: Matrix, count: int) -> list[list[int]]:
    return [[index for index in pair if index < count] for pair in pairs.tolist()]


def _round_robin(met: Matrix, rng: np.random.Generator) -> Matrix | None:
    """A round of the circle method whose duels are all new, if there is one.

    While the same members come, all meet all. A matching alone can leave no such later round.
    """
    last = len(met) - 1
    steps = np.arange(1, len(met) // 2)
    for turn in rng.permutation(last):
        left, right = np.append((turn + steps) % last, turn), np.append((turn - steps) % last, last)
        if not met[left, right].any():
            return np.column_stack([left, right])
    return None


def _match(met: Matrix, rng: np.random.Generator) -> Matrix:
    count = len(met)
    neighbours = _neighbours(met)
    if not _repeats(met, neighbours) and neighbours[-1, 0] == count - 2:
        return neighbours
    if count <= EXACT_UP_TO:
        return _cheapest(met, np.column_stack(np.triu_indices(count, 1)))
    others = met + np.diag(np.full(count, 2 * _NEVER))
    unavoidable = (others.min(axis=1).sum() + 1) // 2
    index = np.arange(count)
    near = others * count + abs(index[:, None] - index)
    edges = [neighbours]  # so that a perfect matching exists
    for attempt, width in enumerate(CANDIDATES):
        edges.append(_best(near, width))
        if attempt:  # those near a group that has all met are too few to go round
            edges.append(_best(others * count + rng.integers(count, size=met.shape), width // 2))
        pairs = _cheapest(met, np.unique(np.sort(np.concatenate(edges)), axis=0))
        if _repeats(met, pairs) <= unavoidable:
            break
    return pairs


def _neighbours(met: Matrix) -> Matrix:
    """First with second, third with fourth; but the last with the lowest that it may meet."""
    last = len(met) - 1
    partner = np.flatnonzero(met[last, :last] < _NEVER)[-1]
    return np.append(np.delete(np.arange(last), partner), [partner, last]).reshape(-1, 2)


def _repeats(met: Matrix, pairs: Matrix) -> int:
    return int(met[pairs[:, 0], pairs[:, 1]].sum())


def _best(cost: Matrix, width: int) -> Matrix:
    """An edge from each member to each of its `width` cheapest partners."""
    partners = np.argpartition(cost, width, axis=1)[:, :width]
    return np.column_stack([np.repeat(np.arange(len(cost)), width), partners.ravel()])


def _cheapest(met: Matrix, edges: Matrix) -> Matrix:
    count, (first, second) = len(met), edges.T
    # One repeat costs more than any distances in rank can add up to.
    cost = met[first, second] * count**3 + (first - second) ** 2
    weights = cost.max() + 1 - cost
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list(
        list(zip(first.tolist(), second.tolist(), weights.tolist(), strict=True))
    )
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return np.array(sorted(sorted(pair) for pair in matching))
