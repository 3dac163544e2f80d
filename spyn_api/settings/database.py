from pathlib import Path
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured

from spyn_api.settings import environment
from spyn_api.settings.server import SPYN_DATABASE_TIMEOUT, SPYN_MAX_WAIT_SECONDS, SPYN_THREADS

_BACKGROUND_THREADS = 2  # one for the sweep, one that reads for streams

_SQLITE = {
    "ENGINE": "spyn_api.db.sqlite",
    "CONN_MAX_AGE": None,  # the threads are few and last as long as the process
    "OPTIONS": {
        # A transaction that began as a reader can't wait for the write lock; it fails at once.
        "transaction_mode": "IMMEDIATE",
        "timeout": SPYN_MAX_WAIT_SECONDS,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    },
}
_POSTGRES = {
    "ENGINE": "spyn_api.db.postgresql",
    "CONN_MAX_AGE": 0,
    "DISABLE_SERVER_SIDE_CURSORS": True,  # they don't work through PgBouncer
    "OPTIONS": {
        "application_name": "spyn",
        "connect_timeout": SPYN_DATABASE_TIMEOUT,
        "pool": {
            "min_size": 1,
            "max_size": SPYN_THREADS + _BACKGROUND_THREADS,
            "timeout": SPYN_DATABASE_TIMEOUT,
            "reconnect_timeout": 0,  # the next request tries again, which beats backing off
        },
        # For one connection that a firewall has dropped without a word.
        "keepalives_idle": 30,
        "keepalives_interval": 5,
        "keepalives_count": 3,
        "tcp_user_timeout": 30_000,
    },
}


def _from_url(url: str) -> dict[str, Any]:
    database: dict[str, Any] = {}
    if url.startswith(("postgres://", "postgresql://", "sqlite:///")):
        try:
            database = environ.Env.db_url_config(url)
        except (ValueError, TypeError):
            database = {}
    if database.get("NAME") in (None, "", ":memory:"):
        # The value isn't quoted, as it may hold a password.
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgres://user:password@host:5432/name "
            "or sqlite:////path/to/file. In a password, write / as %2F, # as %23 and ? as %3F."
        )
    return database


def _database() -> dict[str, Any]:
    url = environment.text("DATABASE_URL")
    given = _from_url(url) if url else {"NAME": environment.data_dir() / "spyn.sqlite3"}
    ours: dict[str, Any] = _POSTGRES if url.startswith("postgres") else _SQLITE
    if ours is _SQLITE:
        given["NAME"] = Path(given["NAME"]).resolve()
    return given | ours | {"OPTIONS": ours["OPTIONS"] | given.get("OPTIONS", {})}


DATABASES = {"default": _database()}
