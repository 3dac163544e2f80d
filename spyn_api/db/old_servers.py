"""Finds servers of 0.2 or earlier on this PostgreSQL database. They can't use today's tables."""

from django.core.exceptions import ImproperlyConfigured
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor

# Each of their workers keeps a connection of this name.
IS_OLD = "application_name = 'spyn-listener'"
OUR_SESSIONS = "pg_stat_activity WHERE datname = current_database() AND usename = session_user"
ADVICE = "A server of Spyn 0.2 or earlier uses this database. Stop it."


def refuse_to_upgrade_beside(database: BaseDatabaseWrapper) -> None:
    with database.cursor() as cursor:
        cursor.execute(f"SELECT DISTINCT host(client_addr) FROM {OUR_SESSIONS} AND {IS_OLD}")
        hosts = sorted(host or "a Unix socket" for (host,) in cursor.fetchall())
    if not hosts:
        return
    executor = MigrationExecutor(database)
    is_new = not executor.loader.applied_migrations  # then the old server has another schema
    if not is_new and executor.migration_plan(executor.loader.graph.leaf_nodes()):
        raise ImproperlyConfigured(f"{ADVICE} It connects from {', '.join(hosts)}.")
