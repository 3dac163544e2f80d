"""The arithmetic of ratings: openskill's Plackett-Luce model, with parameters for this game."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

START = 1500
PROVISIONAL_GAMES = 10

# BETA only sets the unit, to about Elo's. `python -m benchmarks.rating_parameters` chose the
# other two: how far apart players are, and how far a player's strength drifts in a game.
BETA = 120
DEVIATION = 75
DRIFT = 2

# The default gamma slows the fall of a deviation by its ratio to BETA. That ratio is small where
# dice decide so much, and ratings would go on swinging as a newcomer's do.
_MODEL = PlackettLuce(mu=START, sigma=DEVIATION, beta=BETA, tau=DRIFT, gamma=lambda *_: 1.0)


class Estimate(NamedTuple):
    """What is known of a player's strength, unrounded."""

    mean: float = START
    deviation: float = DEVIATION
    games: int = 0

    @property
    def value(self) -> int:
        return round(self.mean)


def rate(by_place: Sequence[Estimate]) -> list[Estimate]:
    """Everyone's estimate after a game that ended in this order, the winner first."""
    teams = _MODEL.rate([[_MODEL.rating(player.mean, player.deviation)] for player in by_place])
    return [
        Estimate(after.mu, after.sigma, before.games + 1)
        for before, (after,) in zip(by_place, teams, strict=True)
    ]
