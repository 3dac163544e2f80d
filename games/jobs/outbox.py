"""Hands the outbox to those who read it: feeds, ratings and leagues.

One server at a time takes a batch, and its readers' work commits with the batch's deletion. So
each row is read exactly once, a game's rows in order, and a reader may number what it gets. A row
that a reader fails on becomes a job, and so reaches that reader late.
"""

import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from typing import cast
from uuid import UUID

from django.core import serializers
from django.db import InterfaceError, OperationalError, transaction

from games.models import OutboxEntry
from games.play import news
from games.play.announce import notices
from spyn_api.db.transaction import take_turn, write_transaction
from spyn_api.jobs.tasks import task
from spyn_api.server.loops import Loop

Consumer = Callable[[Sequence[OutboxEntry]], None]

BATCH = 200
LOOK_EVERY = 1.0  # for the rows of commands, and of a server that has died
# A batch costs much the same however full, so the busier the server, the longer it gathers.
GATHER_AT_LEAST, GATHER_AT_MOST, GATHER_TIMES_AS_LONG = 0.1, 0.5, 5

# Each must be quick, and leave to a job what is slow or would wait for a lock. A job
# finds its reader by module and name, so moving one takes a migration of the jobs.
consumers: list[Consumer] = []


def finished_in(entries: Sequence[OutboxEntry]) -> set[UUID]:
    return {entry.game_id for entry in entries if entry.outcome == "finished"}


def dispatch(*, wait: bool = False) -> bool:
    """Empties the outbox. Returns False if another server is at it, unless it is to `wait`."""
    count = BATCH
    while count == BATCH and OutboxEntry.objects.exists():
        with write_transaction():
            if not take_turn(OutboxEntry._meta.db_table, wait=wait):
                return False
            entries = list(OutboxEntry.objects.order_by("id")[:BATCH])
            OutboxEntry.objects.filter(pk__in=[entry.pk for entry in entries]).delete()
            if entries:
                _hand_over(consumers, entries)
        count = len(entries)
    return True


def _hand_over(readers: Sequence[Consumer], entries: Sequence[OutboxEntry]) -> None:
    """After an error it narrows down, first to the reader and then to the entry."""
    try:
        with transaction.atomic():
            for consume in readers:
                consume(entries)
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        if len(readers) > 1:
            for consume in readers:
                _hand_over([consume], entries)
        elif len(entries) > 1:
            for entry in entries:
                _hand_over(readers, [entry])
        else:
            hand_over_again.enqueue(_name(readers[0]), serializers.serialize("json", entries))


def _name(consume: Consumer) -> str:
    return f"{consume.__module__}.{consume.__qualname__}"


@task("outbox.hand_over_again")
def hand_over_again(reader: str, entry: str) -> None:
    (consume,) = (consume for consume in consumers if _name(consume) == reader)
    with write_transaction():
        take_turn(OutboxEntry._meta.db_table, wait=True)
        if hand_over_again.cancel(reader, entry):
            (stored,) = serializers.deserialize("json", entry)
            consume([cast(OutboxEntry, stored.object)])


@asynccontextmanager
async def dispatching() -> AsyncIterator[None]:
    def step() -> float:
        began = time.monotonic()
        done = dispatch()
        pause = GATHER_TIMES_AS_LONG * (time.monotonic() - began)
        loop.stopping.wait(min(max(pause, GATHER_AT_LEAST), GATHER_AT_MOST))
        return LOOK_EVERY if done else 0

    loop = Loop("outbox", step)
    with (
        notices.subscribed(lambda _: loop.wake(), local=True),
        news.published.subscribed(lambda _: loop.wake()),
    ):
        async with loop.running():
            yield
