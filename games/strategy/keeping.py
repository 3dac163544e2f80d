"""The best play of one turn, given what standing on each total is worth.

The rest of a turn depends only on how many dice are kept and on their sum, and standing is
keeping all six. So one small table, filled from six kept dice back to none, solves the turn.
"""

from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.rules.state import DICE, MAX_TOTAL, MIN_TOTAL, SIDES, Faces

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]

_SUMS = MAX_TOTAL + 1
_ROUNDING = 1e-14
# The cells of the flat table that dice can reach.
_CELLS = np.concatenate([n * _SUMS + np.arange(n, n * SIDES + 1) for n in range(DICE + 1)])


class _Step(NamedTuple):
    """A throw with some number of dice kept."""

    cells: slice  # where in the flat table it can start: one cell for each sum of the kept dice
    odds: Floats  # of each distinct throw
    choices: Integers  # the cells that it can lead to, by choice, throw and start


def _odds(throw: Faces) -> float:
    orders = factorial(len(throw)) / prod(map(factorial, Counter(throw).values()))
    return float(orders / SIDES ** len(throw))


def _moves(throw: Faces, *, highest_only: bool) -> list[int]:
    """How far through the flat table each way to keep some of these dice moves."""
    counts = range(1, len(throw) + 1)
    if highest_only:
        return [count * _SUMS + sum(throw[-count:]) for count in counts]
    return sorted({n * _SUMS + sum(keep) for n in counts for keep in combinations(throw, n)})


def _step(kept: int, *, highest_only: bool) -> _Step:
    throws = list(combinations_with_replacement(range(1, SIDES + 1), DICE - kept))
    moves = [_moves(throw, highest_only=highest_only) for throw in throws]
    most = max(map(len, moves))
    padded = np.array([row + row[-1:] * (most - len(row)) for row in moves])
    starts = kept * _SUMS + np.arange(kept, kept * SIDES + 1)
    choices = np.ascontiguousarray(padded.T[:, :, None] + starts)
    return _Step(slice(starts[0], starts[-1] + 1), np.array(list(map(_odds, throws))), choices)


_ANY_DICE = [_step(kept, highest_only=False) for kept in range(DICE)]
_HIGHEST_DICE = [_step(kept, highest_only=True) for kept in range(DICE)]


def solve_turn(payoffs: Floats) -> Floats:
    """The worth of throwing on, by the number of dice kept and their sum.

    `payoffs` has a row for each total from 6 to 36. Further axes are turns to solve at once.
    """
    worth = np.zeros(((DICE + 1) * _SUMS, *payoffs.shape[1:]))
    worth[-len(payoffs) :] = payoffs
    # Unless a higher total can be worse, no die is worth keeping over a higher one.
    rising = (payoffs[1:] - payoffs[:-1]).min() > -_ROUNDING
    for step in reversed(_HIGHEST_DICE if rising else _ANY_DICE):
        best = worth.take(step.choices, axis=0).max(axis=0)
        # einsum, unlike `@`, never hands its work to BLAS and its threads.
        worth[step.cells] = np.einsum("t,t...->...", step.odds, best)
    return worth.reshape(DICE + 1, _SUMS, *payoffs.shape[1:])


def total_odds(payoffs: Floats) -> Floats:
    """How often the best play ends on each total from 6 to 36, trying every set of dice to keep.

    Further axes of `payoffs` are turns to solve at once. Of equal choices it takes the one that
    keeps more dice, then higher ones, as advice does.
    """
    turns = np.arange(payoffs[0].size)
    worth = np.zeros(((DICE + 1) * _SUMS, len(turns)))
    worth[-len(payoffs) :] = payoffs.reshape(len(payoffs), -1)
    plan = []
    for step in reversed(_ANY_DICE):
        ranked, moves = _best_moves(step, worth)
        worth[step.cells] = np.einsum("srn,rn->sn", moves, worth[ranked, turns])
        plan.append((step, ranked, moves))
    reached = np.zeros_like(worth)
    reached[0] = 1
    for step, ranked, moves in reversed(plan):
        reached[ranked, turns] += np.einsum("srn,sn->rn", moves, reached[step.cells])
    return reached[-len(payoffs) :].reshape(payoffs.shape)


def _best_moves(step: _Step, worth: Floats) -> tuple[Integers, Floats]:
    """The later cells from worst to best, and the odds of going to each, by start, rank and turn.

    Choices are compared by rank, since a rank takes one byte where a worth takes eight.
    """
    later, turns = _CELLS[step.cells.stop <= _CELLS], np.arange(worth.shape[1])
    # Rounded, so that every machine breaks ties alike.
    ranked = later[worth[later].round(12).argsort(axis=0, kind="stable")]
    ranks = np.zeros(worth.shape, np.uint8)
    ranks[ranked, turns] = np.arange(len(later))[:, None]
    best = ranks.take(step.choices, axis=0).max(axis=0)
    starts = np.arange(best.shape[1])[:, None]
    bins = best * np.int64(len(turns)) + (starts * ranked.size + turns)
    moves = np.bincount(bins.ravel(), step.odds.repeat(bins[0].size), len(starts) * ranked.size)
    return ranked, moves.astype(np.float64, copy=False).reshape(len(starts), *ranked.shape)


TOTALS = np.arange(MIN_TOTAL, MAX_TOTAL + 1, dtype=np.float64)
