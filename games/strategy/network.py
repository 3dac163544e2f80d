"""The estimate for up to eight players, where no table covers them: a small neural network.

It gives each player a strength, from their place and the lives around them. A player's chance is
their share of all the strength. `training` finds the weights.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.strategy.damage import MAX_LIFE
from games.strategy.keeping import Floats, Integers

Singles = NDArray[np.float32]

FEWEST_PLAYERS = 3
MOST_PLAYERS = 8
# Whose lives a player sees, in places from their own. At a smaller table some are seen twice.
_NEIGHBOURS = np.array([0, 1, 2, 3, 4, -3, -2, -1])
# The weight in a strength's logarithm of the first trait, which is the root of one's own life.
_WORTH_OF_LIFE = 1.5
# Positions to work on at once, so that the arrays stay in the processor's cache.
_CHUNK = 256


class Network(NamedTuple):
    """The weights of each layer, by input and output."""

    first: Singles
    second: Singles
    last: Singles


def _life_traits() -> Singles:
    """Three views of each life, the later ones finer where little is left. All are about ±1."""
    life = np.arange(MAX_LIFE + 1)
    views = [np.sqrt(life) / 1.5 - 2.4, 3 * np.exp(-life / 6) - 0.7, 3 * np.exp(-life / 2) - 0.2]
    return np.stack(views, axis=1).astype(np.float32)


_LIFE_TRAITS = _life_traits()


@cache
def _place_traits(players: int) -> Singles:
    """For each place: which it is, whether it is the last, and the size of the table."""
    places = np.arange(players)[:, None]
    sizes = np.full_like(places, players) == np.arange(FEWEST_PLAYERS, MOST_PLAYERS + 1)
    flags = [places == np.arange(MOST_PLAYERS), places == players - 1, sizes]
    return np.concatenate(flags, axis=1).astype(np.float32)


def inputs(lives: Integers) -> Singles:
    """By position, player and trait. Everyone in `lives` is alive, and the first about to roll."""
    positions, players = lives.shape
    around = (np.arange(players)[:, None] + _NEIGHBOURS) % players
    ranked = np.sort(lives, axis=1)
    strongest_rival = np.where(lives == ranked[:, -1:], ranked[:, -2:-1], ranked[:, -1:])
    seen = np.concatenate([lives[:, around], strongest_rival[..., None]], axis=2)
    mean = np.einsum("gpt->gt", _LIFE_TRAITS.take(lives, axis=0)) / np.float32(players)
    parts = [
        _LIFE_TRAITS.take(seen, axis=0).reshape(positions, players, -1),
        mean[:, None].repeat(players, axis=1),
        _place_traits(players)[None].repeat(positions, axis=0),
    ]
    return np.concatenate(parts, axis=2)


def activate(sums: Singles) -> Singles:
    """x·(1 + tanh x), which is the SiLU function of 2x."""
    outputs: Singles = np.tanh(sums)
    outputs += 1
    outputs *= sums
    return outputs


def shares(traits: Singles, outputs: Singles) -> Floats:
    """The chances, by position and player. The network only corrects a rule of thumb."""
    strengths = np.exp(outputs + _WORTH_OF_LIFE * traits[..., 0], dtype=np.float64)
    chances: Floats = strengths / strengths.sum(axis=1, keepdims=True)
    return chances


def _forward(network: Network, lives: Integers) -> Floats:
    # Each position is a product of its own: too small for BLAS to start threads, and the same to
    # the last bit whatever other positions are asked for.
    traits = inputs(lives)
    hidden = activate(activate(traits @ network.first) @ network.second)
    return shares(traits, (hidden @ network.last)[..., 0])


def estimate(network: Network, lives: Integers) -> Floats:
    """Each row of `lives` is in order of play, and its first living player is about to roll."""
    chances, alive = np.zeros(lives.shape), lives > 0
    living = alive.sum(axis=1)
    for players in set(living.tolist()):
        cells = alive & (living == players)[:, None]
        table = lives[cells].reshape(-1, players)
        parts = [_forward(network, table[at : at + _CHUNK]) for at in range(0, len(table), _CHUNK)]
        chances[cells] = np.concatenate(parts).ravel()
    return chances
