"""A process that answers requests: Uvicorn, taking connections in turn with the other workers."""

import asyncio
import logging
import mmap
import signal
import socket
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

import uvicorn
from django.conf import settings

from spyn_api.server import listener, loops, switching
from spyn_api.server.protocol import BoundedProtocol

GRACE_SECONDS = 5
KEEP_ALIVE_SECONDS = 130  # longer than Caddy's two minutes, so that a proxy closes first
SILENT_SECONDS = 0.5  # after which a worker loses its turn
IN_TURN_PER_TICK = 20  # in a flood of connections, waiting for each turn would be too slow

logger = logging.getLogger(__name__)


def configure() -> uvicorn.Config:
    BoundedProtocol.room.size = room = listener.make_room(settings.SPYN_MAX_CONNECTIONS)
    if room < settings.SPYN_MAX_CONNECTIONS:
        message = "The limit on open files (ulimit -Hn) leaves room for %d connections a worker."
        logger.warning(message, room)
    config = uvicorn.Config(
        "spyn_api.asgi:application",
        http=BoundedProtocol,
        ws="none",
        lifespan="on",
        workers=1,
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=GRACE_SECONDS,
    )
    config.load()
    return config


class Turns:
    """Whose turn it is to accept. Left to the kernel, one worker gets most lasting connections."""

    def __init__(self) -> None:
        seats, self._own = settings.SPYN_WORKERS, 0
        times = memoryview(mmap.mmap(-1, 16 * seats)).cast("d")  # shared by the forks
        self._seen, self._accepted = times[:seats], times[seats:]

    def seat(self, new: Any, others: Iterable[Any]) -> None:
        """In the parent, just before it forks."""
        free = {*range(len(self._seen))} - {other.seat for other in others}
        self._own = new.seat = min(free, default=0)

    def note(self, *, accepted: bool = False) -> None:
        (self._accepted if accepted else self._seen)[self._own] = time.monotonic()

    def is_mine(self) -> bool:
        since, mine = time.monotonic() - SILENT_SECONDS, self._accepted[self._own]
        workers = zip(self._seen, self._accepted, strict=True)
        return not any(seen > since and accepted < mine for seen, accepted in workers)


class Server(uvicorn.Server):
    """`goes_on` is asked ten times a second, by the event loop."""

    def __init__(
        self, config: uvicorn.Config, port: socket.socket, turns: Turns, goes_on: Callable[[], bool]
    ):
        super().__init__(config)
        self._port, self._turns, self._goes_on = port, turns, goes_on
        self._accepted = 0

    def serve_until_stopped(self) -> None:
        # Uvicorn raises the signal again when it has stopped, which would skip all cleaning up.
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, self.handle_exit)
        switching.begin()
        self._port.setblocking(False)
        self.run([])

    async def main_loop(self) -> None:
        self._listen()
        await super().main_loop()
        asyncio.get_running_loop().remove_reader(self._port.fileno())
        self._port.close()
        for callback in loops.on_stop:
            callback()

    async def on_tick(self, counter: int) -> bool:
        self._turns.note()
        self._accepted = 0
        return await super().on_tick(counter) or not self._goes_on()

    def _listen(self) -> None:
        if self._port.fileno() >= 0:
            asyncio.get_running_loop().add_reader(self._port.fileno(), self._accept)

    def _accept(self) -> None:
        loop = asyncio.get_running_loop()
        with suppress(OSError):  # another worker was quicker, or no file is left for it
            if self._accepted >= IN_TURN_PER_TICK or self._turns.is_mine():
                task = loop.create_task(self._adopt(self._port.accept()[0]))
                self._turns.note(accepted=True)
                self._accepted += 1
                self.server_state.tasks.add(task)
                task.add_done_callback(self.server_state.tasks.discard)
                return
        loop.remove_reader(self._port.fileno())
        loop.call_later(0.001, self._listen)

    async def _adopt(self, connection: socket.socket) -> None:
        try:
            await asyncio.get_running_loop().connect_accepted_socket(
                lambda: BoundedProtocol(self.config, self.server_state, self.lifespan.state),
                connection,
            )
        except OSError:  # the client has left already
            connection.close()
