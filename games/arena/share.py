"""A share of games won, and how far luck could have moved it."""

from dataclasses import dataclass
from math import sqrt

Z_95 = 1.96


@dataclass(frozen=True)
class Share:
    wins: int
    games: int

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%."""
        games = self.games + Z_95**2
        middle = (self.wins + Z_95**2 / 2) / games
        reach = Z_95 / games * sqrt(self.wins * (1 - self.wins / self.games) + Z_95**2 / 4)
        return max(middle - reach, 0), middle + reach  # rounding can take it below

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.wins / self.games:.1%} ({low:.1%} to {high:.1%})"
