"""Tries openskill's parameters on simulated clubs, by how well each predicts the next duel."""

import argparse
from itertools import product

import numpy as np

from benchmarks.harness import report
from benchmarks.harness.running import count
from benchmarks.simulated_players import ALL_COMERS, PLAYERS, REGULARS, Season, log_loss, season
from games.ratings.rating import BETA, START
from games.strategy.keeping import Floats

ROUNDS = 200
DEVIATIONS = (30, 45, 60, 75, 90, 120, 240)
DRIFTS = (0, 1, 2, 3, 4, 6)


def follow(played: Season, deviation: float, drift: float, *, damped: bool = False) -> Floats:
    """The chance that the ratings gave each player before each duel.

    This is openskill's update for two players, on arrays: the library would take hours over the
    grid. `damped` is its default gamma. A test holds the two together.
    """
    means = np.full(played.won.shape[1:], float(START))
    variances = np.full_like(means, deviation**2)
    chances = []
    for rivals, won in zip(played.rivals, played.won, strict=True):
        variances = variances + drift**2
        scale = np.sqrt(variances + np.take_along_axis(variances, rivals, -1) + 2 * BETA**2)
        expected = 1 / (1 + np.exp((np.take_along_axis(means, rivals, -1) - means) / scale))
        gamma = np.sqrt(variances) / scale if damped else 1
        means = means + variances / scale * (won - expected)
        variances = variances * (1 - gamma * variances / scale**2 * expected * (1 - expected))
        chances.append(expected)
    return np.array(chances)


def _seasons(clubs: int) -> dict[str, Season]:
    chance = np.random.default_rng(0)
    spread = np.broadcast_to(np.linspace(0, 1, PLAYERS), (ROUNDS, clubs, PLAYERS))
    # Each learner ends with a random share of the carelessness that they began with.
    learnt = np.linspace(0, 1, ROUNDS)[:, None, None] * chance.random((clubs, PLAYERS))
    return {
        "regulars": season(spread * REGULARS, chance),
        "all comers": season(spread * ALL_COMERS, chance),
        "learners": season(spread * ALL_COMERS * (1 - learnt), chance),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clubs", type=count, default=30, help="of each kind")
    seasons = _seasons(parser.parse_args().clubs)

    def losses(deviation: float, drift: float, *, damped: bool = False) -> list[float]:
        each = [
            float(log_loss(follow(played, deviation, drift, damped=damped), played.won).mean())
            for played in seasons.values()
        ]
        return [*each, sum(each) / len(each)]

    grid = {
        f"deviation {deviation}, drift {drift}": losses(deviation, drift)
        for deviation, drift in product(DEVIATIONS, DRIFTS)
    }
    rows = sorted(grid.items(), key=lambda row: row[1][-1])[:8]
    rows.append(("openskill's defaults", losses(2 * BETA, BETA / 50, damped=True)))
    print(f"Log loss in bits over {ROUNDS} duels each, best first. A coin scores 1.\n")
    shown = ([name, *(f"{loss:.4f}" for loss in row)] for name, row in rows)
    print(report.table(["parameters", *seasons, "mean"], shown))


if __name__ == "__main__":
    main()
