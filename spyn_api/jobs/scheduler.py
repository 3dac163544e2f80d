"""Runs due jobs in each server process.

A task has one job running at a time, unless it asks for more, and a job goes to the back of the
queue after each step. So neither a backlog nor a slow job keeps another task waiting.
"""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager, suppress
from datetime import timedelta
from typing import Any, TypeVar

from asgiref.sync import sync_to_async
from django.db import InterfaceError, OperationalError, close_old_connections, connection
from django.utils import timezone

from spyn_api.jobs import queue
from spyn_api.jobs.models import Job
from spyn_api.jobs.tasks import LEASE, queued, registered

THREADS = 3
LOOK_EVERY = 1.0  # seconds; a job queued in this process wakes the scheduler at once
LONGEST_REST = 0.5
WHILE_LOCKED = 0.02

T = TypeVar("T")

logger = logging.getLogger(__name__)


async def in_thread(work: Callable[..., T], *arguments: Any, pool: Any = None) -> T:
    """How an `async` step uses the database. All such calls share one thread: keep them short."""

    def run() -> T:
        try:
            return work(*arguments)
        finally:
            if not connection.in_atomic_block:  # as it is when a test runs the step
                close_old_connections()

    return await sync_to_async(run, thread_sensitive=pool is None, executor=pool)()


@contextmanager
def _logging_errors() -> Iterator[None]:
    try:
        yield
    except (OperationalError, InterfaceError) as error:
        logger.warning("The scheduler of jobs can't reach the database: %s", error)
    except Exception:
        logger.exception("The scheduler of jobs failed.")


class Scheduler:
    def __init__(self) -> None:
        self.woken = asyncio.Event()
        self.running: dict[asyncio.Task[None], Job] = {}
        self._pool = ThreadPoolExecutor(THREADS, "jobs")

    async def run(self) -> None:
        next_check = 0.0
        while True:
            self.woken.clear()
            pause = LOOK_EVERY
            with _logging_errors():
                if time.monotonic() >= next_check:
                    await in_thread(_check, [job.pk for job in self.running.values()])
                    next_check = time.monotonic() + LEASE.total_seconds() / 3
                busy = Counter(job.task for job in self.running.values())
                free = [name for name, task in registered.items() if busy[name] < task.at_once]
                job, pause = await in_thread(_look, free)
                if job:
                    self.running[step := asyncio.create_task(self._step(job))] = job
                    step.add_done_callback(self._ended)
            with suppress(TimeoutError):
                async with asyncio.timeout(pause):
                    await self.woken.wait()

    def _ended(self, step: "asyncio.Task[None]") -> None:
        del self.running[step]
        self.woken.set()

    async def _step(self, job: Job) -> None:
        task, began = registered[job.task], time.monotonic()
        with _logging_errors():
            try:
                ran = task.call(job) if task.is_async else in_thread(task.run, job, pool=self._pool)
                await in_thread(task.stepped, job, await ran)
            except Exception as error:
                await in_thread(queue.failed, job, error)
        if not task.is_async:  # resting as long as it worked leaves requests their share
            await asyncio.sleep(min(time.monotonic() - began, LONGEST_REST))


def _look(tasks: list[str]) -> tuple[Job | None, float]:
    """A job that is now this process's to run, if one is due; and the seconds to the next look."""
    now = timezone.now()
    soon = queue.waiting(tasks, now + timedelta(seconds=LOOK_EVERY))
    if (due_at := soon.values_list("due_at", flat=True).first()) is None:
        return None, LOOK_EVERY
    job = queue.claim(tasks) if due_at <= now else None
    return job, 0 if job else max((due_at - now).total_seconds(), WHILE_LOCKED)


def _check(running: list[str]) -> None:
    """Every few seconds: queues recurring jobs, and renews this process's leases."""
    queue.queue_recurring()
    if running:
        queue.renew(running)


@asynccontextmanager
async def scheduling() -> AsyncIterator[None]:
    scheduler, loop = Scheduler(), asyncio.get_running_loop()
    looking = asyncio.create_task(scheduler.run())
    try:
        with queued.subscribed(
            lambda _: loop.call_soon_threadsafe(scheduler.woken.set), local=True
        ):
            yield
    finally:
        looking.cancel()
        await asyncio.wait([looking, *scheduler.running], timeout=1)  # short steps may finish
        # Another server takes over the steps that only wait, without waiting for their leases.
        waits = {
            step: job for step, job in scheduler.running.items() if registered[job.task].is_async
        }
        for step in waits:
            step.cancel()
        with _logging_errors(), suppress(TimeoutError):
            if waits:
                await asyncio.wait_for(in_thread(queue.release, [j.pk for j in waits.values()]), 1)
