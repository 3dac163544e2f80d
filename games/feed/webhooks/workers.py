"""A process's deliveries: a task for each webhook, which holds no thread while it waits."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar
from uuid import UUID

from django.db import InterfaceError, OperationalError, close_old_connections

from games.feed.models import Webhook
from games.feed.webhooks import queue, sending
from games.feed.writing import FEEDS
from games.live.topics import Wake, wakes

MAX_DELIVERIES = 200
SECONDS_BETWEEN_LOOKS = 1.0
_GATHERING_SECONDS = 0.05  # lets the entries of a busy feed share a message

T = TypeVar("T")

logger = logging.getLogger(__name__)

_thread = ThreadPoolExecutor(1, "webhooks")


async def _in_thread(work: Callable[..., T], *arguments: Any) -> T:
    def run() -> T:
        try:
            return work(*arguments)
        finally:
            close_old_connections()

    return await asyncio.get_running_loop().run_in_executor(_thread, run)


@asynccontextmanager
async def _logging_errors() -> AsyncIterator[None]:
    try:
        yield
    except (queue.LeaseLostError, Webhook.DoesNotExist):
        pass
    except (OperationalError, InterfaceError) as error:
        logger.warning("Webhooks can't reach the database: %s", error)
    except Exception:
        logger.exception("A webhook's delivery failed on this side.")


async def deliver(hook: Webhook) -> None:
    """Sends a leased webhook its messages, one at a time, until none is left or one fails."""
    await _in_thread(sending.certificates)
    async with sending.new_client() as client:
        try:
            while message := await _in_thread(queue.next_message, hook):
                if failure := await sending.send(client, message):
                    await _in_thread(queue.failed, hook, failure)
                    break
                await _in_thread(queue.delivered, hook)
                await asyncio.sleep(_GATHERING_SECONDS)
        except asyncio.CancelledError:  # the server stops, and another need not wait for the lease
            await _in_thread(queue.release, hook)
            raise
    await _in_thread(queue.release, hook)


class _Deliveries:
    def __init__(self) -> None:
        self.tasks: dict[UUID, asyncio.Task[None]] = {}
        self._awaited: set[str] = set()  # the apps that have a webhook ready for news
        self._woken = asyncio.Event()
        self._loop = asyncio.get_running_loop()

    def hear(self, wake: Wake) -> None:
        """On the thread that has just added to feeds."""
        if wake.topic == FEEDS.name and not self._awaited.isdisjoint(wake.keys):
            self._loop.call_soon_threadsafe(self._woken.set)

    async def run(self) -> None:
        while True:
            self._woken.clear()
            async with _logging_errors():
                room = MAX_DELIVERIES - len(self.tasks)
                leased, apps = await _in_thread(queue.look, set(self.tasks), room)
                self._awaited = set(map(str, apps))
                self.tasks |= {hook.pk: asyncio.create_task(self._work(hook)) for hook in leased}
            with suppress(TimeoutError):
                await asyncio.wait_for(self._woken.wait(), SECONDS_BETWEEN_LOOKS)
            await asyncio.sleep(_GATHERING_SECONDS)

    async def _work(self, hook: Webhook) -> None:
        async with _logging_errors():
            await deliver(hook)
        del self.tasks[hook.pk]
        self._woken.set()  # news may have come since its last look


@asynccontextmanager
async def delivering() -> AsyncIterator[None]:
    deliveries = _Deliveries()
    looking = asyncio.create_task(deliveries.run())
    try:
        with wakes.subscribed(deliveries.hear, local=True):
            yield
    finally:
        tasks = [looking, *deliveries.tasks.values()]
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks, timeout=1)
