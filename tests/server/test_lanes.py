import asyncio
import threading
from itertools import count
from types import SimpleNamespace

import pytest

from spyn_api.server import lanes
from tests.support.racing import at_once

HOG, NEIGHBOUR, STRANGER = ("pub", "hog"), ("pub", "neighbour"), ("home", "stranger")


@pytest.fixture(autouse=True)
def _no_database(monkeypatch):
    monkeypatch.setattr(lanes, "close_old_connections", lambda: None)


def run(coroutine):
    return at_once(lambda: asyncio.run(coroutine))[0]  # a browser test may own this thread's loop


async def queue_up(callers):
    """On one thread that the hog holds. Returns who was served, in order, and who was refused."""
    lane, begun, go_on, served = lanes.Lane(1, 60), threading.Event(), threading.Event(), []
    held = asyncio.create_task(lane.run(HOG, lambda: (begun.set(), go_on.wait(60))))
    await asyncio.to_thread(begun.wait)
    jobs = [asyncio.create_task(lane.run(c, lambda c=c: served.append(c))) for c in callers]
    await asyncio.sleep(0)
    go_on.set()
    _, *outcomes = await asyncio.gather(held, *jobs, return_exceptions=True)
    return served, [caller for caller, error in zip(callers, outcomes, strict=True) if error]


def test_addresses_take_turns_and_so_do_the_callers_at_one():
    served, _ = run(queue_up([HOG] * 3 + [NEIGHBOUR, STRANGER]))
    assert served == [HOG, STRANGER, NEIGHBOUR, HOG, HOG]


def test_a_full_queue_sheds_whoever_has_most_in_it(settings):
    settings.SPYN_MAX_QUEUE = 4
    served, refused = run(queue_up([HOG] * 5 + [NEIGHBOUR, STRANGER]))
    assert (len(served), refused) == (4, [HOG] * 3)


def test_one_caller_leaves_half_the_threads_to_the_others():
    async def scene():
        lane, go_on = lanes.Lane(2, 60), threading.Event()
        held = [asyncio.create_task(lane.run(HOG, lambda: go_on.wait(60))) for _ in range(3)]
        await asyncio.sleep(0)
        waiting = await lane.run(NEIGHBOUR, lambda: lane.queued)
        go_on.set()
        return waiting, await asyncio.gather(*held)

    assert run(scene()) == (2, [True] * 3)


def test_after_costly_requests_a_caller_gets_one_thread(monkeypatch):
    monkeypatch.setattr(lanes, "_FELT_FOR_AT_MOST", 600)

    async def scene(spent):
        lane, go_on = lanes.Lane(4, 60), threading.Event()
        lane._note_cost(spent)
        held = [asyncio.create_task(lane.run(HOG, lambda: go_on.wait(60))) for _ in range(3)]
        await asyncio.sleep(0)
        while lane.running[HOG] < (1 if spent else 2):
            await asyncio.sleep(0.01)
        running = await lane.run(NEIGHBOUR, lambda: lane.running[HOG])
        go_on.set()
        await asyncio.gather(*held)
        return running

    assert [run(scene(0)), run(scene(100))] == [2, 1]


@pytest.mark.parametrize(
    ("paced", "cost", "callers", "rests"),
    [
        (True, 0.25, [HOG] * 3, [0.25] * 2),  # the last has none behind it
        (True, 0.25, [HOG, NEIGHBOUR, STRANGER], []),
        (True, 0.001, [HOG] * 3, []),
        (False, 0.25, [HOG] * 3, []),
    ],
)
def test_a_caller_who_queues_costly_requests_rests_between_them(
    monkeypatch, paced, cost, callers, rests
):
    spent, slept = count(0, cost), []
    clock = SimpleNamespace(monotonic=lambda: 0, thread_time=spent.__next__, sleep=slept.append)
    monkeypatch.setattr(lanes, "time", clock)

    async def scene():
        lane, go_on = lanes.Lane(1, 60, paced=paced), threading.Event()
        lane._note_cost(1)
        jobs = [asyncio.create_task(lane.run(each, lambda: go_on.wait(60))) for each in callers]
        await asyncio.sleep(0)
        go_on.set()
        await asyncio.gather(*jobs)

    run(scene())
    assert slept == rests


def test_what_gathers_goes_in_one_batch_and_no_caller_fills_it():
    begun, go_on, batches = threading.Event(), threading.Event(), []

    def perform(items):
        batches.append(items)
        begun.set()
        go_on.wait(60)
        return [item[1] for item in items]

    async def scene():
        lane = lanes.BatchLane(perform, 8, 60)
        first = asyncio.create_task(lane.submit(HOG, HOG))
        await asyncio.to_thread(begun.wait)
        rest = [asyncio.create_task(lane.submit(c, c)) for c in [HOG] * 3 + [NEIGHBOUR, STRANGER]]
        await asyncio.sleep(0)
        go_on.set()
        return await asyncio.gather(first, *rest)

    assert run(scene()) == ["hog"] * 4 + ["neighbour", "stranger"]
    assert batches == [(HOG,), (HOG, STRANGER, NEIGHBOUR, HOG), (HOG,)]


def test_what_waits_behind_a_batch_that_hangs_is_refused_undone():
    begun, go_on, done = threading.Event(), threading.Event(), []

    def hang(items):
        done.extend(items)
        begun.set()
        return [go_on.wait(60)]

    async def scene():
        lane = lanes.BatchLane(hang, 8, 1)
        first = asyncio.create_task(lane.submit(HOG, "first"))
        await asyncio.to_thread(begun.wait)
        with pytest.raises(lanes.OverloadedError):
            await lane.submit(STRANGER, "second")
        go_on.set()
        return await first, await lane.submit(STRANGER, "third")

    assert run(scene()) == (True, True)
    assert done == ["first", "third"]
