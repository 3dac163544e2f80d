import sys

from spyn_api.settings import environment
from spyn_api.settings.cores import cores
from spyn_api.settings.memory import memory_bytes

_ON_POSTGRES = environment.text("DATABASE_URL").startswith("postgres")

SPYN_HOST = environment.text("SPYN_HOST", "127.0.0.1")
SPYN_PORT = environment.number("PORT", 8000, most=65535)
# Workers are forks, and on macOS libpq is reported to crash after a fork.
_MOST_WORKERS = 1 if sys.platform == "darwin" else min(cores(), 4)
# SQLite has one writer at a time, so more processes would only queue for it.
_WORKERS = environment.number("WEB_CONCURRENCY", _MOST_WORKERS, most=256) if _ON_POSTGRES else 1
SPYN_WORKERS = environment.number("SPYN_WORKERS", _WORKERS, most=256)
SPYN_THREADS = environment.number("SPYN_THREADS", 4, most=256)
SPYN_HEAVY_THREADS = environment.number("SPYN_HEAVY_THREADS", 2, most=256)
SPYN_MAX_QUEUE = environment.number("SPYN_MAX_QUEUE", 2048)
SPYN_MAX_CONNECTIONS = environment.number("SPYN_MAX_CONNECTIONS", 16_000, most=1_000_000)
# In huge pages, workers no longer share the memory that they were forked with.
_HAS_ROOM = sys.platform == "linux" and memory_bytes() >= SPYN_WORKERS * 2**30
SPYN_HUGE_PAGES = environment.switch("SPYN_HUGE_PAGES", _HAS_ROOM)

# In seconds: for a thread or a lock, for a sign of life from PostgreSQL, and for a client.
SPYN_MAX_WAIT_SECONDS = environment.number("SPYN_MAX_WAIT_SECONDS", 5, most=3600)
SPYN_DATABASE_TIMEOUT = environment.number("SPYN_DATABASE_TIMEOUT", 2, least=2, most=3600)
SPYN_CLIENT_TIMEOUT = environment.number("SPYN_CLIENT_TIMEOUT", 30, most=3600)
SPYN_MAX_HEAVY_WAIT_SECONDS = environment.number("SPYN_MAX_HEAVY_WAIT_SECONDS", 45, most=3600)
SPYN_WORKER_TIMEOUT = environment.number("SPYN_WORKER_TIMEOUT", 10, least=2, most=3600)

SPYN_PREPARED_STATEMENTS = environment.switch("SPYN_PREPARED_STATEMENTS", True)
SPYN_METRICS_TOKEN = environment.text("SPYN_METRICS_TOKEN")
