from functools import cache
from itertools import combinations, product

import numpy as np
import pytest

from games.strategy.keeping import TOTALS, solve_turn, total_odds


def by_brute_force(payoffs, kept, total):
    """Every ordered throw and every set of positions."""

    @cache
    def worth(kept, total):
        if kept == 6:
            return payoffs[total - 6]
        throws = product(range(1, 7), repeat=6 - kept)
        return np.mean([best(kept, total, tuple(sorted(throw))) for throw in throws])

    @cache
    def best(kept, total, throw):
        keeps = (keep for n in range(len(throw)) for keep in combinations(throw, n + 1))
        return max(worth(kept + len(keep), total + sum(keep)) for keep in keeps)

    return worth(kept, total)


def test_playing_for_the_highest_total_gives_the_published_mean():
    assert solve_turn(TOTALS)[0, 0] == pytest.approx(30.1520, abs=5e-5)


@pytest.mark.parametrize("rising", [True, False])
def test_any_payoffs_are_solved_as_by_brute_force(rising):
    payoffs = np.random.RandomState(1).random_sample(31)
    if rising:
        payoffs.sort()
    worth = solve_turn(payoffs)
    for kept, total in [(0, 0), (2, 2), (5, 30)]:
        assert worth[kept, total] == pytest.approx(by_brute_force(payoffs, kept, total), abs=1e-12)


def test_the_odds_of_the_totals_give_the_same_mean():
    odds = total_odds(TOTALS)
    assert odds.sum() == pytest.approx(1)
    assert odds @ TOTALS == pytest.approx(solve_turn(TOTALS)[0, 0])


def test_the_odds_of_many_turns_at_once_give_each_its_best_worth():
    payoffs = np.random.RandomState(2).random_sample((31, 2, 3))
    assert (total_odds(payoffs) * payoffs).sum(axis=0) == pytest.approx(solve_turn(payoffs)[0, 0])
