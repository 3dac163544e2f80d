"""Asks PostgreSQL how it is, on a connection outside the pool, which also carries the notices.

A PostgreSQL that is down refuses connections, so requests fail quickly without help. One that
hangs, or whose commits wait for a lost standby, would hold every thread. Then this cuts their
connections, and refuses what would hang again.
"""

import logging
import re
import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any
from weakref import WeakSet

import psycopg
from django.conf import settings
from django.db import OperationalError
from django.db import connection as django_connection
from psycopg.pq import TransactionStatus

from spyn_api.db import old_servers
from spyn_api.db.line import Connection, execute
from spyn_api.db.relay import Relay
from spyn_api.settings import database_url

ASK_EVERY = 0.25

_NAME = {"application_name": "spyn-monitor"}
_WRITE = re.compile(r"\s*(INSERT|UPDATE|DELETE)\b", re.IGNORECASE)
_TROUBLE = f"""
    SELECT count(*) FILTER (WHERE wait_event = 'SyncRep' AND query_start < now() - interval '%d s'),
        count(*) FILTER (WHERE {old_servers.IS_OLD})
    FROM {old_servers.OUR_SESSIONS}
"""

logger = logging.getLogger(__name__)


class DatabaseMonitor:
    def __init__(self) -> None:
        self.relay = Relay()
        self.running = False
        self.up = False  # whether the database answered when it was last asked
        self.stalled_commits = 0  # that have waited too long for a synchronous standby
        self.old_server_left = False
        self._silent = self._away = False
        self._stop = threading.Event()
        self._connections: WeakSet[Connection] = WeakSet()
        self._lock = threading.Lock()

    def add(self, connection: Connection) -> None:
        with self._lock:
            self._connections.add(connection)

    def refuse_while_silent(self) -> None:
        if self._silent:
            raise psycopg.OperationalError("the database does not answer")
        if self._stop.is_set():
            raise psycopg.OperationalError("this server is stopping")

    def refuse_writes_while_stalled(self, statement: str | None = None) -> None:
        """With no statement, it is asked about a transaction that will write."""
        if self.stalled_commits and (statement is None or _WRITE.match(statement)):
            raise OperationalError("its commits wait for a synchronous standby")

    @contextmanager
    def running_with(self, report: Callable[[bool], None]) -> Iterator[None]:
        """`report` hears, again and again, whether the database answers."""
        stop = self._stop = threading.Event()
        self.running = True
        threading.Thread(target=self._watch, args=(report, stop), daemon=True).start()
        if settings.SPYN_LISTEN_URL:  # the pool's way to the database can't carry notices
            threading.Thread(target=self._only_relay, args=(stop,), daemon=True).start()
        try:
            yield
        finally:
            self.running = False
            stop.set()
            # Python waits for a job's thread at exit, and nothing would now free it from a hang.
            self._cut_connections(only_busy=False)

    def _watch(self, report: Callable[[bool], None], stop: threading.Event) -> None:
        """Relaying counts as asking, since a notice may be the first to meet the silence."""
        pauses = _idle if settings.SPYN_LISTEN_URL else self.relay.carry
        while not stop.is_set():
            began = time.monotonic()
            try:
                with closing(psycopg.connect(**_as_the_pool())) as own:
                    for _ in pauses(own, ASK_EVERY):
                        if stop.is_set():
                            break
                        self._ask(own)
                        report(True)
                        began = time.monotonic()
            except psycopg.Error as error:
                self._lose(error, time.monotonic() - began >= settings.SPYN_DATABASE_TIMEOUT)
                report(False)
                stop.wait(ASK_EVERY)
        self.up = self._silent = False

    def _only_relay(self, stop: threading.Event) -> None:
        was_up = True
        while not stop.is_set():
            try:
                with closing(psycopg.connect(**_directly())) as own:
                    for _ in self.relay.carry(own, ASK_EVERY):
                        if stop.is_set():
                            break
                        execute(own, "SELECT 1")
                        was_up = True
            except psycopg.Error as error:
                if was_up:
                    logger.error("SPYN_LISTEN_URL is away, so streams will be late: %s", error)
                was_up = False
                stop.wait(ASK_EVERY)

    def _ask(self, own: Connection) -> None:
        (counts,) = execute(own, _TROUBLE % settings.SPYN_DATABASE_TIMEOUT)
        stalled, old = (int(counts.get_value(0, column) or 0) for column in (0, 1))
        was_away, self.up, self._silent, self._away = self._away, True, False, False
        if was_away:
            logger.warning("The database is back.")
        if old and not self.old_server_left:
            logger.error(old_servers.ADVICE)
        self.old_server_left = bool(old)
        self._note_stalled(stalled)

    def _note_stalled(self, commits: int) -> None:
        """PostgreSQL goes on waiting after a commit's connection is cut, so it is still counted."""
        before, self.stalled_commits = self.stalled_commits, commits
        if commits and not before:
            logger.error(
                "Commits wait for a synchronous standby, so changes are refused. "
                "Bring it back, or clear synchronous_standby_names."
            )
        elif before and not commits:
            logger.warning("Commits no longer wait for a standby.")
        if commits > before:
            self._cut_connections(only_busy=True)

    def _lose(self, error: psycopg.Error, silent: bool) -> None:
        self._silent, self.stalled_commits = silent, 0
        if silent:
            self._cut_connections(only_busy=False)
        if not self._away:
            logger.error("The database is away: %s", error)
        self.up, self._away = False, True

    def _cut_connections(self, *, only_busy: bool) -> None:
        """Wakes their threads with an error. Closing is left to the thread that owns each."""
        with self._lock:
            connections = [*self._connections]
        for connection in connections:
            if only_busy and connection.pgconn.transaction_status == TransactionStatus.IDLE:
                continue
            with (
                suppress(psycopg.Error, OSError),
                socket.socket(fileno=socket.dup(connection.fileno())) as line,
            ):
                line.shutdown(socket.SHUT_RDWR)


def _idle(own: Connection, seconds: float) -> Iterator[None]:
    while True:
        yield
        time.sleep(seconds)


def _as_the_pool() -> dict[str, Any]:
    parameters: dict[str, Any] = django_connection.get_connection_params()
    return parameters | _NAME


def _directly() -> dict[str, Any]:
    timeouts = {k: v for k, v in _as_the_pool().items() if "timeout" in k or "keepalives" in k}
    url = settings.SPYN_LISTEN_URL
    given = database_url.libpq_parameters(url) if "://" in url else {"conninfo": url}
    return timeouts | given | _NAME


monitor = DatabaseMonitor()
