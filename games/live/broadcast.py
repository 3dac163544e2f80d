"""One watched game in one process. Each change is read once, however many are watching."""

import asyncio
from uuid import UUID

from games.live import reader
from games.live.batch import EventBatch
from games.live.waiter import Waiter


class Broadcast:
    def __init__(self, game_id: UUID, version: int, catching_up: asyncio.Lock):
        self.game_id = game_id
        self.version = version
        self.waiters: set[Waiter] = set()
        self._catching_up = catching_up
        self._announced = version
        self._behind = False
        self._show_again = False
        self._following: asyncio.Task[None] | None = None
        self._old_reads: dict[int, asyncio.Task[EventBatch | None]] = {}

    def reach(self, version: int) -> None:
        """A change made here is announced twice, directly and by the database, but read once."""
        if version > max(self.version, self._announced):
            self._announced = version
            self.refresh()

    def offer(self, batch: EventBatch) -> None:
        """Takes a batch that comes next. Any other is read from the log, at its notice."""
        if batch.after == self.version and not self._is_reading():
            self._hand_out(batch)

    def refresh(self) -> None:
        self._behind = True
        if not self._is_reading():
            self._following = asyncio.create_task(self._follow())

    def show_again(self) -> None:
        """For a change to how the game is shown that adds no event."""
        self._show_again = True
        self.refresh()

    def close(self) -> None:
        for task in (self._following, *self._old_reads.values()):
            if task:
                task.cancel()

    async def take(self, waiter: Waiter, position: int) -> EventBatch | None:
        """What follows this position, if anything does yet. After `show_again`, no events."""
        batch, waiter.batch = waiter.batch, None
        if position >= self.version:
            return batch if batch and batch.after == position else None
        if batch and batch.after <= position < batch.last:
            return batch.since(position)
        if position not in self._old_reads:
            self._old_reads[position] = asyncio.create_task(self._read_old(position))
        return await waiter.until(self._old_reads[position])

    async def _follow(self) -> None:
        while self._behind:
            anyway, self._behind, self._show_again = self._show_again, False, False
            if batch := await self._read(self.version):
                self._behind |= not batch.is_the_latest
                if batch.events or anyway:
                    self._hand_out(batch)

    def _is_reading(self) -> bool:
        return self._following is not None and not self._following.done()

    def _hand_out(self, batch: EventBatch) -> None:
        self.version = batch.last
        for waiter in self.waiters:
            waiter.batch = batch
            waiter.wake()

    async def _read_old(self, position: int) -> EventBatch | None:
        try:
            # One at a time, so that a crowd catching up never queues ahead of a fresh move.
            async with self._catching_up:
                return await self._read(position)
        finally:
            del self._old_reads[position]

    async def _read(self, position: int) -> EventBatch | None:
        batch = await reader.batch_after(self.game_id, position)
        if batch is None:
            for waiter in self.waiters:
                waiter.end()
        return batch
