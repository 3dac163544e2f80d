"""One player's chance of winning after each thing that they could do in their turn."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from games.rules import attack
from games.rules.options import Options, Rules
from games.rules.state import DICE, THRESHOLD, State, Turn
from games.strategy.chances import chances_in_order
from games.strategy.damage import SHORTFALLS, attack_odds, damage_odds, strike
from games.strategy.keeping import Floats, solve_turn

# Among more rivals than this, only the strongest is weighed as a target.
MAX_TARGETS = 7


class Outlook:
    def __init__(self, state: State, seat: int):
        self._rules = state.rules
        self._own = state.lives[seat]
        self._seats = list(state.living_after(seat))
        self._rivals = np.array([state.lives[rival] for rival in self._seats])
        self._has_choice = bool(attack.targets(state, seat))
        self._targets = self._worth_weighing()
        short, by_target = self._chances(self._targets, attack_odds(self._rules))
        self._best_targets: list[int] = by_target.argmax(axis=1).tolist()
        self._worth = solve_turn(np.concatenate([short, by_target.max(axis=1)]))

    def keeping(self, faces: Sequence[int]) -> float:
        """After keeping these dice and throwing the rest, or standing if they are all six."""
        return self.holding(len(faces), sum(faces))

    def holding(self, dice: int, pips: int) -> float:
        """`keeping`, by the number of dice and their sum."""
        return self._worth.item(dice, pips)

    def best_target(self, total: int) -> int | None:
        """None where this total offers no choice."""
        if total <= THRESHOLD or not self._has_choice:
            return None
        return self._seats[self._targets[self._best_targets[total - THRESHOLD - 1]]]

    def attacking(self, total: int, target: int, hits: int = 0, free: int = DICE) -> float:
        odds = damage_odds(self._rules, total, hits, free)
        return float(self._chances([self._seats.index(target)], odds[None])[1].item())

    def _worth_weighing(self) -> list[int]:
        """Targets, by their place among the rivals."""
        if not self._has_choice:
            return [0]
        if len(self._rivals) > MAX_TARGETS:
            return [int(self._rivals.argmax())]
        return list(range(len(self._rivals)))

    def _chances(self, targets: list[int], odds: Floats) -> tuple[Floats, Floats]:
        """After each shortfall, and after each attack in `odds` on each of the targets."""
        damages = np.flatnonzero(odds.any(axis=0))
        struck = strike(self._rules, self._rivals, np.array(targets), damages[:, None])
        shortfalls = len(SHORTFALLS)
        # One row for each outcome, in the next turn's order of play: this player comes last.
        lives = np.full((shortfalls + len(damages) * len(targets), len(self._seats) + 1), self._own)
        lives[:shortfalls, :-1] = self._rivals
        lives[:shortfalls, -1] = np.maximum(self._own - SHORTFALLS, 0)
        lives[shortfalls:, :-1] = struck.reshape(-1, len(self._seats))
        chances = chances_in_order(self._rules, lives)[:, -1]
        by_damage = chances[shortfalls:].reshape(len(damages), len(targets))
        return chances[:shortfalls], np.einsum("ad,dt->at", odds[:, damages], by_damage)


def outlook(state: State, turn: Turn) -> Outlook:
    return _outlook(state.rules, state.lives, turn.seat)


@lru_cache(maxsize=256)  # a turn asks for the same one at each throw
def _outlook(rules: Rules, lives: tuple[int, ...], seat: int) -> Outlook:
    return Outlook(State(options=Options(rules=rules), lives=lives), seat)
