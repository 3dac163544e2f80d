"""The solver's results, as they ship with the package."""

from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path
from typing import get_args

import numpy as np

from games.rules.options import Rules, Targeting
from games.strategy.damage import MAX_LIFE
from games.strategy.keeping import Floats, Integers
from games.strategy.network import Network

FOLDER = Path(__file__).parent / "data"

# With one rival there is no target to choose and nobody to carry damage on to.
DUEL_RULES = [Rules(), Rules(hit_faces=True), Rules(hit_faces=True, bonus_chaining=True)]
ALL_RULES = [
    replace(rules, targeting=targeting, overflow_carry=carry)
    for rules, targeting, carry in product(DUEL_RULES, get_args(Targeting), (False, True))
]
THREE_RULES = [rules for rules in ALL_RULES if rules.targeting == "next"]

# A position of three is stored as two logarithms, of each rival's chance over that of the player
# about to roll, in whole steps. The chances then add up to 1, and small ones keep their precision.
STEPS_PER_UNIT = 4096


def most_solved(rules: Rules) -> int:
    """How many living players the tables cover."""
    return 3 if rules.targeting == "next" else 2


def _bonus_name(rules: Rules) -> str:
    return "chaining" if rules.bonus_chaining else "hit_faces" if rules.hit_faces else "plain"


def duel_file(rules: Rules) -> str:
    return f"duel-{_bonus_name(rules)}.csv"


def three_file(rules: Rules) -> str:
    carry = "-carry" if rules.overflow_carry else ""
    return f"three-{_bonus_name(rules)}{carry}.npz"


def _full_name(rules: Rules) -> str:
    carry = "-carry" if rules.overflow_carry else ""
    return f"{_bonus_name(rules)}-{rules.targeting}{carry}"


def network_file(rules: Rules) -> str:
    return f"network-{_full_name(rules)}.npz"


def weights_file(rules: Rules) -> str:
    return f"weights-{_full_name(rules)}.csv"


@cache
def load(name: str) -> Floats:
    table = np.loadtxt(FOLDER / name, delimiter=",")
    table.flags.writeable = False
    return table


def to_steps(chances: Floats) -> Integers:
    logarithms = np.log(chances[..., 1:] / chances[..., :1])
    steps: Integers = np.rint(logarithms * STEPS_PER_UNIT).astype(np.int64)
    return steps


def from_steps(steps: Integers) -> Floats:
    ratios = np.exp(np.insert(steps, 0, 0, axis=-1) / STEPS_PER_UNIT)
    chances: Floats = ratios / ratios.sum(axis=-1, keepdims=True)
    return chances


def duels_among_three(rules: Rules) -> Floats:
    """A table for three in which only the positions with somebody out are filled."""
    wins = load(duel_file(rules))
    table = np.zeros((MAX_LIFE + 1, MAX_LIFE + 1, MAX_LIFE + 1, 3))
    duels = np.stack([wins, 1 - wins], axis=-1)
    table[0, :, :, 1:] = duels
    table[:, 0, :, ::2] = duels
    table[:, :, 0, :2] = duels
    return table


def save_three(rules: Rules, table: Floats) -> None:
    # Neighbouring positions are alike, so their differences compress far better than they do.
    steps = to_steps(table[1:, 1:, 1:]).transpose(3, 0, 1, 2)
    for axis in (1, 2, 3):
        steps = np.diff(steps, axis=axis, prepend=0)
    differences = steps.astype("<i2", order="C", casting="same_value")
    np.savez_compressed(FOLDER / three_file(rules), differences=differences)


@cache
def load_three(rules: Rules) -> Floats:
    """By three lives in order of play, each from 0: the chances, with the first about to roll."""
    with np.load(FOLDER / three_file(rules)) as file:
        steps = file["differences"].cumsum(axis=1).cumsum(axis=2).cumsum(axis=3)
    table = duels_among_three(rules)
    table[1:, 1:, 1:] = from_steps(steps.transpose(1, 2, 3, 0))
    table.flags.writeable = False
    return table


def save_network(rules: Rules, network: Network) -> None:
    np.savez(FOLDER / network_file(rules), **network._asdict())


@cache
def load_network(rules: Rules) -> Network:
    with np.load(FOLDER / network_file(rules)) as file:
        return Network(**file)
