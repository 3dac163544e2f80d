import asyncio
import json
from uuid import UUID, uuid4

from games.live import reader
from games.live.batch import EventBatch
from games.live.broadcast import Broadcast
from games.live.waiter import Waiter
from games.models import Game
from tests.support.racing import at_once


def test_a_move_is_read_once_for_all_watchers_even_if_it_is_announced_twice(monkeypatch):
    reads = []

    async def batch_after(game_id, after):
        reads.append(after)
        return EventBatch(after, [b"{}"], after + 1, b"{}", None)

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
    (batches,) = at_once(lambda: asyncio.run(move()))  # a browser test may own this thread's loop
    assert ([batch.last for batch in batches], reads) == ([6] * 100, [5])


def test_a_change_with_no_event_reaches_those_who_have_caught_up(monkeypatch):
    async def scene():
        broadcast, waiter = Broadcast(uuid4(), 5, asyncio.Lock()), Waiter()
        broadcast.waiters = {waiter}
        broadcast.show_again()
        await waiter.sleep()
        return await broadcast.take(waiter, 5), await broadcast.take(waiter, 5)

    async def batch_after(game_id, after):
        return EventBatch(after, [], 5, b"{}", None)

    monkeypatch.setattr(reader, "batch_after", batch_after)
    ((batch, nothing),) = at_once(lambda: asyncio.run(scene()))
    assert (batch.frames_with_game, nothing) == (b"event: game\ndata: {}\n\n", None)


def test_games_are_read_together_and_one_that_cannot_be_read_spoils_no_other(ana, caplog):
    games = [ana.table([20, 20]) for _ in range(3)]
    wanted = [(UUID(game["id"]), game["version"] - 1) for game in games] + [(uuid4(), 0)]
    Game.objects.filter(pk=games[1]["id"]).update(snapshot="{")
    batches = reader.batches_after(wanted)
    assert [batch and len(batch.events) for batch in batches] == [1, None, 1, None]
    assert json.loads(batches[2].game)["id"] == games[2]["id"]
    assert games[1]["id"] in caplog.text


def test_a_move_made_here_is_not_read_back_unless_one_before_it_is_missing(monkeypatch):
    reads = []

    def one_after(after):
        return EventBatch(after, [b"{}"], after + 1, b"{}", None)

    async def batch_after(game_id, after):
        reads.append(after)
        return EventBatch(after, [b"{}"] * 2, after + 2, b"{}", None)

    async def scene():
        broadcast, waiter, reached = Broadcast(uuid4(), 5, asyncio.Lock()), Waiter(), []
        broadcast.waiters = {waiter}
        for after in (5, 7):
            broadcast.offer(one_after(after))
            broadcast.reach(after + 1)
            await waiter.sleep()
            reached.append((waiter.batch.after, waiter.batch.last))
        return reached

    monkeypatch.setattr(reader, "batch_after", batch_after)
    assert (*at_once(lambda: asyncio.run(scene())), reads) == ([(5, 6), (6, 8)], [6])


def test_a_look_finds_the_versions_of_the_games_that_exist(ana):
    games = [ana.create(), ana.online()]
    versions = {UUID(game["id"]): game["version"] for game in games}
    assert reader.versions([*versions, uuid4()]) == versions
    assert reader.versions([uuid4()]) == {}
