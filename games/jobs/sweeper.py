"""The thread in each server process that sweeps."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from django.utils import timezone

from games.jobs import sweep
from games.play.announce import Notice, notices
from spyn_api.server.loops import Loop

# Changes made in this process wake the thread; those made elsewhere wait for the next look.
LOOK_EVERY = 1.0
CLEAN_EVERY = 60.0
WHILE_LOCKED = 0.02


class Sweeper:
    def __init__(self) -> None:
        self.loop = Loop("sweep", self._pass)
        self._next_clean = 0.0

    def notice(self, notice: Notice) -> None:
        if notice.due_at and (notice.due_at - timezone.now()).total_seconds() < LOOK_EVERY:
            self.loop.wake()

    def _pass(self) -> float:
        """Returns the seconds until the next pass."""
        if time.monotonic() >= self._next_clean:
            more = sweep.remove_expired_keys()
            self._next_clean = time.monotonic() + (0 if more else CLEAN_EVERY)
        pause = LOOK_EVERY
        for game_id, due_at in sweep.soonest() if sweep.any_due_within(pause) else ():
            early = (due_at - timezone.now()).total_seconds()
            if early > 0:
                return min(pause, early)
            began = time.monotonic()
            pause = min(pause, 0 if sweep.sweep_game(game_id) else WHILE_LOCKED)
            # Resting as long as it worked leaves requests half the process, however many bots play.
            if self.loop.stopping.wait(min(time.monotonic() - began, WHILE_LOCKED)):
                break
        return pause


@asynccontextmanager
async def sweeping() -> AsyncIterator[None]:
    sweeper = Sweeper()
    with notices.subscribed(sweeper.notice, local=True):
        async with sweeper.loop.running():
            yield
