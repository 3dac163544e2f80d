from collections import Counter
from functools import reduce
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.bot_games import NOW
from games.rules import commands as c
from games.rules.dice import TableDice
from games.rules.engine import decide
from games.rules.evolve import evolve
from games.rules.options import Rules
from games.rules.refusal import Refusal
from games.strategy import advice
from games.strategy.chances import chances_by_seat
from games.strategy.outlook import outlook
from games.strategy.tables import ALL_RULES, DUEL_RULES, THREE_RULES
from tests.support.advice_positions import position

PLAIN, HIT_FACES, CHAINING = DUEL_RULES

any_faces = st.tuples(*[st.integers(1, 6)] * 6)
any_kept = st.sets(st.integers(0, 5), max_size=5).map(lambda kept: tuple(sorted(kept)))


def options(state):
    return advice.options(state, state.turn)


def after(state, command, faces=()):
    return reduce(evolve, decide(state, command, TableDice(faces), NOW), state)


def chance_of_seat_0(state):
    if state.turn is None:
        return float(state.winner == 0)
    if state.turn.seat and len(state.lives) > 2:
        return chances_by_seat(state.rules, state.lives, state.turn.seat)[0]
    chance = options(state)[0].win_probability
    return 1 - chance if state.turn.seat else chance


def over_every_throw(state, command, dice):
    throws = Counter(tuple(sorted(faces)) for faces in product(range(1, 7), repeat=dice))
    chances = (n * chance_of_seat_0(after(state, command, faces)) for faces, n in throws.items())
    return sum(chances) / 6**dice


def by_the_rules(state, option):
    """The option's chance, from the advice on each position that the engine says can follow."""
    if option.action == "stand":
        return chance_of_seat_0(after(state, c.Stand(option.target)))
    if option.action == "reroll":
        return over_every_throw(state, c.Reroll(option.keep), 6 - len(option.keep))
    return over_every_throw(state, c.Roll(), 6 - len(state.turn.kept))


@pytest.mark.parametrize("rules", DUEL_RULES)
@pytest.mark.parametrize("lives", [(1, 1), (3, 36), (36, 9)])
def test_each_chance_is_the_mean_of_those_that_the_rules_can_lead_to(rules, lives):
    states = [position(rules, lives), position(rules, lives, (6, 6, 6, 5, 6, 3), kept=(0, 1))]
    if rules.hit_faces:
        states.append(after(states[-1], c.Stand()))
    if rules.bonus_chaining:
        states.append(after(states[-1], c.Roll(), (2, 2, 2, 1, 2, 2)))
        states.append(after(states[-1], c.Roll(), (2,)))
    for state in states:
        for option in options(state):
            assert option.win_probability == pytest.approx(by_the_rules(state, option), abs=1e-9)


@pytest.mark.parametrize("rules", THREE_RULES)
@pytest.mark.parametrize("lives", [(3, 1, 1), (20, 2, 9)])
def test_among_three_each_chance_follows_from_the_rules_too(rules, lives):
    state = position(rules, lives, (6, 6, 6, 5, 6, 4), kept=(0, 1, 2))
    for each in [state, after(state, c.Stand())] if rules.hit_faces else [state]:
        for option in options(each):
            assert option.win_probability == pytest.approx(by_the_rules(each, option), abs=1e-9)
    # The table is rounded, and may mix replies where advice names one.
    start = position(rules, lives)
    [roll] = options(start)
    assert roll.win_probability == pytest.approx(by_the_rules(start, roll), abs=5e-4)


def test_among_three_it_can_pay_to_spare_a_rival():
    """While seat 1 lives, its attacks fall on seat 2."""

    def standing(last_die):
        given = options(position(PLAIN, [1, 3, 1], (6, 6, 6, 6, 6, last_die)))
        return next(option.win_probability for option in given if option.action == "stand")

    assert (standing(2), standing(3)) == pytest.approx((0.443, 0.424), abs=5e-4)


@settings(max_examples=40)
@given(any_faces, any_kept)
def test_the_options_are_each_distinct_legal_choice_once_best_first(faces, kept):
    state, legal = position(PLAIN, [12, 15], faces, kept), set()
    for keep in (keep for n in range(1, 6) for keep in combinations(range(6), n)):
        try:
            moved = after(state, c.Reroll(keep), [1] * (6 - len({*keep, *kept})))
        except Refusal:
            continue
        legal.add(tuple(sorted(faces[at] for at in moved.turn.kept)))
    given = options(state)
    keeps = [option.keep for option in given if option.action == "reroll"]
    assert sorted(tuple(sorted(faces[at] for at in keep)) for keep in keeps) == sorted(legal)
    assert all({*kept} < {*keep} for keep in keeps)
    assert len(given) == len(keeps) + 1
    chances = [option.win_probability for option in given]
    assert chances == sorted(chances, reverse=True)


@given(
    st.sampled_from(ALL_RULES),
    st.lists(st.integers(0, 36), min_size=1, max_size=12).filter(any),
    st.integers(1, 36),
    st.tuples(*[st.integers(4, 6)] * 6),
)
def test_the_rules_take_the_advised_stand_at_any_table(rules, rivals, life, faces):
    state = position(rules, [*rivals, life], faces, seat=len(rivals))
    [stand] = [option for option in options(state) if option.action == "stand"]
    stood = after(state, c.Stand(stand.target))
    assert all(0 <= option.win_probability <= 1 for option in options(state))
    if stood.turn and stood.turn.phase == "bonus":
        assert options(stood)[0].win_probability == pytest.approx(stand.win_probability, abs=1e-9)


@given(
    st.sampled_from(ALL_RULES),
    st.lists(st.integers(1, 9), min_size=2, max_size=4),
    any_faces,
    any_kept,
)
def test_the_best_decision_is_the_first_option(rules, lives, faces, kept):
    state = position(rules, lives, faces, kept)
    assert advice.best_decision(outlook(state, state.turn), state.turn) == options(state)[0]


def test_the_same_dice_are_played_differently_when_the_rival_is_nearly_out():
    faces, kept = (6, 6, 5, 5, 4, 4), (0, 1, 2, 3)
    assert options(position(PLAIN, [2, 20], faces, kept))[0].action == "stand"
    assert options(position(PLAIN, [20, 1], faces, kept))[0].action == "reroll"


def test_a_sure_win_is_taken_at_once():
    best, second, *_ = options(position(PLAIN, [5, 1], (6, 6, 6, 6, 6, 1)))
    assert (best.action, best.win_probability, second.win_probability) == ("stand", 1, 1)


def test_a_target_is_advised_only_where_there_is_a_choice():
    def target(rules, lives, faces=(6, 6, 6, 6, 6, 5)):
        return next(o.target for o in options(position(rules, lives, faces)) if not o.keep)

    choose = Rules(targeting="choose")
    assert target(choose, [20, 10, 0, 30]) == 3
    assert target(choose, [20, 10, 0, 30], faces=(5,) * 6) is None
    assert target(choose, [20, 0, 30]) is None
    assert target(PLAIN, [20, 10, 0, 30]) is None
