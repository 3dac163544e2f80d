from functools import reduce

import numpy as np
import pytest
from openskill.models import PlackettLuce

from benchmarks import rating_parameters, ratings, simulated_players
from games.ratings import rating, skill
from games.ratings.rating import Estimate, rate


def test_a_duel_between_newcomers_moves_both_alike():
    winner, loser = rate([Estimate(), Estimate()])
    assert (winner.value, loser.value) == (1514, 1486)
    assert winner.deviation == loser.deviation < rating.DEVIATION
    assert winner.games == loser.games == 1


def test_an_upset_moves_ratings_more_than_the_expected_result():
    strong, weak = Estimate(1650, 30, 40), Estimate(1450, 30, 40)
    assert rate([weak, strong])[0].mean - weak.mean > rate([strong, weak])[0].mean - strong.mean > 0


def test_at_a_table_of_equals_a_better_place_earns_more():
    means = [player.mean for player in rate([Estimate()] * 6)]
    assert means == sorted(set(means), reverse=True)
    assert sum(means) == pytest.approx(6 * rating.START)


def test_the_deviation_settles_where_a_game_still_moves_the_rating():
    pair = reduce(lambda pair, _: rate(pair[::-1]), range(1000), [Estimate(), Estimate()])
    assert 20 < pair[0].deviation < 35
    assert rate(pair)[0].mean - pair[0].mean > 1.5


@pytest.mark.parametrize(
    ("count", "t"), [(2, 12.706), (5, 2.776), (6, 2.571), (7, 2.447), (11, 2.228), (50, 2.010)]
)
def test_the_margin_is_students(count, t):
    giveaways = [0.01 * n for n in range(count)]
    mean, margin = skill.mean_and_margin(giveaways)
    assert mean == pytest.approx(np.mean(giveaways))
    assert margin == pytest.approx(t * np.std(giveaways, ddof=1) / count**0.5, rel=1e-3)


def test_one_duel_has_no_margin():
    assert skill.mean_and_margin([0.25]) == (0.25, None)


class TestTheSimulation:
    @pytest.fixture
    def played(self):
        carelessness = np.linspace(0, 1, simulated_players.PLAYERS)
        rounds = np.broadcast_to(carelessness, (12, 1, simulated_players.PLAYERS))
        return simulated_players.season(rounds, np.random.default_rng(0))

    def test_what_a_player_gives_away_is_what_they_lose(self):
        won, giveaways = simulated_players.duels(
            np.tile([0, 0.5], (10_000, 1)), np.random.default_rng(0)
        )
        assert giveaways[:, 0].max() == 0
        assert won[:, 1].mean() == pytest.approx(0.5 - giveaways[:, 1].mean(), abs=0.015)
        assert won[:, 1].mean() < 0.3

    def test_its_quick_ratings_are_the_servers(self, played):
        quick = rating_parameters.follow(played, rating.DEVIATION, rating.DRIFT)
        assert quick == pytest.approx(ratings.ratings_through(played)[1], abs=1e-4)

    def test_its_defaults_are_openskills(self, played, monkeypatch):
        deviation, drift = 2 * rating.BETA, rating.BETA / 50
        library = PlackettLuce()
        assert (library.sigma, library.tau) == pytest.approx((2 * library.beta, library.beta / 50))
        monkeypatch.setattr(rating, "_MODEL", PlackettLuce(beta=rating.BETA, tau=drift))
        monkeypatch.setattr(ratings, "Estimate", lambda: Estimate(deviation=deviation))
        quick = rating_parameters.follow(played, deviation, drift, damped=True)
        assert quick == pytest.approx(ratings.ratings_through(played)[1], abs=1e-4)
