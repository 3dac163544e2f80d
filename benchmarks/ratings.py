"""How soon rating and skill put simulated players in their true order, and what ratings predict."""

import argparse
from itertools import pairwise

import numpy as np

from benchmarks.harness import report
from benchmarks.harness.running import count
from benchmarks.simulated_players import (
    ALL_COMERS,
    PLAYERS,
    REGULARS,
    Season,
    duels,
    log_loss,
    season,
)
from games.ratings.rating import BETA, PROVISIONAL_GAMES, Estimate, rate
from games.ratings.skill import RECENT_DUELS
from games.strategy.keeping import Floats

MARKS = (10, 50, 100, 200)
BANDS = (0.5, 0.55, 0.6, 0.7, 0.8, 1)


def ratings_through(played: Season) -> tuple[Floats, Floats]:
    """By the server's own arithmetic: each mean after each duel, and the chance given before."""
    means, chances = np.zeros((2, *played.won.shape))
    for club in range(played.won.shape[1]):
        now = [Estimate()] * PLAYERS
        for number, won in enumerate(played.won[:, club]):
            for winner in np.flatnonzero(won):
                loser = played.rivals[number, club, winner]
                chance = _chance(now[winner], now[loser])
                chances[number, club, [winner, loser]] = chance, 1 - chance
                now[winner], now[loser] = rate([now[winner], now[loser]])
            means[number, club] = [estimate.mean for estimate in now]
    return means, chances


def _chance(one: Estimate, other: Estimate) -> float:
    """The model's own. openskill's `predict_win` uses a normal curve, which it doesn't fit by."""
    scale = np.sqrt(one.deviation**2 + other.deviation**2 + 2 * BETA**2)
    return float(1 / (1 + np.exp((other.mean - one.mean) / scale)))


def _agreement(weakness: Floats) -> float:
    """Spearman's correlation with the true order, as the mean over the clubs."""
    ranks = weakness.argsort(axis=-1).argsort(axis=-1)
    return float(np.mean([np.corrcoef(club, np.arange(PLAYERS))[0, 1] for club in ranks]))


def _club_report(name: str, worst: float, clubs: int) -> str:
    chance = np.random.default_rng(1)  # not the seed that chose the parameters
    carelessness = np.linspace(0, worst, PLAYERS)
    played = season(np.broadcast_to(carelessness, (MARKS[-1], clubs, PLAYERS)), chance)
    means, chances = ratings_through(played)
    by_rating = {mark: _agreement(-means[mark - 1]) for mark in MARKS}
    by_skill = {
        mark: _agreement(played.giveaways[:mark][-RECENT_DUELS:].mean(axis=0)) for mark in MARKS
    }
    gap = duels(np.tile([0, worst], (20_000, 1)), chance)[0][:, 0].mean()
    said, won = chances[PROVISIONAL_GAMES:], played.won[PROVISIONAL_GAMES:]
    bands = []
    for low, high in pairwise(BANDS):
        if (within := (low < said) & (said <= high)).any():
            shares = (f"{values[within].mean():.1%}" for values in (said, won))
            bands.append([f"{low:.0%} to {high:.0%}", f"{within.sum():,}", *shares])
    orders = ([str(m), f"{by_rating[m]:.2f}", f"{by_skill[m]:.2f}"] for m in MARKS)
    return "\n\n".join(
        [
            f"{name}: {clubs} clubs of {PLAYERS}. The best wins {gap:.0%} against the worst.",
            report.table(["duels each", "by rating", "by skill"], orders),
            "Skill after 10 duels is as good as the rating after 100: "
            f"{report.verdict(by_skill[10] >= by_rating[100])}.",
            report.table(["favourite's chance", "duels", "predicted", "won"], bands),
            f"The favourite won {won[said > 0.5].mean():.1%}, and the truly better player "
            f"{played.won[played.rivals > np.arange(PLAYERS)].mean():.1%}. "
            f"Log loss {log_loss(said, won).mean():.4f} bits, where a coin scores 1.",
        ]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clubs", type=count, default=20, help="of each kind")
    clubs = parser.parse_args().clubs
    for name, worst in (("Regulars", REGULARS), ("All comers", ALL_COMERS)):
        print(_club_report(name, worst, clubs), end="\n\n")


if __name__ == "__main__":
    main()
