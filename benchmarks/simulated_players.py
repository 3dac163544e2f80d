"""Duels under the plain rules between players of known strength, many at once.

A player's `carelessness` is the share of decisions that they take as the `easy` bot would. They
take the others perfectly. The dice are really thrown, and each choice is priced by the solver.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from games.rules.options import Rules
from games.rules.state import DICE, MAX_TOTAL, MIN_TOTAL, SIDES, THRESHOLD
from games.strategy import tables
from games.strategy.keeping import Floats, Integers, solve_turn

PLAYERS = 40
# The most careless player of each kind of club; the others are spread evenly from 0 to that.
REGULARS = 0.26  # who wins a third of their duels against the best
ALL_COMERS = 1.0
_EASY_KEEPS = 4


@dataclass(frozen=True)
class Season:
    """By round, club and player. In a round everyone plays one duel, against a random rival."""

    rivals: Integers
    won: Floats
    giveaways: Floats


def season(carelessness: Floats, chance: np.random.Generator) -> Season:
    """`carelessness` is by round, club and player too."""
    order = chance.permuted(np.broadcast_to(np.arange(PLAYERS), carelessness.shape), axis=-1)
    won, giveaways = duels(np.take_along_axis(carelessness, order, -1).reshape(-1, 2), chance)
    rivals, back = order.reshape(-1, 2)[:, ::-1], order.argsort(axis=-1)
    by_player: Iterator[Any] = (
        np.take_along_axis(values.reshape(order.shape), back, -1)
        for values in (rivals, won, giveaways)
    )
    return Season(*by_player)


def duels(carelessness: Floats, chance: np.random.Generator) -> tuple[Floats, Floats]:
    """Who won, and what each gave away. Each row is a duel, with a column for each player."""
    lives = chance.integers(1, SIDES + 1, (*carelessness.shape, DICE)).sum(axis=-1)
    seats = chance.integers(0, 2, len(lives))
    giveaways = np.zeros(lives.shape)
    while (on := np.flatnonzero(lives.min(axis=1) > 0)).size:
        seat = seats[on]
        totals, costs = _turns(lives[on, seat], lives[on, 1 - seat], carelessness[on, seat], chance)
        giveaways[on, seat] += costs
        lives[on, np.where(totals > THRESHOLD, 1 - seat, seat)] -= abs(totals - THRESHOLD)
        seats[on] = 1 - seat
    return (lives > 0).astype(np.float64), giveaways


def _turns(
    own: Integers, rival: Integers, carelessness: Floats, chance: np.random.Generator
) -> tuple[Integers, Floats]:
    kept, totals, costs = np.zeros_like(own), np.zeros_like(own), np.zeros(len(own))
    for count in range(DICE):
        on = np.flatnonzero(kept == count)
        faces = -np.sort(-chance.integers(1, SIDES + 1, (len(on), DICE - count)))
        sums = totals[on, None] + faces.cumsum(axis=1)  # after keeping the highest 1, 2, ...
        options = _worth()[np.arange(count + 1, DICE + 1), sums, own[on, None], rival[on, None]]
        careless = chance.random(len(on)) < carelessness[on]
        easy = (faces[:, 1:] >= _EASY_KEEPS).sum(axis=1)
        rows, chosen = np.arange(len(on)), np.where(careless, easy, options.argmax(axis=1))
        costs[on] += options.max(axis=1) - options[rows, chosen]
        kept[on], totals[on] = count + chosen + 1, sums[rows, chosen]
    return totals, costs


@cache
def _worth() -> Floats:
    """The chance of winning by the number of dice kept, their sum, one's life and the rival's."""
    wins = tables.load(tables.duel_file(Rules()))
    own, rival = np.indices(wins.shape)
    over = np.arange(MIN_TOTAL, MAX_TOTAL + 1)[:, None, None] - THRESHOLD
    after = wins[(rival - over.clip(0)).clip(0), (own + over.clip(None, 0)).clip(0)]
    return solve_turn(1 - after)


def log_loss(chances: Floats, won: Floats) -> Floats:
    """Of each prediction, in bits. Calling every duel even scores 1."""
    loss: Floats = -np.log2(np.where(won > 0, chances, 1 - chances))
    return loss
