import asyncio
from typing import TypeVar

from games.live.batch import EventBatch
from games.live.emotes import Emote

T = TypeVar("T")

_EMOTES_HELD = 10


class Waiter:
    """One client that waits. It holds the newest batch at most, so a slow one costs no more."""

    __slots__ = ("_sleep", "_woken", "batch", "emotes", "ended", "mark")

    def __init__(self) -> None:
        self.batch: EventBatch | None = None
        self.emotes: list[Emote] | None = None  # those to send, if it has asked for any
        self.ended = False
        self.mark: object = None  # of its topic, at the last look
        self._woken = False
        self._sleep: asyncio.Future[None] | None = None

    def wake(self) -> None:
        self._woken = True
        if self._sleep and not self._sleep.done():
            self._sleep.set_result(None)

    def hear(self, emote: Emote) -> None:
        if self.emotes is not None and len(self.emotes) < _EMOTES_HELD:
            self.emotes.append(emote)
            self.wake()

    def end(self) -> None:
        """The client has gone, its time is up, or the server is stopping."""
        self.ended = True
        self.wake()

    async def sleep(self) -> None:
        if not (self._woken or self.ended):
            self._sleep = asyncio.get_running_loop().create_future()
            await self._sleep
        self._woken = False

    async def until(self, shared: asyncio.Task[T]) -> T | None:
        """The task's result, or None if the waiter ends first."""
        shared.add_done_callback(lambda _: self.wake())
        while not (shared.done() or self.ended):
            await self.sleep()
        return None if self.ended else shared.result()
