"""The estimate for more than eight players: each one's chance is their share of all the strength.

The logarithm of a strength is a weighted sum of three traits. `crowd_fit` finds the weights.
"""

import numpy as np

from games.strategy.keeping import Floats, Integers


def traits(lives: Integers) -> tuple[list[Floats], Floats]:
    """Each player's traits, and how few are alive in each row: 1 for three, towards 0 for more.

    A row of `lives` is in order of play, from the player about to roll.
    """
    place = (lives > 0).cumsum(axis=1, dtype=np.int32)
    living = place[:, -1:]
    # A later turn means later damage, and whoever rolls now is past this round's attack.
    # Both matter more as life runs short.
    urgency = np.sqrt(living / lives.sum(axis=1, keepdims=True))
    each = [np.sqrt(lives), place * (urgency / living), (place == 1) * urgency]
    return each, np.sqrt(3 / living)


def estimate(weights: Floats, lives: Integers) -> Floats:
    """`weights` has a row for each trait: its weight among three, and in an endless crowd."""
    each, fewness = traits(lives)
    weighed = fewness * weights[:, 0] + (1 - fewness) * weights[:, 1]
    # In place: with a thousand players, each new array costs as much as the arithmetic.
    strength = np.zeros(lives.shape)
    for at, trait in enumerate(each):
        strength += np.multiply(trait, weighed[:, at, None], out=trait)
    np.exp(strength, out=strength)
    strength *= lives > 0
    strength /= strength.sum(axis=1, keepdims=True)
    return strength
