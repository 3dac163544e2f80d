from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.leagues import seating
from games.leagues.seating import mixing


class Season:
    def __init__(self, seed=0):
        self.rng, self.tables, self.sat_out = np.random.default_rng(seed), [], Counter()
        self.met = Counter()

    def add(self, tables):
        self.tables += [seating.PastTable(*numbered) for numbered in enumerate(tables, 1)]
        self.met.update(pair for table in tables for pair in combinations(sorted(table), 2))

    def repeats(self, tables):
        return sum(self.met[pair] for table in tables for pair in combinations(sorted(table), 2))

    def plan(self, members, size, method):
        return seating.seat(list(members), size, method, self.tables, self.sat_out, self.rng)

    def play(self, members, size, method):
        planned = self.plan(members, size, method)
        repeats = self.repeats(planned.tables)
        self.add(planned.tables)
        self.sat_out[planned.sitting_out] += 1
        return planned, repeats


def pairings(members):
    if not members:
        yield []
    for other in members[1:]:
        for rest in pairings([member for member in members[1:] if member != other]):
            yield [[members[0], other], *rest]


methods = st.sampled_from(["mix", "standings"])


def evenings(most):
    """Who came to each, in the order of the standings: people drop out, and arrive late."""
    came = st.lists(st.integers(1, most), min_size=2, unique=True)
    return st.lists(came | st.permutations(range(1, most + 1)), min_size=1, max_size=9)


@pytest.mark.slow
@settings(max_examples=40)
@given(evenings(23), st.integers(2, 9), methods)
def test_all_are_seated_once_at_few_and_even_tables(rounds, size, method):
    season = Season()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(mixing, "STEPS", 30)
        for members in rounds:
            planned, _ = season.play(members, size, method)
            seated = [member for table in planned.tables for member in table]
            resting = [planned.sitting_out] if size == 2 and len(members) % 2 else []
            assert sorted(seated + resting) == sorted(members)
            sizes = [len(table) for table in planned.tables]
            assert len(sizes) == -(-len(seated) // size)
            assert 2 <= min(sizes) <= max(sizes) <= min(size, min(sizes) + 1)


@pytest.mark.slow
@settings(max_examples=60)
@given(evenings(9) | evenings(8), methods)
def test_duels_repeat_as_little_as_any_pairing_and_each_sits_out_in_turn(rounds, method):
    season = Season()
    for members in rounds:
        played = {m for table in season.tables for m in table.members} & {*members} or members
        fewest = min(season.sat_out[member] for member in played)
        may_rest = [m for m in played if season.sat_out[m] == fewest and len(members) % 2]
        least = min(
            season.repeats(tables)
            for resting in may_rest or [None]
            for tables in pairings([member for member in members if member != resting])
        )
        planned, repeats = season.play(members, 2, method)
        assert repeats == least
        assert planned.sitting_out in (may_rest or [None])


@pytest.mark.parametrize("count", [4, 5, 6, 7, 10, 14, 21])
def test_mixed_duels_make_a_whole_round_robin(count):
    season = Season(count)
    for _ in range(count - 1 + count % 2):
        season.play(season.rng.permutation(count).tolist(), 2, "mix")
    assert season.met == Counter(combinations(range(count), 2))


def test_neighbours_in_the_standings_meet_and_the_last_sits_out():
    season = Season()

    def met(members, size):
        return [set(table) for table in season.plan(members, size, "standings").tables]

    assert met([7, 3, 9, 1, 5, 2, 8], 4) == [{7, 3, 9, 1}, {5, 2, 8}]
    assert met([7, 3, 9, 1, 5], 2) == [{7, 3}, {9, 1}]
    season.add([[3, 4]])  # pairing 1 with 2 would force this duel again
    assert met([1, 2, 3, 4], 2) == [{1, 3}, {2, 4}]


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(("count", "size"), [(2, 2), (4, 2), (4, 4), (9, 3)])
def test_by_the_standings_everyone_opens_about_as_often(count, size, seed):
    season = Season(seed)
    for _ in range(2 * size - 1):
        season.play(range(count), size, "standings")
    opened = Counter(table.members[0] for table in season.tables)
    assert {opened[member] for member in range(count)} <= {1, 2}


def test_a_round_robin_keeps_nobody_at_one_table_number():
    season = Season()
    for _ in range(7):
        season.play(range(8), 2, "mix")
    assert max(Counter((n, m) for n, members in season.tables for m in members).values()) <= 4


@pytest.mark.parametrize(("count", "size", "rounds"), [(14, 4, 2), (9, 3, 4), (40, 4, 6)])
def test_mixing_finds_rounds_in_which_nobody_meets_again(count, size, rounds):
    season = Season()
    assert [season.play(range(count), size, "mix")[1] for _ in range(rounds)] == [0] * rounds


@pytest.mark.parametrize(("size", "method"), [(2, "standings"), (2, "mix"), (4, "mix")])
def test_a_large_league_avoids_repeats_where_all_neighbours_have_met(size, method):
    season = Season()
    season.add([list(range(start, start + 43)) for start in range(0, 301, 43)])
    for _ in range(3):
        assert season.play(range(301), size, method)[1] == 0
