"""Lets one process migrate at a time. The lock goes with its process, however that ends."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

import psycopg
from django.db.backends.base.base import BaseDatabaseWrapper

from spyn_api.db.sqlite.base import make_folder_of

ADVISORY_KEY = int.from_bytes(b"spyn")
_TRY_EVERY = 0.1


def migration_lock(database: BaseDatabaseWrapper) -> AbstractContextManager[None]:
    return _file_lock(database) if database.vendor == "sqlite" else _advisory_lock(database)


@contextmanager
def _advisory_lock(database: BaseDatabaseWrapper) -> Iterator[None]:
    # A transaction's lock on a connection of its own, since a session's is lost in PgBouncer.
    with database.wrap_database_errors, psycopg.connect(**database.get_connection_params()) as own:
        attempt = f"SELECT pg_try_advisory_xact_lock({ADVISORY_KEY})"
        while own.execute(attempt).fetchone() != (True,):
            own.rollback()
            time.sleep(_TRY_EVERY)
        own.execute("SET LOCAL idle_in_transaction_session_timeout = 0")  # a role may have one
        yield


@contextmanager
def _file_lock(database: BaseDatabaseWrapper) -> Iterator[None]:
    # An empty database beside the real one: SQLite knows how to lock a file on every system.
    path = Path(f"{database.settings_dict['NAME']}.lock")
    with database.wrap_database_errors:
        make_folder_of(path)
        with closing(sqlite3.connect(path, timeout=_TRY_EVERY)) as own:
            while not _try_lock(own):
                time.sleep(_TRY_EVERY)
            yield


def _try_lock(own: sqlite3.Connection) -> bool:
    try:
        own.execute("BEGIN IMMEDIATE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True
