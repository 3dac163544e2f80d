from datetime import timedelta
from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from games.matchmaking.pairing import Seeker, delay_after, lineups


def seated(ratings, size=2, waited=None, blocks=()):
    """Accounts are numbered from 0, in the order of `ratings`."""
    seekers = [
        Seeker(account, rating, timedelta(seconds=(waited or {}).get(account, 0)))
        for account, rating in enumerate(ratings)
    ]
    return [{seeker.account for seeker in lineup} for lineup in lineups(seekers, size, set(blocks))]


def test_within_200_points_is_near_enough():
    assert seated([1500, 1700]) == [{0, 1}]
    assert seated([1500, 1701]) == []


def test_the_nearest_go_first():
    assert seated([1400, 1500, 1520]) == [{1, 2}]
    assert seated([1400, 1500, 1520, 1590]) == [{1, 2}, {0, 3}]


def test_of_equals_the_longest_waiting_go_first():
    assert seated([1500] * 3, waited={0: 1, 1: 2, 2: 3}) == [{1, 2}]


def test_after_20_seconds_anyone_will_do():
    assert seated([1000, 1900], waited={0: 19}) == []
    assert seated([1000, 1900], waited={0: 20}) == [{0, 1}]


def test_a_crowd_does_not_leave_an_outlier_waiting():
    assert seated([1500, 1500, 1900], waited={2: 20}) == [{1, 2}]


def test_one_seekers_patience_does_not_seat_two_others_who_are_far_apart():
    assert seated([1000, 1500, 1900], 3, waited={0: 20}) == []


def test_a_block_holds_both_ways_and_for_ever():
    for block in ((0, 1), (1, 0)):
        assert seated([1500, 1500], waited={0: 50, 1: 50}, blocks=[block]) == []


def test_a_lineup_is_found_around_someone_who_blocks_many():
    assert seated([1500, 1501, 1502, 1503], 3, blocks=[(1, 2), (1, 3)]) == [{0, 2, 3}]


def test_a_thousand_alike_are_all_seated():
    assert len(seated([1500] * 1000)) == 500
    assert len(seated([1500 + n % 50 for n in range(1000)], 5)) == 200


@given(
    st.lists(st.tuples(st.integers(1100, 1900), st.sampled_from([0, 5, 25])), max_size=11),
    st.integers(2, 6),
    st.sets(st.tuples(st.integers(0, 10), st.integers(0, 10)), max_size=12),
)
def test_every_lineup_is_allowed_and_none_is_missed(seekers, size, blocks):
    def allowed(lineup):
        return all(
            not {(a, b), (b, a)} & blocks
            and (abs(seekers[a][0] - seekers[b][0]) <= 200 or 25 in (seekers[a][1], seekers[b][1]))
            for a, b in combinations(lineup, 2)
        )

    waited = {account: seconds for account, (_, seconds) in enumerate(seekers)}
    found = seated([rating for rating, _ in seekers], size, waited, blocks)
    left = set(waited).difference(*found)
    assert len(left) == len(seekers) - size * len(found)
    assert all(len(lineup) == size and allowed(lineup) for lineup in found)
    assert not any(map(allowed, combinations(left, size)))


def test_the_delay_doubles_after_one_free_no_show():
    delays = [delay_after(count).total_seconds() for count in (0, 1, 2, 3, 4, 7, 10**6)]
    assert delays == [0, 0, 30, 60, 120, 900, 900]
