"""Measures the network against games that its advice plays, and against the crowd's formula."""

import argparse
import time

import numpy as np

from benchmarks.bot_games import rules_name
from benchmarks.harness import report, running
from games.arena.share import Z_95
from games.rules.options import Rules
from games.rules.state import DICE, SIDES
from games.strategy import self_play, tables
from games.strategy.chances import shipped_estimate
from games.strategy.damage import MAX_LIFE
from games.strategy.keeping import Floats, Integers
from games.strategy.network import MOST_PLAYERS

SEED = 1  # training's is 0
# Positions of each size, and games from each. Under `choose` a game says less and costs more.
SAMPLES = {"next": (30, 40), "choose": (9, 80)}
CHUNK = 360  # games at once


def _rolled(count: int, players: int, random: np.random.RandomState) -> Integers:
    lives: Integers = random.randint(1, SIDES + 1, (count, players, DICE)).sum(axis=-1)
    return lives


def _positions(count: int, players: int, random: np.random.RandomState) -> Integers:
    """A third each of fresh tables, of any lives, and of lives up to 12."""
    shape = (-(-count // 3), players)
    kinds = [random.randint(1, most + 1, shape) for most in (MAX_LIFE, 12)]
    return np.concatenate([_rolled(*shape, random), *kinds])


def played_out(
    rules: Rules, lives: Integers, random: np.random.RandomState, only_seat: int | None = None
) -> Floats:
    """For a game from each row, a figure that averages to each seat's true chance.

    With `only_seat`, the other seats play by the crowd's formula.
    """
    players = lives.shape[1]
    network, formula = shipped_estimate(rules, players), shipped_estimate(rules, MOST_PLAYERS + 1)
    advisers = [network if only_seat in (None, seat) else formula for seat in range(players)]
    results = []
    for some in np.split(lives, range(CHUNK, len(lives), CHUNK)):
        played = self_play.play(rules, network, some, random, advisers=advisers)
        results.append(self_play.corrected(played, some.shape)[0])
    return np.concatenate(results)


def error_row(rules: Rules, sizes: range, scale: int) -> list[str]:
    """The network's error at each size, the formula's over all, and the noise where it is most."""
    count, games = SAMPLES[rules.targeting]
    network, formula, noises = [], [], []
    for players in sizes:
        random = np.random.RandomState([SEED, players])
        lives = _positions(count * scale, players, random)
        results = played_out(rules, lives.repeat(games, axis=0), random).reshape(-1, games, players)
        true = results.mean(axis=1)
        network.append(_mean_and_worst(shipped_estimate(rules, players)(lives) - true))
        formula.append((shipped_estimate(rules, MOST_PLAYERS + 1)(lives) - true).ravel())
        noises.append(100 * results.std(axis=1, ddof=1).mean() / games**0.5)
    overall = _mean_and_worst(np.concatenate(formula), digits=1)
    return [rules_name(rules), *network, overall, f"{max(noises):.2f}"]


def _mean_and_worst(errors: Floats, digits: int = 2) -> str:
    points = 100 * np.abs(errors)
    return f"{points.mean():.{digits}f}, {points.max():.{digits}f}"


def share_against_formula(rules: Rules, players: int, games: int) -> str:
    """The network takes each seat in turn, from the same lives."""
    random = np.random.RandomState([SEED, players])
    lives = _rolled(max(2, games // players), players, random)
    by_seat = [played_out(rules, lives, random, seat)[:, seat] for seat in range(players)]
    shares = 100 * np.mean(by_seat, axis=0)
    return f"{shares.mean():.2f} ± {Z_95 * shares.std(ddof=1) / len(shares) ** 0.5:.2f}"


def measure(targetings: list[str], most: int, scale: int) -> str:
    parts = [
        "Errors are in points, the mean and the worst, by the number alive. Noise is the standard "
        "error of one true chance. Shares are the percent won by one player with the network, "
        "among others with the formula."
    ]
    for targeting in targetings:
        rule_sets = [rules for rules in tables.ALL_RULES if rules.targeting == targeting]
        sizes = range(tables.most_solved(rule_sets[0]) + 1, most + 1)
        errors, shares = [], []
        for rules in rule_sets:
            running.progress(rules_name(rules))
            errors.append(error_row(rules, sizes, scale))
            won = [share_against_formula(rules, players, 240) for players in (4, 6)]
            shares.append([rules_name(rules), *won])
        parts += [
            report.table([f"`{targeting}`", *map(str, sizes), "Formula", "Noise"], errors),
            report.table(["Share", "of four (fair: 25)", "of six (fair: 16.67)"], shares),
        ]
    return "\n\n".join([*parts, f"CPU time: {time.process_time():.0f} s"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--targeting", nargs="+", choices=list(SAMPLES), default=list(SAMPLES))
    parser.add_argument(
        "--most", type=int, choices=range(4, MOST_PLAYERS + 1), default=MOST_PLAYERS, help="players"
    )
    parser.add_argument("--scale", type=running.count, default=1, help="times as many positions")
    arguments = parser.parse_args()
    running.print_report(lambda: measure(arguments.targeting, arguments.most, arguments.scale))


if __name__ == "__main__":
    main()
