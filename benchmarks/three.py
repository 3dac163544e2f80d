"""Compares the tables for three with the true chances when everyone follows the advice.

Those are worked out for every position, with no sampling. They differ from the tables by rounding,
and where a table mixes replies that go round in a circle while advice names just one.
"""

import numpy as np

from benchmarks.bot_games import rules_name
from games.rules.options import Rules
from games.strategy import tables, three
from games.strategy.keeping import Floats, total_odds


def following_advice(rules: Rules) -> Floats:
    table, true = tables.load_three(rules), tables.duels_among_three(rules)
    for cycles in three.cycles_by_life():
        positions = three.turned(cycles)
        odds = total_odds(three.outcomes(rules, table, positions)[..., 0])
        true[three.cells(positions)] = three.played(odds, three.outcomes(rules, true, positions))
    return true


def main() -> None:
    for rules in tables.THREE_RULES:
        gaps = np.abs(following_advice(rules) - tables.load_three(rules))[1:, 1:, 1:].max(axis=-1)
        worst = [int(at) + 1 for at in np.unravel_index(gaps.argmax(), gaps.shape)]
        print(
            f"{rules_name(rules)}: off by {gaps.mean():.5f} on average and {gaps.max():.4f} at "
            f"worst, with lives {worst}; by over 0.001 in {(gaps > 0.001).sum()} of {gaps.size:,}"
        )


if __name__ == "__main__":
    main()
