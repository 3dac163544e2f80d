"""Queries with a time limit, for a connection outside the pool."""

import select
from typing import Any

import psycopg
from django.conf import settings
from psycopg.pq.abc import PGresult

Connection = psycopg.Connection[Any]


def has_input(connection: Connection, seconds: float) -> bool:
    poll = select.poll()  # select() can't take the high descriptors of a busy server
    poll.register(connection.fileno(), select.POLLIN)
    return bool(poll.poll(seconds * 1000))


def execute(connection: Connection, query: str) -> list[PGresult]:
    """Runs a query through libpq itself, since psycopg has no time limit for one.

    The kernel does the timing, so a process too busy to look doesn't take the database for silent.
    """
    wire = connection.pgconn
    results: list[PGresult] = []
    wire.send_query(query.encode())
    while True:
        while wire.is_busy():
            if not has_input(connection, settings.SPYN_DATABASE_TIMEOUT):
                raise psycopg.OperationalError("it does not answer")
            wire.consume_input()
        if (result := wire.get_result()) is None:
            return results
        if result.error_message:
            raise psycopg.OperationalError(result.get_error_message())
        results.append(result)
