"""Django's pooled backend. It waits for a connection, but fails at once if the database is away."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import Any

import psycopg
from django.conf import settings
from django.db.backends.postgresql import base
from psycopg_pool import ConnectionPool, PoolTimeout

from spyn_api.db.line import Connection, has_input
from spyn_api.db.monitor import monitor
from spyn_api.db.postgresql import budget
from spyn_api.db.postgresql.errors import ErrorWrapper
from spyn_api.db.waiting import waiting_for_a_connection

# A command or a migration may take as long as it needs, whatever is set for its role.
_TIME_LIMITS = ("lock_timeout", "statement_timeout", "idle_in_transaction_session_timeout")


class DatabaseWrapper(base.DatabaseWrapper):
    pool: ConnectionPool[Connection] | None

    def __init__(self, *args: Any, **kwargs: Any):
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(_unless_stalled)

    @cached_property
    def wrap_database_errors(self) -> ErrorWrapper:
        return ErrorWrapper(self)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not (pool := self.pool):
            return super().get_new_connection(conn_params)
        deadline = time.monotonic() + settings.SPYN_MAX_WAIT_SECONDS
        deadline += settings.SPYN_DATABASE_TIMEOUT  # a first host may have to time out
        waiting_for_a_connection.add(self)
        try:
            while time.monotonic() < deadline:
                monitor.refuse_while_silent()
                if not monitor.up and (pool.closed or not pool.get_stats()["pool_available"]):
                    _raise_if_refused(conn_params)
                with suppress(PoolTimeout):  # the pool's own wait is short, so as to look again
                    connection = super().get_new_connection(conn_params)
                    if _is_alive(connection):
                        return connection
                    connection.close()
                    pool.putconn(connection)
        finally:
            waiting_for_a_connection.discard(self)
        raise psycopg.OperationalError("no connection to it came free")

    def discard_connection(self) -> None:
        """The pool replaces a closed connection when it gets it back."""
        if self.connection is not None:
            self.connection.close()
            if not self.in_atomic_block:
                self.close()

    def _configure_connection(self, connection: Connection) -> bool:
        """Once for each connection that the pool opens."""
        monitor.add(connection)
        # A move waits for its game's lock and then reads what the move before it wrote.
        session = {"default_transaction_isolation": "read committed"}
        if monitor.running:
            wait = settings.SPYN_MAX_WAIT_SECONDS * 1000
            session["lock_timeout"] = f"{wait}ms"
            # A frozen server loses its locks before those who wait for them give up.
            session["idle_in_transaction_session_timeout"] = f"{wait * 4 // 5}ms"
            if self.pool:
                size = budget.pool_size(connection, self.settings_dict["OPTIONS"]["pool"])
                self.pool.resize(self.pool.min_size, size)
        elif not settings.SPYN_LISTEN_URL:
            session |= dict.fromkeys(_TIME_LIMITS, "0")
        connection.execute(";".join(f"SET {name} = '{value}'" for name, value in session.items()))
        return bool(super()._configure_connection(connection))  # type: ignore[misc]

    def _set_autocommit(self, autocommit: bool) -> None:
        """Behind PgBouncer, a command's settings for a whole session would pass on to servers."""
        super()._set_autocommit(autocommit)  # type: ignore[misc]
        if settings.SPYN_LISTEN_URL and not (autocommit or monitor.running):
            with self.wrap_database_errors:
                self.connection.execute(";".join(f"SET LOCAL {name} = 0" for name in _TIME_LIMITS))


def _unless_stalled(execute: Callable[..., Any], statement: Any, *more: Any) -> Any:
    monitor.refuse_writes_while_stalled(str(statement))
    return execute(statement, *more)


def _raise_if_refused(conn_params: dict[str, Any]) -> None:
    """The pool connects in the background, and would keep the reason for a refusal to itself."""
    try:
        psycopg.connect(**conn_params).close()
    except psycopg.OperationalError as error:
        if not (monitor.running and budget.is_used_up(error)):
            raise


def _is_alive(connection: Connection) -> bool:
    """A server that has dropped a connection has said so, which spares most round trips."""
    try:
        if has_input(connection, 0):
            connection.execute("SELECT 1")
    except psycopg.Error:
        return False
    return True
