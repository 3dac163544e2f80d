"""What an attack deals and who takes it, for many attacks at once."""

from functools import cache
from math import comb

import numpy as np

from games.rules import house_rules
from games.rules.options import Rules
from games.rules.state import DICE, MAX_TOTAL, MIN_TOTAL, SIDES, THRESHOLD
from games.strategy.keeping import Floats, Integers

MAX_LIFE = MAX_TOTAL
# More counts as this much. It is more than any one life, so only a carry could tell.
MAX_DAMAGE = 48
# What each total up to the threshold costs, from the lowest total.
SHORTFALLS = np.arange(THRESHOLD - MIN_TOTAL, -1, -1)


@cache
def _hit_odds(rules: Rules, free: int, most: int) -> Floats:
    """The odds of each number of hits to come with `free` dice to throw, `most` or more last."""
    odds = np.zeros(MAX_DAMAGE + 1)
    for hits in range(free + 1):
        chance = comb(free, hits) * (SIDES - 1) ** (free - hits) / SIDES**free
        if hits < most and house_rules.bonus_goes_on(rules, hits):
            odds[hits:] += chance * _hit_odds(rules, free - hits or DICE, most - hits)[:-hits]
        else:
            odds[min(hits, most)] += chance
    return odds


def damage_odds(rules: Rules, total: int, hits: int = 0, free: int = DICE) -> Floats:
    """The odds of each damage from 0, for an attack that has `hits` so far."""
    bonus = house_rules.hit_face(rules, total)
    to_come = _hit_odds(rules, free if bonus else 0, MAX_DAMAGE)
    dealt = [house_rules.damage_with_hits(total - THRESHOLD, hits + n) for n in range(len(to_come))]
    odds = np.bincount(np.minimum(dealt, MAX_DAMAGE), to_come, MAX_DAMAGE + 1)
    return odds.astype(np.float64)


@cache
def attack_odds(rules: Rules) -> Floats:
    """`damage_odds` for each total above the threshold."""
    return np.array([damage_odds(rules, total) for total in range(THRESHOLD + 1, MAX_TOTAL + 1)])


def strike(rules: Rules, rivals: Integers, target: Integers, damage: Integers) -> Integers:
    """The rivals' lives, in order of play along the last axis, after an attack on one of them."""
    places, target = np.arange(rivals.shape[-1]), target[..., None]
    if rules.overflow_carry:
        before_target = (rivals * (places < target)).sum(axis=-1, keepdims=True)
        round_the_table = (places < target) * rivals.sum(axis=-1, keepdims=True)
        absorbed = rivals.cumsum(axis=-1) - rivals - before_target + round_the_table
        reaching = np.maximum(damage[..., None] - absorbed, 0)
    else:
        reaching = damage[..., None] * (places == target)
    left: Integers = np.maximum(rivals - reaching, 0)
    return left
