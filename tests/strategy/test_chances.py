import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.rules.options import Rules
from games.strategy.chances import chances_by_seat
from games.strategy.network import MOST_PLAYERS
from games.strategy.tables import ALL_RULES, THREE_RULES

any_rules = st.sampled_from(ALL_RULES)


@given(any_rules, st.lists(st.integers(0, 36), min_size=2, max_size=12).filter(any), st.data())
def test_the_living_share_the_whole_chance_however_the_table_is_turned(rules, lives, data):
    seat = data.draw(st.integers(0, len(lives) - 1))
    chances = chances_by_seat(rules, lives, seat).tolist()
    assert sum(chances) == pytest.approx(1)
    assert [chance > 0 for chance in chances] == [life > 0 for life in lives]
    turned = chances_by_seat(rules, lives[seat:] + lives[:seat], 0)
    assert turned.tolist() == chances[seat:] + chances[:seat]


@given(any_rules, st.data())
def test_more_life_raises_the_chance_in_a_crowd(rules, data):
    lives = data.draw(st.lists(st.integers(1, 35), min_size=MOST_PLAYERS + 1, max_size=40))
    seat = data.draw(st.integers(0, len(lives) - 1))
    before = chances_by_seat(rules, lives, 0)[seat]
    lives[seat] += 1
    assert chances_by_seat(rules, lives, 0)[seat] > before


def test_the_last_two_of_a_crowd_get_the_solved_chances():
    chances = chances_by_seat(Rules(targeting="choose", overflow_carry=True), [0, 21, 0, 21], 2)
    assert chances == pytest.approx([0, 0.497471, 0, 0.502529], abs=5e-7)


def test_three_players_get_the_chances_that_a_separate_calculation_gave():
    assert chances_by_seat(Rules(), [3, 1, 1], 0)[0] == pytest.approx(0.495, abs=0.002)
    assert chances_by_seat(Rules(), [21] * 3, 0) == pytest.approx([0.335, 0.315, 0.350], abs=0.002)


@pytest.mark.parametrize("rules", THREE_RULES)
def test_the_last_three_of_a_crowd_get_the_solved_chances(rules):
    first, second, third = chances_by_seat(rules, [9, 2, 30], 0)
    chances = chances_by_seat(rules, [2, 0, 30, 0, 0, 9], 3)
    assert chances.tolist() == [second, 0, third, 0, 0, first]


@pytest.mark.parametrize("rules", THREE_RULES)
@pytest.mark.parametrize("lives", [(0, 7, 4), (7, 0, 4), (7, 4, 0)])
def test_the_last_two_of_three_get_the_chances_of_a_duel(rules, lives):
    chances = chances_by_seat(rules, lives, 0)
    assert chances[chances > 0].tolist() == chances_by_seat(rules, (7, 4), 0).tolist()
