"""Fits the crowd's weights to seeded games, played a whole turn at a time.

In them everyone plays for the highest total and, given the choice, mostly hits the strongest.
Where three players are solved, a game ends once three are left, with the table's chances.
"""

import numpy as np
from numpy.typing import NDArray

from games.rules.options import Rules
from games.rules.state import DICE, MIN_TOTAL, SIDES, THRESHOLD
from games.strategy import tables
from games.strategy.chances import solved_chances
from games.strategy.crowd import traits
from games.strategy.damage import attack_odds, strike
from games.strategy.keeping import TOTALS, Floats, Integers, total_odds

GAMES_BY_PLAYERS = {3: 6000, 4: 3000, 6: 3000, 12: 1000, 32: 300}
POSITIONS_PER_GAME = 3
NEWTON_STEPS = 7
STRAY_ATTACKS = 1 / 3  # people don't always hit the strongest

_Sample = tuple[Floats, Integers, Floats]  # each player's terms, life and share of the win


def fit_weights(rules: Rules) -> Floats:
    """The weights under which the winners of those games were likeliest."""
    random = np.random.RandomState(0)  # unlike Generator, the same in every NumPy
    samples = []
    for players, games in GAMES_BY_PLAYERS.items():
        if players <= tables.most_solved(rules):
            continue
        lives, wins = _play(rules, players, games, random)
        each, fewness = traits(lives)
        terms = np.stack([trait * by for trait in each for by in (fewness, 1 - fewness)], axis=-1)
        samples.append((terms, lives, wins))
    # Neither life nor a later turn may count against a player, or advice would be to shed them.
    free = np.ones(terms.shape[-1], dtype=bool)
    while (weights := _likeliest(samples, free)).min() < 0:
        free[weights.argmin()] = False
    return weights.reshape(-1, 2)


def _likeliest(samples: list[_Sample], free: NDArray[np.bool]) -> Floats:
    """By Newton's method, with the weights that aren't `free` held at 0."""
    weights = np.zeros(len(free))
    for _ in range(NEWTON_STEPS):
        slopes, curvatures = zip(*(_derivatives(weights, *s) for s in samples), strict=True)
        slope, curvature = np.sum(slopes, axis=0), np.sum(curvatures, axis=0)
        weights[free] += np.linalg.solve(curvature[np.ix_(free, free)], slope[free])
    return weights


def _derivatives(
    weights: Floats, terms: Floats, lives: Integers, wins: Floats
) -> tuple[Floats, Floats]:
    strength = np.exp(terms @ weights) * (lives > 0)
    shares = strength / strength.sum(axis=1, keepdims=True)
    expected = np.einsum("gp,gpt->gt", shares, terms)
    slope = np.einsum("gp,gpt->t", wins - shares, terms)
    flat = terms.reshape(-1, len(weights))
    return slope, (flat.T * shares.ravel()) @ flat - expected.T @ expected


def _outcome_odds(rules: Rules) -> Floats:
    """Of a turn's outcomes, from the largest shortfall through none to the largest damage."""
    short, over = np.split(total_odds(TOTALS), [THRESHOLD - MIN_TOTAL + 1])
    return np.concatenate([short, (over @ attack_odds(rules))[1:]])


def _play(
    rules: Rules, players: int, games: int, random: np.random.RandomState
) -> tuple[Integers, Floats]:
    """Positions that the tables don't cover, and the share of the win that each place then got."""
    odds, solved = _outcome_odds(rules), tables.most_solved(rules)
    last = 3 if solved == 3 else 1
    lives = random.randint(1, SIDES + 1, (games, players, DICE)).sum(axis=-1)
    wins = np.zeros(lives.shape)  # by seat, whereas `lives` turns with the play
    seen, game_numbers, turn_numbers = [], [], []
    turn = 0
    while (living := (lives > 0).sum(axis=1)).max() > last:
        moving = np.flatnonzero((living > last) & (lives[:, 0] > 0))
        noted = moving[living[moving] > solved]
        seen.append(lives[noted].astype(np.int8))
        game_numbers.append(noted)
        turn_numbers.append(np.full(len(noted), turn))
        outcomes = random.choice(len(odds), len(moving), p=odds) - (THRESHOLD - MIN_TOTAL)
        lives[moving] = _settle(rules, lives[moving], outcomes, random)
        lives = np.roll(lives, -1, axis=1)
        turn += 1
        ended = moving[(lives[moving] > 0).sum(axis=1) <= last]
        wins[ended] = np.roll(solved_chances(rules, lives[ended]), turn, axis=1)
    turns = np.concatenate(turn_numbers)
    sample = random.choice(len(turns), games * POSITIONS_PER_GAME)
    seats = (turns[sample, None] + np.arange(players)) % players
    won = wins[np.concatenate(game_numbers)[sample, None], seats]
    return np.concatenate(seen)[sample].astype(np.int64), won


def _settle(
    rules: Rules, lives: Integers, outcomes: Integers, random: np.random.RandomState
) -> Integers:
    own, rivals = lives[:, 0], lives[:, 1:]
    target = (rivals > 0).argmax(axis=1)
    if rules.targeting == "choose":
        anyone = (random.random_sample(rivals.shape) * (rivals > 0)).argmax(axis=1)
        strays = random.random_sample(len(rivals)) < STRAY_ATTACKS
        target = np.where(strays, anyone, rivals.argmax(axis=1))
    rivals = strike(rules, rivals, target, np.maximum(outcomes, 0))
    return np.column_stack([np.clip(own + outcomes, 0, own), rivals])
