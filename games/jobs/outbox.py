"""Hands the outbox to those who read it: feeds, ratings and leagues.

One server at a time takes a batch, and its readers' work commits with the batch's deletion. So
each row is read exactly once, a game's rows in order, and a reader may number what it gets.
"""

import logging
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from operator import attrgetter

from django.db import InterfaceError, OperationalError, transaction

from games.models import OutboxEntry
from games.play.announce import notices
from spyn_api.db import sql
from spyn_api.db.transaction import write_transaction
from spyn_api.server.loops import Loop

Consumer = Callable[[Sequence[OutboxEntry]], None]

BATCH = 200
LOOK_EVERY = 1.0  # for the rows of commands, and of a server that has died
GATHER_FOR = 0.1  # between batches, so that a busy server's are few and full

_ANY = "SELECT 1 FROM games_outboxentry LIMIT 1"
_TAKE_TURN = "SELECT pg_try_advisory_xact_lock('games_outboxentry'::regclass::oid::bigint)"
_TAKE = """
    DELETE FROM games_outboxentry
    WHERE id IN (SELECT id FROM games_outboxentry ORDER BY id LIMIT %s) RETURNING *
"""

# Each must be quick, and leave what is slow to a loop of its own.
consumers: list[Consumer] = []

logger = logging.getLogger(__name__)


def dispatch() -> bool:
    """Empties the outbox. Returns False if another server is at it."""
    count: int | None = BATCH
    while count == BATCH and sql.fetch(_ANY):
        try:
            count = _take_batch(careful=False)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            count = _take_batch(careful=True)
    return count is not None


def _take_batch(*, careful: bool) -> int | None:
    """How many rows it took, or None if it isn't this server's turn."""
    with write_transaction():
        if sql.on_postgres() and not sql.fetch(_TAKE_TURN)[0][0]:
            return None
        if entries := sorted(OutboxEntry.objects.raw(_TAKE, [BATCH]), key=attrgetter("id")):
            for consume in consumers:
                if careful:
                    _hand_over(consume, entries)
                else:
                    consume(entries)
    return len(entries)


def _hand_over(consume: Consumer, entries: Sequence[OutboxEntry]) -> None:
    """A row that one reader can't take is logged and passed over, or it would hold up them all."""
    try:
        with transaction.atomic():
            consume(entries)
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        if len(entries) == 1:
            logger.exception("%s failed on: %s.", consume.__module__, entries[0])
        else:
            for entry in entries:
                _hand_over(consume, [entry])


@asynccontextmanager
async def dispatching() -> AsyncIterator[None]:
    def step() -> float:
        done = dispatch()
        loop.stopping.wait(GATHER_FOR)
        return LOOK_EVERY if done else 0

    loop = Loop("outbox", step)
    with notices.subscribed(lambda _: loop.wake(), local=True):
        async with loop.running():
            yield
