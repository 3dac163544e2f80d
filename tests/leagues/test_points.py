from hypothesis import given
from hypothesis import strategies as st

from games.leagues import points
from games.leagues.points import Outcome, Totals


def test_a_place_is_worth_its_share_of_the_rivals_outlasted():
    shown = [points.totals({f"{place}/4": 1}).hundredths for place in (1, 2, 3, 4)]
    assert shown == [1000, 667, 333, 0]
    assert [points.worth(place, 3) for place in (1, 2, 3)] == [10, 5, 0]
    assert points.totals({"16/17": 1}).hundredths == 63  # 0.625


def test_three_second_places_of_four_equal_two_wins():
    assert points.totals({"2/4": 3}).points == points.totals({"1/4": 2, "4/4": 1}).points == 20


def test_a_list_of_points_replaces_that():
    assert [100 * points.worth(place, 4, (3, 1.1)) for place in (1, 2, 3)] == [300, 110, 0]


@given(st.integers(2, 100))
def test_tables_of_any_size_weigh_the_same(size):
    assert sum(points.worth(place, size) for place in range(1, size + 1)) / size == 5


def test_head_to_head_counts_meetings_within_each_group_of_equals():
    outcomes = [Outcome([1, 9, 2, 3]), Outcome([4, 2, 5]), Outcome([3, 1, 2], absent=2)]
    assert points.head_to_head([[1, 2, 3], [4, 5]], outcomes) == {1: 1, 2: -1, 3: 0, 4: 1, 5: -1}


def test_the_absent_get_nothing_and_sitting_out_a_winners_points():
    tallies = points.difference([(None, Outcome([7, 8, 9], absent=2))])
    assert points.totals(tallies[7], [5, 3, 1]) == Totals(5, 1, 1)
    assert points.totals(tallies[8], [5, 3, 1]) == Totals(0, 1, 0)
    assert points.totals({points.SAT_OUT: 2}, [5, 3, 1]) == Totals(10, 0, 0)


outcomes = st.none() | st.builds(
    Outcome,
    st.just([]) | st.lists(st.integers(1, 6), min_size=2, unique=True),
    st.integers(0, 1),
)


@given(st.lists(st.tuples(st.integers(0, 4), outcomes)))
def test_after_any_corrections_the_tallies_are_those_of_the_last_results(corrections):
    tables, tallies = {}, {}
    for table, outcome in corrections:
        for member, change in points.difference([(tables.get(table), outcome)]).items():
            tallies[member] = points.added(tallies.get(member, {}), change)
        tables[table] = outcome
    afresh = points.difference((None, outcome) for outcome in tables.values())
    assert {member: tally for member, tally in tallies.items() if tally} == afresh


def test_equals_share_a_rank():
    assert list(points.ranks([(20, 2), (20, 1), (20, 1), (5, 0)])) == [1, 2, 2, 4]
