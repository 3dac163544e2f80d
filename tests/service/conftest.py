import random
from contextlib import contextmanager

import numpy as np
import pytest
import time_machine
from django.db import transaction
from django.utils import timezone

pytest.register_assert_rewrite("tests.service.checks", "tests.service.actions")

from games.matchmaking import matcher  # noqa: E402
from games.play import new_game  # noqa: E402
from tests.service import checks, registry  # noqa: E402
from tests.service.world import World  # noqa: E402

registry.load()


@pytest.fixture
def new_world(nobody, monkeypatch):
    """Makes worlds in this process. Each has the same dice and lots, and leaves nothing stored."""
    nobody.http.event_hooks["response"].append(checks.no_server_error)
    seeded = np.random.default_rng

    @contextmanager
    def make():
        chance = random.Random(0)
        monkeypatch.setattr(new_game.secrets, "token_bytes", chance.randbytes)
        monkeypatch.setattr(matcher, "_CHANCE", chance)
        monkeypatch.setattr(np.random, "default_rng", lambda seed=0: seeded(seed))
        with transaction.atomic(), time_machine.travel(timezone.now()) as clock:
            world = World(nobody.http, clock)
            with world.hearing_errors():
                yield world
            transaction.set_rollback(True)

    return make
