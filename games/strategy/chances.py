"""Every player's chance of winning between two turns."""

from collections.abc import Sequence

import numpy as np

from games.rules.options import Rules
from games.strategy import tables
from games.strategy.estimate import estimate
from games.strategy.keeping import Floats, Integers


def chances_in_order(rules: Rules, lives: Integers) -> Floats:
    """Each row of `lives` is in order of play, and its first living player is about to roll."""
    solved = (lives > 0).sum(axis=1) <= tables.most_solved(rules)
    if solved.all():
        return solved_chances(rules, lives)
    chances = estimate(tables.load(tables.weights_file(rules)), lives)
    if solved.any():
        chances[solved] = solved_chances(rules, lives[solved])
    return chances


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
