import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import OperationalError, connection, transaction

from spyn_api.db.monitor import monitor

# SQLite has one writer, and the others poll for their turn with growing sleeps, so a busy writer
# can starve them. The threads of a process queue here instead.
_sqlite_writer = threading.Lock()


@contextmanager
def write_transaction() -> Iterator[None]:
    monitor.refuse_writes_while_stalled()
    queues = connection.vendor == "sqlite" and not connection.in_atomic_block
    if queues and not _sqlite_writer.acquire(timeout=settings.SPYN_MAX_WAIT_SECONDS):
        raise OperationalError("the wait for SQLite's one writer ran out")
    try:
        with transaction.atomic():
            yield
    finally:
        if queues:
            _sqlite_writer.release()


def take_turn(table: str, *, wait: bool) -> bool:
    """A lock named after a table, for one transaction at a time. On SQLite each is alone anyway."""
    if connection.vendor != "postgresql":
        return True
    lock = "pg_advisory_xact_lock" if wait else "pg_try_advisory_xact_lock"
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {lock}(%s::regclass::oid::bigint)", [table])
        return wait or bool(cursor.fetchone()[0])
