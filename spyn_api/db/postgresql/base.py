"""Django's pooled backend, made to fail at once while the database is away, and only then."""

from typing import Any

import psycopg
from django.conf import settings
from django.db.backends.postgresql import base

from spyn_api.db.monitor import Connection, has_input, monitor


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        pool = self.pool  # type: ignore[attr-defined]
        while True:
            monitor.refuse_while_silent()
            if pool and (pool.closed or not pool.get_stats()["pool_available"]):
                # The pool connects in the background, and would keep a refusal to itself.
                psycopg.connect(**conn_params).close()
            connection = super().get_new_connection(conn_params)
            if not pool or _is_alive(connection):
                return connection
            connection.close()
            pool.putconn(connection)

    def _configure_connection(self, connection: Connection) -> bool:
        """Once for each connection that the pool opens."""
        monitor.add(connection)
        if monitor.running:  # a command or a migration may wait for as long as it takes
            connection.execute(f"SET lock_timeout = '{settings.SPYN_MAX_WAIT_SECONDS}s'")
        return bool(super()._configure_connection(connection))  # type: ignore[misc]


def _is_alive(connection: Connection) -> bool:
    """A server that has dropped a connection has said so, which spares most round trips."""
    try:
        if has_input(connection, 0):
            connection.execute("SELECT 1")
    except psycopg.OperationalError:
        return False
    return True
