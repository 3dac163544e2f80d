"""The thread in each server process that sweeps."""

import asyncio
import logging
import threading
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from django.db import InterfaceError, OperationalError, close_old_connections
from django.utils import timezone

from games.jobs import sweep
from games.play.announce import Notice, local_listeners

# Changes made in this process wake the thread; those made elsewhere wait for the next look.
LOOK_EVERY = 1.0
CLEAN_EVERY = 60.0
WHILE_LOCKED = 0.02

logger = logging.getLogger(__name__)


class Sweeper(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="sweep", daemon=True)
        self._woken = threading.Event()
        self._stopping = threading.Event()
        self._next_clean = 0.0

    def notice(self, notice: Notice) -> None:
        if notice.due_at and (notice.due_at - timezone.now()).total_seconds() < LOOK_EVERY:
            self._woken.set()

    def stop(self) -> None:
        """Lets the game in hand finish."""
        self._stopping.set()
        self._woken.set()
        self.join(1)

    def run(self) -> None:
        while not self._stopping.is_set():
            self._woken.clear()
            pause = LOOK_EVERY
            try:
                pause = self._pass()
            except (OperationalError, InterfaceError) as error:
                logger.warning("The sweep can't reach the database: %s", error)
            except Exception:
                logger.exception("The sweep failed.")
            finally:
                close_old_connections()
            self._woken.wait(pause)

    def _pass(self) -> float:
        """Returns the seconds until the next pass."""
        if time.monotonic() >= self._next_clean:
            more = sweep.remove_expired_keys()
            self._next_clean = time.monotonic() + (0 if more else CLEAN_EVERY)
        pause = LOOK_EVERY
        for game_id, due_at in sweep.soonest():
            early = (due_at - timezone.now()).total_seconds()
            if early > 0:
                return min(pause, early)
            began = time.monotonic()
            pause = min(pause, 0 if sweep.sweep_game(game_id) else WHILE_LOCKED)
            # Resting as long as it worked leaves requests half the process, however many bots play.
            if self._stopping.wait(min(time.monotonic() - began, WHILE_LOCKED)):
                break
        return pause


@asynccontextmanager
async def sweeping() -> AsyncIterator[None]:
    sweeper = Sweeper()
    local_listeners.append(sweeper.notice)
    sweeper.start()
    try:
        yield
    finally:
        local_listeners.remove(sweeper.notice)
        await asyncio.to_thread(sweeper.stop)
