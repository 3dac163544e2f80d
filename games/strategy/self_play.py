"""Games in which everyone follows the advice, played many at once and a whole turn at a time.

A turn's *correction* is the mean of the chances that it can lead to, less the chances before it.
A position's estimate plus the corrections of all later turns averages to its true chances, however
wrong the estimate is. It varies far less than who won, since the dice's luck is left out.
"""

import sys
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from games.rules.options import Rules
from games.strategy import tables
from games.strategy.chances import Estimate, chances_in_order
from games.strategy.damage import MAX_LIFE, SHORTFALLS, attack_odds, strike
from games.strategy.keeping import Floats, Integers, total_odds


class Turns(NamedTuple):
    """One turn in each of several games. But for `games`, a row is by seat."""

    games: Integers  # their rows among the starting lives
    seats: Integers  # the living, in order of play
    lives: Integers
    chances: Floats
    corrections: Floats


def play(
    rules: Rules,
    estimate: Estimate,
    lives: Integers,
    random: np.random.RandomState,
    most_turns: int = sys.maxsize,
    advisers: Sequence[Estimate] = (),
) -> list[Turns]:
    """From these lives with seat 0 in turn, until a table covers those left. Earliest first.

    `advisers` has the estimate that each seat plays by, where that isn't `estimate` for all.
    """
    lives, played = lives.copy(), []
    width = lives.shape[1]
    in_turn = np.zeros(len(lives), np.int64)
    for _ in range(most_turns):
        living = (lives > 0).sum(axis=1)
        if living.max() <= tables.most_solved(rules):
            break
        for players in np.unique(living[living > tables.most_solved(rules)]):
            games = np.flatnonzero(living == players)
            order = (in_turn[games, None] + np.arange(width)) % width
            seats = order[lives[games[:, None], order] > 0].reshape(-1, players)
            before = lives[games[:, None], seats]
            chances = chances_in_order(rules, before, estimate)
            outcomes, odds, after = weigh_outcomes(rules, estimate, before)
            for adviser in set(advisers) - {estimate}:
                if (own := np.array([advisers[seat] is adviser for seat in seats[:, 0]])).any():
                    odds[own] = weigh_outcomes(rules, adviser, before[own])[1]
            expected = np.einsum("go,gop->gp", odds, after)
            played.append(Turns(games, seats, before, chances, expected - chances))
            lives[games[:, None], seats], in_turn[games] = (
                _drawn(outcomes, odds, random),
                seats[:, 1],
            )
    return played


def _drawn(outcomes: Integers, odds: Floats, random: np.random.RandomState) -> Integers:
    passed = odds.cumsum(axis=1)[:, :-1] < random.random_sample((len(odds), 1))
    drawn: Integers = outcomes[np.arange(len(odds)), passed.sum(axis=1)]
    return drawn


def weigh_outcomes(
    rules: Rules, estimate: Estimate, lives: Integers
) -> tuple[Integers, Floats, Floats]:
    """By game and outcome of the first player's turn: the lives, their odds, and the chances.

    This is the reckoning of `Outlook`, for many positions and for every player's chance.
    """
    games, players = lives.shape
    damages = np.flatnonzero(attack_odds(rules).any(axis=0))
    damage_odds = attack_odds(rules)[:, damages]
    targets = np.arange(players - 1 if rules.targeting == "choose" else 1)
    struck = strike(rules, lives[:, None, None, 1:], targets[:, None], damages[None])
    shortfalls = len(SHORTFALLS)
    outcomes = lives[:, None].repeat(shortfalls + len(targets) * len(damages), axis=1)
    outcomes[:, :shortfalls, 0] = np.maximum(lives[:, :1] - SHORTFALLS, 0)
    outcomes[:, shortfalls:, 1:] = struck.reshape(games, -1, players - 1)
    chances = _chances_after(rules, estimate, outcomes)

    own_by_damage = chances[:, shortfalls:, 0].reshape(games, len(targets), -1)
    by_target = np.einsum("ad,gtd->agt", damage_odds, own_by_damage)
    totals = total_odds(np.concatenate([chances[:, :shortfalls, 0].T, by_target.max(axis=2)]))
    aimed = totals[shortfalls:, :, None] * (by_target.argmax(axis=2)[..., None] == targets)
    attacks = np.einsum("agt,ad->gtd", aimed, damage_odds).reshape(games, -1)
    return outcomes, np.concatenate([totals[:shortfalls].T, attacks], axis=1), chances


def _chances_after(rules: Rules, estimate: Estimate, outcomes: Integers) -> Floats:
    """With the second player about to roll. Many outcomes are alike, and are estimated once."""
    rows = outcomes.reshape(-1, outcomes.shape[-1])
    numbers = rows @ (MAX_LIFE + 1) ** np.arange(rows.shape[1])
    _, distinct, copies = np.unique(numbers, return_index=True, return_inverse=True)
    chances = chances_in_order(rules, np.roll(rows[distinct], -1, axis=1), estimate)
    return np.roll(chances, 1, axis=1)[copies].reshape(outcomes.shape)


def corrected(played: list[Turns], shape: tuple[int, ...], fading: float = 1) -> list[Floats]:
    """The chances before each of these turns, plus the corrections from there on.

    `shape` is that of the starting lives. Each correction counts `fading` times the one before it.
    """
    to_come, results = np.zeros(shape), []
    for turns in reversed(played):
        cells = turns.games[:, None], turns.seats
        to_come[cells] = turns.corrections + fading * to_come[cells]
        results.append(turns.chances + to_come[cells])
    return results[::-1]
