from functools import partial

import numpy as np
import pytest

from benchmarks.estimate import played_out
from games.rules.options import Rules
from games.strategy import crowd, network, self_play, tables, training
from games.strategy.chances import chances_by_seat, chances_in_order, shipped_estimate
from games.strategy.outlook import outlook
from tests.support.advice_positions import position

LOPSIDED = [16, 2, 7, 4, 1, 8]


def true_chances(rules, lives, games):
    return played_out(rules, np.tile(lives, (games, 1)), np.random.RandomState(7)).mean(axis=0)


def test_the_leader_of_a_lopsided_table_is_not_flattered():
    """A separate simulation, which counted wins, gave 0.674. The crowd's formula gives 0.756."""
    assert chances_by_seat(Rules(), LOPSIDED, 0)[0] == pytest.approx(0.674, abs=0.01)


@pytest.mark.parametrize("rules", tables.THREE_RULES)
@pytest.mark.slow
def test_each_network_is_within_a_point_of_games_that_its_advice_plays(rules):
    for lives in ([25, 9, 14, 30], LOPSIDED, [3, 21, 8, 12, 5, 17, 2, 9]):
        chances = chances_by_seat(rules, lives, 0)
        assert chances == pytest.approx(true_chances(rules, lives, 60), abs=0.01)


@pytest.mark.parametrize("rules", tables.ALL_RULES)
def test_self_play_takes_a_turn_as_the_advice_does(rules):
    tables_of_five = np.array([[9, 2, 30, 1, 14], [1, 3, 1, 2, 4], [22, 18, 25, 21, 16]])
    _, odds, chances = self_play.weigh_outcomes(rules, shipped_estimate(rules, 5), tables_of_five)
    assert odds.sum(axis=1) == pytest.approx(1)
    for lives, own in zip(tables_of_five, (odds * chances[..., 0]).sum(axis=1), strict=True):
        state = position(rules, lives.tolist())
        assert own == pytest.approx(outlook(state, state.turn).keeping([]), abs=1e-9)


@pytest.mark.slow
def test_corrections_lead_from_a_wrong_estimate_to_the_true_chances():
    """Everyone plays by the network, and is scored by a formula that is eight points off."""
    rules, lives = Rules(), np.tile(LOPSIDED, (1000, 1))
    wrong, advisers = shipped_estimate(rules, 9), [shipped_estimate(rules, 6)] * 6
    played = self_play.play(rules, wrong, lives, np.random.RandomState(7), advisers=advisers)
    assert played[0].chances[0, 0] == pytest.approx(0.756, abs=0.001)
    assert self_play.corrected(played, lives.shape)[0][:, 0].mean() == pytest.approx(
        0.674, abs=0.01
    )


def test_an_estimate_does_not_depend_on_empty_seats_or_on_other_rows():
    rows = np.array([[5, 0, 9, 0, 2, 30, 0, 0, 0, 7], [0, 1, 2, 3, 4, 5, 6, 7, 8, 0]])
    for row, chances in zip(rows, chances_in_order(Rules(), rows), strict=True):
        assert chances[row > 0].tolist() == chances_by_seat(Rules(), row[row > 0], 0).tolist()


def test_a_turn_among_nine_weighs_every_outcome_by_the_crowds_formula():
    rows = np.array([[1, *range(10, 18)], [0, *range(10, 18)]])
    by_formula = crowd.estimate(tables.load(tables.weights_file(Rules())), rows)
    assert (chances_in_order(Rules(), rows) == by_formula).all()


def test_the_gradients_are_those_of_the_loss():
    random, start = np.random.RandomState(0), training.untrained()
    lives, wanted = random.randint(1, 37, (20, 5)), random.dirichlet([1] * 5, 20)
    gradients = training.gradients(start, [(network.inputs(lives), wanted)])

    def loss(name, change):
        moved = start._replace(**{name: getattr(start, name) + change})
        return -(wanted * np.log(network.estimate(moved, lives))).sum()

    for name, gradient in zip(start._fields, gradients, strict=True):
        step = random.normal(0, 1e-3, gradient.shape)
        rise = (loss(name, step) - loss(name, -step)) / 2
        assert rise == pytest.approx((gradient * step).sum(), rel=0.01)


@pytest.mark.slow
def test_training_repeats_from_its_seed_and_nears_the_shipped_network(monkeypatch):
    monkeypatch.setattr(training, "GAMES", 60)
    monkeypatch.setattr(training, "STEPS", 60)
    lives = np.random.RandomState(7).randint(1, 13, (200, 4))
    train = partial(training.train, Rules(), training.untrained(), 3)

    def error(weights):
        return np.abs(network.estimate(weights, lives) - chances_in_order(Rules(), lives)).mean()

    assert error(train()) == error(train()) < error(training.untrained()) / 3
