import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.conf import settings
from django.db import OperationalError, connection, transaction

from spyn_api.db.monitor import monitor

# SQLite has one writer, and the others poll for their turn with growing sleeps, so a busy writer
# can starve them. The threads of a process queue here instead.
_sqlite_writer = threading.Lock()
_OPTIONAL_SHARE = 0.02  # of the usual wait


@contextmanager
def write_transaction(*, optional: bool = False) -> Iterator[None]:
    """An `optional` one hardly waits for SQLite's writer, so that a read can afford it."""
    monitor.refuse_writes_while_stalled()
    queues = connection.vendor == "sqlite" and not connection.in_atomic_block
    wait = settings.SPYN_MAX_WAIT_SECONDS * (_OPTIONAL_SHARE if optional else 1)
    if queues and not _sqlite_writer.acquire(timeout=wait):
        raise OperationalError("the wait for SQLite's one writer ran out")
    try:
        with _busy_timeout(wait) if queues and optional else nullcontext(), transaction.atomic():
            yield
    finally:
        if queues:
            _sqlite_writer.release()


@contextmanager
def _busy_timeout(seconds: float) -> Iterator[None]:
    """How long SQLite waits for another process's write."""

    def set_to(seconds: float) -> None:
        with connection.cursor() as cursor:
            cursor.execute(f"PRAGMA busy_timeout = {int(seconds * 1000)}")

    set_to(seconds)
    try:
        yield
    finally:
        set_to(settings.SPYN_MAX_WAIT_SECONDS)


def take_turn(table: str, *, wait: bool) -> bool:
    """A lock named after a table, for one transaction at a time. On SQLite each is alone anyway."""
    if connection.vendor != "postgresql":
        return True
    lock = "pg_advisory_xact_lock" if wait else "pg_try_advisory_xact_lock"
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {lock}(%s::regclass::oid::bigint)", [table])
        return wait or bool(cursor.fetchone()[0])
