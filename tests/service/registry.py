"""The actions and checks, which the files in `actions/` add by these decorators."""

import importlib
import pkgutil
from contextlib import suppress

from tests.service.world import NotNowError

ACTIONS = []  # each as many times as its weight
INVARIANTS = []
REFUSALS = {}


def action(weight=1, *, races=True):
    """For a function of the world that returns a `Call`, or None if it did all there was to do."""

    def add(function):
        function.races = races
        ACTIONS.extend([function] * weight)
        return function

    return add


def invariant(function):
    """For a function of the world that asserts what holds once the background work is done."""
    INVARIANTS.append(function)
    return function


def refusal(*codes):
    """For a function of a refused `Call` that says whether these codes are true of its caller."""

    def add(function):
        REFUSALS.update(dict.fromkeys(codes, function))
        return function

    return add


def next_action(world, *, racing=False):
    """Begins one that has something to act on, and returns it with its `Call`."""
    while True:
        chosen = world.chance.choice(ACTIONS)
        if chosen.races or not racing:
            with suppress(NotNowError):
                return chosen, chosen(world)


def load():
    package = importlib.import_module("tests.service.actions")
    for module in pkgutil.iter_modules(package.__path__):
        importlib.import_module(f"{package.__name__}.{module.name}")
