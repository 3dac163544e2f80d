"""Shares the connections that PostgreSQL allows between a server's workers."""

import logging
from functools import cache
from typing import Any

import psycopg
from django.conf import settings

_SPARE = 2  # what a command or a starting server needs to migrate

# -1 stands for no limit, and only the last of the three binds a superuser.
_ALLOWED = """
    SELECT least(
        (SELECT rolconnlimit FROM pg_roles
            WHERE rolname = session_user AND rolconnlimit >= 0 AND NOT rolsuper),
        (SELECT datconnlimit FROM pg_database WHERE datname = current_database()
            AND datconnlimit >= 0 AND current_setting('is_superuser') = 'off'),
        current_setting('max_connections')::int
            - current_setting('superuser_reserved_connections')::int
    )
"""

logger = logging.getLogger(__name__)


def pool_size(connection: psycopg.Connection[Any], pool_options: dict[str, Any]) -> int:
    ((allowed,),) = connection.execute(_ALLOWED)
    total = settings.SPYN_DATABASE_CONNECTIONS or allowed - _SPARE
    share = total // settings.SPYN_WORKERS - 1  # the monitor has one outside the pool
    if share < 1:
        _warn_once(total)
    return int(max(1, min(share, pool_options["max_size"])))


@cache
def _warn_once(total: int) -> None:
    logger.warning(
        "%d connections to PostgreSQL are too few, as each worker needs two. Lower SPYN_WORKERS.",
        total,
    )


def is_used_up(error: psycopg.OperationalError) -> bool:
    """By its words, since libpq gives no error code for a connection that is refused."""
    return any(words in str(error) for words in ("too many c", "remaining connection slots"))
