"""Writes that were decided from memory, and that PostgreSQL may yet refuse."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any, NamedTuple

from django.db import DatabaseError, OperationalError
from psycopg.errors import LockNotAvailable

from spyn_api.db.sql import Statement, run_transaction

WAIT_BRIEFLY: Statement = "SELECT set_config('lock_timeout', '20ms', true)", ()


class Write(NamedTuple):
    statements: list[Statement]
    after_commit: Callable[[list[list[Any]]], None]  # it gets each statement's rows


def commit_together(writes: Sequence[Write]) -> bool:
    """All or none, in one round trip. It gives up on a lock, or one write would hold up the rest.

    False means that nothing was written. After an error, that is unknown.
    """
    statements = [statement for write in writes for statement in write.statements]
    try:
        rows = iter(run_transaction([WAIT_BRIEFLY, *statements])[1:])
    except DatabaseError as error:
        if isinstance(error, OperationalError) and type(error.__cause__) is not LockNotAvailable:
            raise
        return False
    for write in writes:
        write.after_commit(list(islice(rows, len(write.statements))))
    return True
