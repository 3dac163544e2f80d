import asyncio
from uuid import uuid4

from games.live import reader
from games.live.batch import Batch
from games.live.broadcast import Broadcast
from games.live.waiter import Waiter
from tests.support.racing import at_once


def test_a_move_is_read_once_for_all_watchers_even_if_it_is_announced_twice(monkeypatch):
    reads = []

    def batch_after(game_id, after):
        reads.append(after)
        return Batch(after, [b"{}"], after + 1, b"{}", None)

    async def watch(broadcast, waiter):
        await waiter.sleep()
        return await broadcast.take(waiter, 5)

    async def move():
        broadcast = Broadcast(uuid4(), 5, asyncio.Lock())
        broadcast.waiters = {Waiter() for _ in range(100)}
        broadcast.reach(6)
        await asyncio.sleep(0)
        broadcast.reach(6)
        return await asyncio.gather(*(watch(broadcast, waiter) for waiter in broadcast.waiters))

    monkeypatch.setattr(reader, "batch_after", batch_after)
    monkeypatch.setattr(reader, "close_old_connections", lambda: None)
    (batches,) = at_once(lambda: asyncio.run(move()))  # a browser test may own this thread's loop
    assert ([batch.last for batch in batches], reads) == ([6] * 100, [5])


def test_a_change_with_no_event_reaches_those_who_have_caught_up(monkeypatch):
    async def scene():
        broadcast, waiter = Broadcast(uuid4(), 5, asyncio.Lock()), Waiter()
        broadcast.waiters = {waiter}
        broadcast.show_again()
        await waiter.sleep()
        return await broadcast.take(waiter, 5), await broadcast.take(waiter, 5)

    monkeypatch.setattr(reader, "batch_after", lambda _, after: Batch(after, [], 5, b"{}", None))
    monkeypatch.setattr(reader, "close_old_connections", lambda: None)
    ((batch, nothing),) = at_once(lambda: asyncio.run(scene()))
    assert (batch.frames_with_game, nothing) == (b"event: game\ndata: {}\n\n", None)
