"""Solves the game for three under `next` targeting, each playing for their own chance.

Life is never gained, so a position depends on those with less life in all, and through a total of
exactly 30 on the same lives with the next player to roll. Three such positions make a cycle, and
are solved together.
"""

import numpy as np

from games.rules.options import Rules
from games.rules.state import MIN_TOTAL, THRESHOLD
from games.strategy import tables
from games.strategy.damage import MAX_DAMAGE, MAX_LIFE, SHORTFALLS, attack_odds, strike
from games.strategy.keeping import Floats, Integers, total_odds

# In most cycles a few rounds of best replies settle. Where they go round in a circle instead,
# each player mixes the replies of all later rounds evenly.
UNMIXED_ROUNDS = 5
ROUNDS = 30
TOLERANCE = 1e-7

_EVEN = THRESHOLD - MIN_TOTAL  # the row of the total that changes no life


def solve_three(rules: Rules) -> Floats:
    """The table that `tables.load_three` gives."""
    table = tables.duels_among_three(rules)
    for cycles in cycles_by_life():
        # Rounded as it will be stored, so that any cycle can be solved again from the file.
        steps = tables.to_steps(solve_cycles(rules, table, cycles))
        table[cells(turned(cycles))] = tables.from_steps(steps)
    return table


def cycles_by_life() -> list[Integers]:
    """One position of each cycle as a row of three lives, grouped from the least life in all."""
    lives = np.indices((MAX_LIFE,) * 3).reshape(3, -1).T + 1
    numbers = turned(lives) @ (MAX_LIFE ** np.arange(3))
    firsts = lives[numbers.argmin(axis=0) == 0]
    in_all = firsts.sum(axis=1)
    return [firsts[in_all == level] for level in np.unique(in_all)]


def cells(lives: Integers) -> tuple[Integers, Integers, Integers]:
    """The index of these positions in a table."""
    return lives[..., 0], lives[..., 1], lives[..., 2]


def turned(lives: Integers) -> Integers:
    """Each row's cycle along a new first axis: the same lives with each player first in turn."""
    return np.stack([np.roll(lives, -turns, axis=1) for turns in range(3)])


def solve_cycles(rules: Rules, table: Floats, lives: Integers) -> Floats:
    """The chances in `turned(lives)`. Of `table`, only positions with less life matter."""
    positions = turned(lives)
    ends = outcomes(rules, table, positions)
    chances: Floats = table[cells(positions - np.array([1, 0, 0]))]  # a first guess
    odds = np.zeros(ends.shape[:-1])
    unsettled = np.arange(len(lives))
    for done in range(ROUNDS):
        before = chances[:, unsettled]
        ends[_EVEN][:, unsettled] = _handed_on(before)
        replies = total_odds(ends[..., 0][:, :, unsettled])
        odds[:, :, unsettled] += (replies - odds[:, :, unsettled]) / max(1, done - UNMIXED_ROUNDS)
        chances[:, unsettled] = after = played(odds[:, :, unsettled], ends[:, :, unsettled])
        unsettled = unsettled[np.abs(after - before).max(axis=(0, 2)) > TOLERANCE]
        if not len(unsettled):
            break
    return chances


def outcomes(rules: Rules, table: Floats, lives: Integers) -> Floats:
    """By total, along a new first axis: the three chances once the first player stands on it."""
    own, rivals = lives[..., :1], lives[..., 1:]
    damages = np.arange(MAX_DAMAGE + 1)
    short = np.maximum(np.add.outer(-SHORTFALLS, own), 0)
    struck = strike(rules, rivals, np.array(0), damages.reshape(-1, *[1] * (lives.ndim - 1)))
    by_damage = _next_turn(table, own, struck)
    attacks = np.einsum("ad,d...->a...", attack_odds(rules), by_damage)
    return np.concatenate([_next_turn(table, short, rivals), attacks])


def _next_turn(table: Floats, own: Integers, rivals: Integers) -> Floats:
    return np.roll(table[rivals[..., 0], rivals[..., 1], own[..., 0]], 1, axis=-1)


def _handed_on(chances: Floats) -> Floats:
    """For each position of a cycle, the chances in the next one, in its own order of players."""
    return np.roll(chances, (-1, 1), axis=(0, -1))


def played(odds: Floats, ends: Floats) -> Floats:
    """The chances in cycles where each player ends on each total with these odds."""
    stays = odds[_EVEN, ..., None]
    leaving = np.einsum("t...,t...p->...p", odds, ends) - stays * ends[_EVEN]
    in_one_round = leaving + stays * _handed_on(leaving + stays * _handed_on(leaving))
    chances: Floats = in_one_round / (1 - stays.prod(axis=0))
    return chances
