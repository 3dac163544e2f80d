"""The thread in each server process that sweeps."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from django.utils import timezone

from games.jobs import sweep
from games.jobs.sweep import LOOK_EVERY
from games.play.announce import Notice, notices
from spyn_api.server.loops import Loop

WHILE_LOCKED = 0.02


def _pass() -> float:
    """Returns the seconds until the next pass."""
    pause = LOOK_EVERY
    for game_id, due_at in sweep.soonest() if sweep.any_due_within(pause) else ():
        early = (due_at - timezone.now()).total_seconds()
        if early > 0:
            return min(pause, early)
        began = time.monotonic()
        pause = min(pause, 0 if sweep.sweep_game(game_id) else WHILE_LOCKED)
        # Resting as long as it worked leaves requests half the process, however many bots play.
        if _loop.stopping.wait(min(time.monotonic() - began, WHILE_LOCKED)):
            break
    return pause


_loop = Loop("sweep", _pass)


def _hear(notice: Notice) -> None:
    if notice.due_at and (notice.due_at - timezone.now()).total_seconds() < LOOK_EVERY:
        _loop.wake()


@asynccontextmanager
async def sweeping() -> AsyncIterator[None]:
    with notices.subscribed(_hear, local=True):
        async with _loop.running():
            yield
