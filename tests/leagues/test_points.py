from hypothesis import given
from hypothesis import strategies as st

from games.leagues import points
from games.leagues.points import Outcome, Totals


def test_a_place_is_worth_its_share_of_the_rivals_outlasted():
    assert [points.worth(place, 4) for place in (1, 2, 3, 4)] == [1000, 667, 333, 0]
    assert [points.worth(place, 3) for place in (1, 2, 3)] == [1000, 500, 0]
    assert points.worth(16, 17) == 63  # 0.625


def test_a_list_of_points_replaces_that():
    assert [points.worth(place, 4, [3, 1.1]) for place in (1, 2, 3)] == [300, 110, 0]


@given(st.integers(2, 100))
def test_tables_of_any_size_weigh_the_same(size):
    mean = sum(points.worth(place, size) for place in range(1, size + 1)) / size
    assert abs(mean - 500) <= 0.5


def test_the_absent_get_nothing_and_sitting_out_a_winners_points():
    tallies = points.difference([(None, Outcome([7, 8, 9], absent=2))])
    assert points.totals(tallies[7], [5, 3, 1]) == Totals(500, 1, 1)
    assert points.totals(tallies[8], [5, 3, 1]) == Totals(0, 1, 0)
    assert points.totals({points.SAT_OUT: 2}, [5, 3, 1]) == Totals(1000, 0, 0)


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
