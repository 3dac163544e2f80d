from typing import Any

from spyn_api.settings import database_url, environment
from spyn_api.settings.server import SPYN_DATABASE_TIMEOUT, SPYN_MAX_WAIT_SECONDS, SPYN_THREADS

# For all the workers of this server. With 0, they share what PostgreSQL allows.
SPYN_DATABASE_CONNECTIONS = environment.number("SPYN_DATABASE_CONNECTIONS", 0, least=0)

# The heavy lane, the reader for streams and the background loops are seldom all busy at once.
_FOR_OTHER_THREADS = 5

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
            "max_size": SPYN_THREADS + _FOR_OTHER_THREADS,
            "max_idle": 60,  # then a connection is left to other servers
            "timeout": 0.25,  # the backend asks again until SPYN_MAX_WAIT_SECONDS are up
            "reconnect_timeout": 0,  # the next request tries again, which beats backing off
        },
        # For one connection that a firewall has dropped without a word.
        "keepalives_idle": 30,
        "keepalives_interval": 5,
        "keepalives_count": 3,
        "tcp_user_timeout": 30_000,
    },
}


def _database() -> dict[str, Any]:
    url = environment.text("DATABASE_URL")
    ours: dict[str, Any]
    if url.startswith(("postgres://", "postgresql://")):
        ours, given = _POSTGRES, database_url.postgres(url)
    elif url:
        ours, given = _SQLITE, database_url.sqlite(url)
    else:
        ours, given = _SQLITE, {"NAME": (environment.data_dir() / "spyn.sqlite3").resolve()}
    return given | ours | {"OPTIONS": ours["OPTIONS"] | given.get("OPTIONS", {})}


DATABASES = {"default": _database()}
