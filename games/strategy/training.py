"""Trains the network, from a seed, on games that its own advice plays."""

from collections import deque
from collections.abc import Iterable, Iterator
from functools import partial

import numpy as np

from games.rules.options import Rules
from games.strategy import self_play, tables
from games.strategy.damage import MAX_LIFE
from games.strategy.keeping import Integers
from games.strategy.network import (
    MOST_PLAYERS,
    Network,
    Singles,
    activate,
    estimate,
    inputs,
    shares,
)

SEED = 0
WIDTH = 48
# Under `choose` the error soon stops falling, and corrections are noisier.
ROUNDS = {"next": 60, "choose": 30}
FADING = {"next": 0.95, "choose": 0.85}  # later corrections bring news from further on, and noise
GAMES = 240  # in a round
TURNS = 24  # of each game
REMEMBERED_ROUNDS = 4
STEPS = 150  # in a round
BATCH = 48  # positions of each size in a step
LEARNING_RATE = 0.004

_Lessons = dict[int, tuple[Singles, Singles]]  # by players: the inputs, and the chances to learn


def train_all() -> Iterator[tuple[Rules, Network]]:
    """Each network starts from the one before it, since the house rules change little."""
    for targeting, rounds in ROUNDS.items():
        rule_sets = [rules for rules in tables.ALL_RULES if rules.targeting == targeting]
        network = train(rule_sets[0], untrained(), rounds // 2)
        for rules in rule_sets:
            network = train(rules, network, rounds)
            yield rules, network


def untrained() -> Network:
    random = np.random.RandomState(SEED)  # unlike Generator, the same in every NumPy
    traits = inputs(np.ones((1, MOST_PLAYERS), np.int64)).shape[-1]
    shapes = [(traits, WIDTH), (WIDTH, WIDTH), (WIDTH, 1)]
    return Network(*(random.normal(0, 0.5 / s[0] ** 0.5, s).astype(np.float32) for s in shapes))


def train(rules: Rules, start: Network, rounds: int) -> Network:
    """Each round plays some games, and then moves the estimates towards their corrected values."""
    random = np.random.RandomState([SEED, rounds, tables.ALL_RULES.index(rules)])
    network = Network(*(layer.copy() for layer in start))
    optimisers = [_Soap(layer) for layer in network]
    recent: deque[_Lessons] = deque(maxlen=REMEMBERED_ROUNDS)
    for done in range(rounds):
        recent.append(_lessons(rules, network, random))
        lessons = _joined(lesson for each in recent for lesson in each.values())
        for step in range(STEPS):
            rate = LEARNING_RATE * (1 - (done + step / STEPS) / rounds)
            batch = []
            for traits, wanted in lessons.values():
                drawn = random.randint(len(traits), size=BATCH)
                batch.append((traits[drawn], wanted[drawn]))
            for optimiser, gradient in zip(optimisers, gradients(network, batch), strict=True):
                optimiser.step(gradient, rate)
    return network


def _starting_lives(rules: Rules, random: np.random.RandomState) -> Integers:
    """Tables of every size, from fresh to nearly finished and from even to lopsided."""
    fewest = tables.most_solved(rules) + 1
    # The largest thrice as often: no game comes down to it from a larger one.
    players = np.minimum(random.randint(fewest, MOST_PLAYERS + 3, (GAMES, 1)), MOST_PLAYERS)
    most = np.minimum(random.randint(4, 60, (GAMES, 1)), MAX_LIFE)
    least = 1 + most * random.random_sample((GAMES, 1)) ** 6 * 0.8
    lives = random.uniform(least, most + 1, (GAMES, MOST_PLAYERS)).astype(np.int64)
    seated: Integers = lives * (np.arange(MOST_PLAYERS) < players)
    return seated


def _lessons(rules: Rules, network: Network, random: np.random.RandomState) -> _Lessons:
    lives = _starting_lives(rules, random)
    played = self_play.play(rules, partial(estimate, network), lives, random, TURNS)
    wanted = self_play.corrected(played, lives.shape, FADING[rules.targeting])
    pairs = zip(played, wanted, strict=True)
    return _joined((inputs(turns.lives), chances.astype(np.float32)) for turns, chances in pairs)


def _joined(lessons: Iterable[tuple[Singles, Singles]]) -> _Lessons:
    by_players: dict[int, list[tuple[Singles, Singles]]] = {}
    for lesson in lessons:
        by_players.setdefault(lesson[1].shape[1], []).append(lesson)
    return {
        players: (np.concatenate([x for x, _ in alike]), np.concatenate([y for _, y in alike]))
        for players, alike in by_players.items()
    }


def gradients(network: Network, batch: list[tuple[Singles, Singles]]) -> list[Singles]:
    """Of the batch's cross-entropy, for each layer."""
    traits = np.concatenate([each.reshape(-1, each.shape[-1]) for each, _ in batch])
    first = activate(first_sums := traits @ network.first)
    second = activate(second_sums := first @ network.second)
    outputs = np.split(second @ network.last, np.cumsum([wanted.size for _, wanted in batch]))
    errors = [
        (shares(each, output.reshape(wanted.shape)) - wanted).reshape(-1, 1)
        for output, (each, wanted) in zip(outputs, batch, strict=False)
    ]
    by_last = np.concatenate(errors).astype(np.float32)
    by_second = by_last * network.last.T * _slope(second_sums)
    by_first = by_second @ network.second.T * _slope(first_sums)
    return [traits.T @ by_first, first.T @ by_second, second.T @ by_last]


def _slope(sums: Singles) -> Singles:
    """The derivative of `activate`."""
    tanh = np.tanh(sums)
    slope: Singles = (1 + tanh) * (1 + sums * (1 - tanh))
    return slope


class _Soap:
    """The SOAP optimiser for one layer: Adam, along the principal axes of the layer's gradients."""

    MOMENTUM = 0.9
    MEMORY = 0.99
    STEPS_PER_TURN = 20  # of the axes

    def __init__(self, weights: Singles):
        self._weights, self._steps = weights, 0
        self._mean, self._square = np.zeros((2, *weights.shape))
        self._spreads = [np.zeros((size, size)) for size in weights.shape]

    def step(self, gradient: Singles, rate: float) -> None:
        for spread, side in zip(self._spreads, (gradient, gradient.T), strict=True):
            spread += (1 - self.MEMORY) * (side @ side.T - spread)
        if self._steps % self.STEPS_PER_TURN == 0:
            self._axes = [np.linalg.eigh(spread).eigenvectors for spread in self._spreads]
        self._steps += 1
        left, right = self._axes
        self._mean += (1 - self.MOMENTUM) * (gradient - self._mean)
        self._square += (1 - self.MEMORY) * ((left.T @ gradient @ right) ** 2 - self._square)
        scale = np.sqrt(self._square / (1 - self.MEMORY**self._steps)) + 1e-8
        change = np.clip(left.T @ self._mean @ right / scale, -1, 1)
        self._weights -= rate * left @ change @ right.T
