"""Solves the game for two players: the chance of the one about to roll, for every two lives."""

import numpy as np

from games.rules.options import Rules
from games.strategy.damage import MAX_DAMAGE, MAX_LIFE, SHORTFALLS, attack_odds
from games.strategy.keeping import Floats, Integers, solve_turn

TOLERANCE = 1e-13


def solve_duel(rules: Rules) -> Floats:
    """By the life of the player about to roll, then the rival's, each from 0."""
    wins = np.zeros((MAX_LIFE + 1, MAX_LIFE + 1))
    wins[1:, 0] = 1
    # Life is never gained, so a position depends only on those with less life in all, and through
    # a total of exactly 30 on its own mirror image. That cycle is iterated until it settles.
    for in_all in range(2, 2 * MAX_LIFE + 1):
        own = np.arange(max(1, in_all - MAX_LIFE), min(in_all - 1, MAX_LIFE) + 1)
        rival = in_all - own
        wins[own, rival] = wins[own - 1, rival]
        change = 1.0
        while change > TOLERANCE:
            better = solve_turn(_payoffs(rules, wins, own, rival))[0, 0]
            change = np.abs(better - wins[own, rival]).max()
            wins[own, rival] = better
    return wins


def _payoffs(rules: Rules, wins: Floats, own: Integers, rival: Integers) -> Floats:
    damages = np.arange(MAX_DAMAGE + 1)[:, None]
    after_shortfall = 1 - wins[rival, np.maximum(own - SHORTFALLS[:, None], 0)]
    after_damage = 1 - wins[np.maximum(rival - damages, 0), own]
    return np.concatenate([after_shortfall, attack_odds(rules) @ after_damage])
