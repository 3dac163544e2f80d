"""Compares the chances that advice gives with who really won, among perfect bots. Seeded."""

import argparse

import numpy as np

from benchmarks.bot_games import Z_95, play, rules_name
from benchmarks.harness import running
from games.rules.options import Rules
from games.strategy.chances import chances_by_seat
from games.strategy.keeping import Floats

EDGES = [0, 0.1, 0.2, 0.3, 0.4, 0.6, 0.8, 1]
RULES = [
    Rules(),
    Rules(hit_faces=True, bonus_chaining=True, overflow_carry=True),
    Rules(targeting="choose"),
]


def tally(rules: Rules, players: int, game: int) -> Floats:
    """For each band of chance: the estimates that one game gave, their sum, and those that won."""
    played = play(rules, ["perfect"] * players, f"estimate {game}")
    chances, won = [], []
    for state in played.turn_starts:
        if state.turn and state.living_count > 2:
            alive = np.flatnonzero(state.lives)
            chances += list(chances_by_seat(rules, state.lives, state.turn.seat)[alive])
            won += list(1.0 * (alive == played.winner))
    return np.array([np.histogram(chances, EDGES, weights=by)[0] for by in (None, chances, won)])


def report(rules: Rules, players: int, games: int) -> None:
    counts, estimated, won = np.stack([tally(rules, players, n) for n in range(games)], axis=1)
    miss = np.abs(estimated.sum(axis=0) - won.sum(axis=0)).sum() / counts.sum()
    print(f"\n{rules_name(rules)}, {players} players: off by {100 * miss:.1f} points on average")
    for band in np.flatnonzero(counts.sum(axis=0)):
        count = counts[:, band].sum()
        share = won[:, band].sum() / count
        # The positions of one game share its outcome, so the error is reckoned by games.
        reach = Z_95 * np.linalg.norm(won[:, band] - share * counts[:, band]) / count
        print(
            f"  {EDGES[band]:4.0%} to {EDGES[band + 1]:4.0%}: {count:7,.0f} estimates, "
            f"mean {estimated[:, band].sum() / count:5.1%}, won {share:5.1%} ± {100 * reach:.1f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=running.count, default=400, help="for each table")
    games = parser.parse_args().games
    for rules in RULES:
        for players in (3, 6):
            report(rules, players, games)


if __name__ == "__main__":
    main()
