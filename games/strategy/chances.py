"""Every player's chance of winning between two turns."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from games.rules.options import Rules
from games.strategy import crowd, network, tables
from games.strategy.keeping import Floats, Integers

# From rows of lives, as `chances_in_order` takes them, to chances.
Estimate = Callable[[Integers], Floats]


def chances_in_order(rules: Rules, lives: Integers, estimate: Estimate | None = None) -> Floats:
    """Each row of `lives` is in order of play, and its first living player is about to roll.

    `estimate` replaces the shipped one, in training and in comparisons.
    """
    living = (lives > 0).sum(axis=1)
    solved = living <= tables.most_solved(rules)
    if solved.all():
        return solved_chances(rules, lives)
    # One estimate for all rows: a choice between outcomes mustn't turn on how two of them differ.
    estimate = estimate or shipped_estimate(rules, living.max())
    if not solved.any():
        return estimate(lives)
    chances = np.zeros(lives.shape)
    chances[solved] = solved_chances(rules, lives[solved])
    chances[~solved] = estimate(lives[~solved])
    return chances


def shipped_estimate(rules: Rules, players: int) -> Estimate:
    if players > network.MOST_PLAYERS:
        return partial(crowd.estimate, tables.load(tables.weights_file(rules)))
    return partial(network.estimate, tables.load_network(rules))


def solved_chances(rules: Rules, lives: Integers) -> Floats:
    """`chances_in_order` for rows with no more alive than the tables cover."""
    if lives.shape[1] < 3 or tables.most_solved(rules) < 3:
        return _of_two(rules, lives)
    rows = np.arange(len(lives))[:, None]
    places = (lives == 0).argsort(axis=1, kind="stable")[:, :3]  # the living first, in order
    chances = np.zeros(lives.shape)
    chances[rows, places] = tables.load_three(rules)[tuple(lives[rows, places].T)]
    return chances


def _of_two(rules: Rules, lives: Integers) -> Floats:
    alive = lives > 0
    rows, first = np.arange(len(lives)), alive.argmax(axis=1)
    own = lives[rows, first]
    wins = tables.load(tables.duel_file(rules))[own, lives.sum(axis=1) - own]
    chances: Floats = alive * (1 - wins[:, None])
    chances[rows, first] = wins
    return chances


def chances_by_seat(rules: Rules, lives: Sequence[int], seat: int) -> Floats:
    """With `seat`, or else the next living one, about to roll."""
    chances = chances_in_order(rules, np.array([[*lives[seat:], *lives[:seat]]]))[0]
    return np.concatenate([chances[len(lives) - seat :], chances[: len(lives) - seat]])
