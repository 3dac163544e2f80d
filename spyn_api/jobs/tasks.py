"""A task is a function that can be queued. Each call of it is one short step of a `Job`.

A step opens its own transactions. After a crash it is run again, so it must look for what is left
to do. It returns True if there is more, a `timedelta` to go on after that, and else nothing.
"""

import inspect
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any, Generic, TypeVarTuple, get_type_hints

import msgspec
from asgiref.sync import async_to_sync
from django.db.models import F, QuerySet, Value
from django.db.models.functions import Least
from django.utils import timezone

from spyn_api.bus import Channel
from spyn_api.db.transaction import write_transaction
from spyn_api.jobs.models import Job, call_of

Args = TypeVarTuple("Args")
Next = bool | timedelta | None

LEASE = timedelta(seconds=15)  # a job whose server has been silent for so long is taken over

registered: dict[str, "Task[*tuple[Any, ...]]"] = {}
queued = Channel("jobs", type(None))  # tells of a job that is due at once


@dataclass
class Task(Generic[*Args]):
    name: str
    step: Callable[[*Args], Next | Awaitable[Next]]
    every: timedelta | None
    at_once: int

    def enqueue(self, *arguments: *Args, at: datetime | None = None) -> None:
        """Call it in the transaction that causes the work. The same arguments are queued once.

        If they are queued already, `at` moves that job. If it is running, it runs once more.
        """
        call, due_at = call_of(self.name, *arguments), at or timezone.now()
        again = {"due_at": at or Least("due_at", Value(due_at)), "revision": F("revision") + 1}
        with write_transaction():
            while not self.job(*arguments).update(**again):
                if Job.objects.get_or_create(call | {"due_at": due_at}, key=call["key"])[1]:
                    break
            if at is None:
                queued.publish(None)

    def begin(self, *arguments: *Args) -> None:
        """Queues a job that the caller will `finish` after the commit, unless its server dies."""
        self.enqueue(*arguments, at=timezone.now() + LEASE)

    def finish(self, *arguments: *Args) -> None:
        """Runs the job's steps here and now, if it is queued. Call it outside any transaction."""
        while job := self.job(*arguments).first():
            with write_transaction():
                self.job(*arguments).update(due_at=timezone.now() + LEASE)
            if (result := self.run(job)) is not True:
                self.stepped(job, result)
                break

    def cancel(self, *arguments: *Args) -> bool:
        """Whether it was queued. A step that must happen only once begins its transaction so."""
        return bool(self.job(*arguments).delete()[0])

    def job(self, *arguments: *Args) -> QuerySet[Job]:
        return Job.objects.filter(pk=call_of(self.name, *arguments)["key"])

    @property
    def is_async(self) -> bool:
        return inspect.iscoroutinefunction(self.step)

    @cached_property
    def _types(self) -> list[Any]:
        hints = get_type_hints(self.step)
        return [hints.get(name, Any) for name in inspect.signature(self.step).parameters]

    def call(self, job: Job) -> Any:
        """Arguments are stored as JSON, and come back as the types that the step declares."""
        return self.step(*map(msgspec.convert, job.arguments, self._types))

    def run(self, job: Job) -> Next:
        """One step, on this thread."""

        async def awaited() -> Any:
            return await self.call(job)

        result: Next = async_to_sync(awaited)() if self.is_async else self.call(job)
        return result

    def stepped(self, job: Job, result: Next) -> None:
        """Stores what follows a step that succeeded."""
        wait = self.every if result in (None, False) else timedelta() if result is True else result
        row = Job.objects.filter(pk=job.pk)
        # One that was queued again meanwhile keeps the time that it was given then.
        unchanged = row.filter(revision=job.revision, queued_at=job.queued_at)
        with write_transaction():
            if isinstance(wait, timedelta):
                unchanged.update(due_at=timezone.now() + wait)
            elif unchanged.delete()[0]:
                return
            row.update(leased_until=None, failures=0, error="")


def task(
    name: str, *, every: timedelta | None = None, at_once: int = 1
) -> Callable[[Callable[[*Args], Next | Awaitable[Next]]], Task[*Args]]:
    """`name` is stored, so it never changes. A view or its app's `ready` must import its module.

    A task with `every` takes no arguments, and is always queued. `at_once` is how many of its jobs
    a process runs together: for an `async` step, which waits on the network and holds no thread.
    """

    def register(step: Callable[[*Args], Next | Awaitable[Next]]) -> Task[*Args]:
        registered[name] = made = Task(name, step, every, at_once)
        return made

    return register
