"""The threads that run Django: a lane for quick requests, one for heavy ones, and batches."""

import asyncio
import threading
import time
from collections import Counter, deque
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from itertools import chain
from queue import SimpleQueue
from typing import Any, Generic, TypeVar, cast

from django.conf import settings
from django.db import close_old_connections, connection

from spyn_api.db.waiting import waiting_for_a_connection
from spyn_api.server import switching

Item = TypeVar("Item")
T = TypeVar("T")
Caller = tuple[str, Hashable]  # an address, and what tells its users apart
_Job = tuple[Callable[[], Any], asyncio.Future[Any]]

# A request that takes longer than this is CPU-bound. The process counts as computing while such
# requests take more than this share of its time.
COSTLY_SECONDS, COSTLY_SHARE = 0.005, 0.25
_FELT_FROM, _FELT_FOR_AT_MOST = 0.06, 1.0  # seconds that such work is ahead of its share


class OverloadedError(Exception):
    """The work was not begun."""


class Lane:
    """Addresses take turns, as do the callers at each.

    One caller gets half the threads at most, and only one while the process is computing. In a
    `paced` lane, a caller with more waiting is then paused after each CPU-bound request, for as
    long as it ran.
    """

    def __init__(self, threads: int, max_wait: float, *, paced: bool = False):
        self.queued = 0
        self.running: Counter[Caller] = Counter()
        self._unstarted, self._each, self._together = threads, max(1, threads // 2), 1
        self._max_wait, self._paced, self._paid_off_at = max_wait, paced, 0.0
        self._waiting: dict[str, dict[Caller, deque[_Job]]] = {}
        self._lock = threading.Lock()
        self._idle: list[SimpleQueue[None]] = []  # what wakes each idle thread

    async def run(self, caller: Caller, work: Callable[[], T]) -> T:
        loop = asyncio.get_running_loop()
        outcome: asyncio.Future[T] = loop.create_future()
        job = work, outcome
        with self._lock:
            self._waiting.setdefault(caller[0], {}).setdefault(caller, deque()).append(job)
            self.queued += 1
            if self._idle:
                self._idle.pop().put(None)
            elif self._unstarted:  # daemons, so that stuck work can't keep the process from ending
                self._unstarted -= 1
                threading.Thread(target=self._work, name="request", daemon=True).start()
        if self.queued > settings.SPYN_MAX_QUEUE:
            self._shed()
        deadline = loop.call_later(self._max_wait, self._give_up, caller, job)
        try:
            return await outcome
        finally:
            deadline.cancel()

    def _shed(self) -> None:
        """Refuses the newest request of whoever has most waiting."""
        with self._lock:
            if not self._waiting:
                return
            callers = max(self._waiting.values(), key=lambda at: sum(map(len, at.values())))
            caller, jobs = max(callers.items(), key=lambda each: len(each[1]))
            job = jobs[-1]
        self._give_up(caller, job)

    def _give_up(self, caller: Caller, job: _Job) -> None:
        with self._lock, suppress(KeyError, ValueError):  # a thread has taken it
            self._remove(caller, job)
            _settle([job[1]], OverloadedError())

    def _remove(self, caller: Caller, job: _Job) -> None:
        """The caller and its address go to the back of the line."""
        self._waiting[caller[0]][caller].remove(job)
        self.queued -= 1
        callers = self._waiting.pop(caller[0])
        if jobs := callers.pop(caller):
            callers[caller] = jobs
        if callers:
            self._waiting[caller[0]] = callers

    def _is_computing(self) -> bool:
        return self._paid_off_at > time.monotonic() + _FELT_FROM

    def _note_cost(self, seconds: float) -> None:
        if seconds > COSTLY_SECONDS:
            now = time.monotonic()
            paid_off_at = max(now, self._paid_off_at) + seconds / COSTLY_SHARE
            self._paid_off_at = min(paid_off_at, now + _FELT_FOR_AT_MOST)

    def _take(self, wake_up: SimpleQueue[None]) -> list[tuple[Caller, _Job]]:
        """The jobs for one thread. With none, the thread is listed as idle."""
        taken: list[tuple[Caller, _Job]] = []
        with self._lock:
            each = 1 if self._is_computing() else self._each
            while len(taken) < self._together and (caller := self._next_caller(each)):
                self.running[caller] += 1
                self._remove(caller, job := self._waiting[caller[0]][caller][0])
                taken.append((caller, job))
            if not taken:
                self._idle.append(wake_up)
        return taken

    def _next_caller(self, each: int) -> Caller | None:
        callers = chain.from_iterable(self._waiting.values())
        return next((caller for caller in callers if self.running[caller] < each), None)

    def _work(self) -> None:
        wake_up: SimpleQueue[None] = SimpleQueue()
        while True:
            while taken := self._take(wake_up):
                self._do(taken)
                del taken  # or an idle thread would hold its last answer
                if connection.errors_occurred or waiting_for_a_connection:
                    close_old_connections()
            close_old_connections()
            wake_up.get()

    def _do(self, taken: list[tuple[Caller, _Job]]) -> None:
        callers, jobs = zip(*taken, strict=True)
        works, outcomes = zip(*jobs, strict=True)
        switching.set_eager(bool(heavy.running) or quick._is_computing())
        began = time.thread_time()
        results: Sequence[Any] | Exception
        try:
            results = self._perform(works)
        except Exception as error:
            results = error
        cost = (time.thread_time() - began) / len(taken)
        with suppress(RuntimeError):  # the loop has closed
            outcomes[0].get_loop().call_soon_threadsafe(_settle, outcomes, results)
        for caller in callers:
            self._release(caller, cost)

    def _perform(self, works: Sequence[Any]) -> Sequence[Any]:
        return [work() for work in works]

    def _release(self, caller: Caller, cost: float) -> None:
        has_more = cost > COSTLY_SECONDS and caller in self._waiting.get(caller[0], ())
        if self._paced and has_more and self._is_computing():
            time.sleep(cost)
        with self._lock:
            self._note_cost(cost)
            self.running[caller] -= 1
            if not self.running[caller]:
                del self.running[caller]


class BatchLane(Lane, Generic[Item, T]):
    """One thread, which hands `perform` the items that have gathered while it was busy.

    One caller gets a quarter of a batch at most. An error that `perform` raises reaches them all.
    """

    def __init__(
        self, perform: Callable[[Sequence[Item]], Sequence[T]], together: int, max_wait: float
    ):
        super().__init__(1, max_wait)
        self._perform_all, self._together, self._each = perform, together, together // 4

    async def submit(self, caller: Caller, item: Item) -> T:
        return await self.run(caller, cast(Callable[[], T], item))

    def _perform(self, works: Sequence[Any]) -> Sequence[Any]:
        return self._perform_all(works)


def _settle(outcomes: Sequence[asyncio.Future[Any]], results: Sequence[Any] | Exception) -> None:
    for number, outcome in enumerate(outcomes):
        if outcome.done():  # whoever waited has gone
            continue
        if isinstance(results, Exception):
            outcome.set_exception(results)
        else:
            outcome.set_result(results[number])


quick = Lane(settings.SPYN_THREADS, settings.SPYN_MAX_WAIT_SECONDS, paced=True)
heavy = Lane(settings.SPYN_HEAVY_THREADS, settings.SPYN_MAX_HEAVY_WAIT_SECONDS)
