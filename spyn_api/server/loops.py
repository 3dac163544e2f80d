"""Background work in each server process. An app adds its own in `services.py`."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager

from django.db import InterfaceError, OperationalError, close_old_connections

Service = Callable[[], AbstractAsyncContextManager[object]]

PAUSE_AFTER_AN_ERROR = 1.0

services: list[Service] = []
# Called on the event loop when the process is asked to stop, before its period of grace.
on_stop: list[Callable[[], object]] = []

logger = logging.getLogger(__name__)


class Loop:
    """A thread that calls `step` again and again. That returns the seconds until the next call."""

    def __init__(self, name: str, step: Callable[[], float]):
        self.stopping = threading.Event()
        self._name, self._step = name, step
        self._woken = threading.Event()

    def wake(self) -> None:
        """Ends the pause. It may be called on any thread."""
        if not self._woken.is_set():  # each move calls this, and setting takes a lock
            self._woken.set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self.stopping.clear()
        thread = threading.Thread(target=self._run, name=self._name, daemon=True)
        thread.start()
        try:
            yield
        finally:
            self.stopping.set()
            self.wake()
            await asyncio.to_thread(thread.join, 1)  # lets the step in hand finish

    def _run(self) -> None:
        while not self.stopping.is_set():
            self._woken.clear()
            pause = PAUSE_AFTER_AN_ERROR
            try:
                pause = self._step()
            except (OperationalError, InterfaceError) as error:
                logger.warning("The %s loop can't reach the database: %s", self._name, error)
            except Exception:
                logger.exception("The %s loop failed.", self._name)
            finally:
                close_old_connections()
            self._woken.wait(pause)
