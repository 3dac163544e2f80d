"""A process's one connection outside the pool: it sends and receives notices, and detects silence.

A PostgreSQL that is down refuses connections, so requests fail quickly without help. One that
hangs, or is cut off, would hold every thread. Then this cuts the connections, and refuses new
ones until the database answers again.
"""

import logging
import select
import socket
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any
from weakref import WeakSet

import psycopg
from django.conf import settings
from django.db import connection as django_connection
from psycopg.pq import Escaping
from psycopg.pq.abc import PGconn

from spyn_api.settings import database_url

CHANNEL = "spyn_games"
ASK_EVERY = 0.25
GATHER_FOR = 0.02  # after notices have gone, so that a busy process sends the next ones together
MAX_PAYLOAD_BYTES = 7999  # PostgreSQL's limit for one NOTIFY

Connection = psycopg.Connection[Any]

logger = logging.getLogger(__name__)


def has_input(connection: Connection, seconds: float) -> bool:
    poll = select.poll()  # select() can't take the high descriptors of a busy server
    poll.register(connection.fileno(), select.POLLIN)
    return bool(poll.poll(seconds * 1000))


def _parameters() -> dict[str, Any]:
    pooled: dict[str, Any] = django_connection.get_connection_params()
    if settings.SPYN_LISTEN_URL:
        timeouts = {k: v for k, v in pooled.items() if "timeout" in k or "keepalives" in k}
        url = settings.SPYN_LISTEN_URL
        pooled = timeouts | (
            database_url.libpq_parameters(url) if "://" in url else {"conninfo": url}
        )
    return pooled | {"application_name": "spyn-listener"}


def _execute(connection: Connection, query: str) -> None:
    """Runs a query through libpq itself, since psycopg has no time limit for one.

    The kernel does the timing, so a process too busy to look doesn't take the database for silent.
    """
    wire = connection.pgconn
    wire.send_query(query.encode())
    while True:
        while wire.is_busy():
            if not has_input(connection, settings.SPYN_DATABASE_TIMEOUT):
                raise psycopg.OperationalError("it does not answer")
            wire.consume_input()
        if (result := wire.get_result()) is None:
            return
        if result.error_message:
            raise psycopg.OperationalError(result.get_error_message())


def _as_lines(notices: list[bytes]) -> list[bytes]:
    """As few payloads as will hold the notices, since each costs every listener a wake-up."""
    payloads = notices[:1]
    for notice in notices[1:]:
        if len(payloads[-1]) + 1 + len(notice) <= MAX_PAYLOAD_BYTES:
            payloads[-1] += b"\n" + notice
        else:
            payloads.append(notice)
    return payloads


class DatabaseMonitor:
    def __init__(self) -> None:
        self.running = False
        self.up = False  # whether the database answered when it was last asked
        # Called on the monitor's thread with each notice, and with None if some may have been lost.
        self.listeners: list[Callable[[bytes | None], None]] = []
        self._silent = False
        self._connections: WeakSet[Connection] = WeakSet()
        self._lock = threading.Lock()
        self._own: Connection | None = None
        self._outgoing: deque[bytes] = deque(maxlen=10_000)
        self._wake_writer: socket.socket | None = None  # set while the thread waits

    def relay(self, payload: bytes) -> None:
        """Sends a notice of one line to the other processes. It may be called on any thread."""
        self._outgoing.append(payload)
        if wake_writer := self._wake_writer:
            self._wake_writer = None
            with suppress(OSError):
                wake_writer.send(b".")

    def add(self, connection: Connection) -> None:
        with self._lock:
            self._connections.add(connection)

    def refuse_while_silent(self) -> None:
        if self._silent:
            raise psycopg.OperationalError("the database does not answer")

    @contextmanager
    def running_with(self, report: Callable[[bool], None]) -> Iterator[None]:
        """`report` hears, again and again, whether the database answers."""
        stop = threading.Event()
        self.running = True
        threading.Thread(target=self._run, args=(report, stop), name="monitor", daemon=True).start()
        try:
            yield
        finally:
            self.running = False
            stop.set()

    def _run(self, report: Callable[[bool], None], stop: threading.Event) -> None:
        was_up = True
        wake_writer, wake_reader = socket.socketpair()
        while not stop.is_set():
            began = time.monotonic()
            error = self._ask(wake_writer, wake_reader)
            self._silent = (
                bool(error) and time.monotonic() - began >= settings.SPYN_DATABASE_TIMEOUT
            )
            if self._silent:
                self._cut_connections()
            if error and was_up:
                logger.error("The database is away: %s", error)
            elif not error and not was_up:
                logger.warning("The database is back.")
            self.up = was_up = not error
            report(was_up)
            if error:
                stop.wait(ASK_EVERY)
        self.up = self._silent = False
        self._hang_up()
        wake_writer.close()
        wake_reader.close()

    def _ask(self, wake_writer: socket.socket, wake_reader: socket.socket) -> psycopg.Error | None:
        """Relaying is part of it, since a notice may be the first to meet the silence."""
        try:
            if self._own:
                self._relay_until(time.monotonic() + ASK_EVERY, wake_writer, wake_reader)
                _execute(self._own, "SELECT 1")
                self._deliver(self._own.pgconn)
            else:
                self._own = psycopg.connect(**_parameters())
                _execute(self._own, f"LISTEN {CHANNEL}")
                self._tell(None)
        except psycopg.Error as error:
            self._hang_up()
            return error
        return None

    def _relay_until(
        self, moment: float, wake_writer: socket.socket, wake_reader: socket.socket
    ) -> None:
        assert self._own
        wire, poll = self._own.pgconn, select.poll()
        for line in (wire.socket, wake_reader):
            poll.register(line, select.POLLIN)
        while (left := moment - time.monotonic()) > 0:
            self._wake_writer = wake_writer
            if self._outgoing:
                self._wake_writer = None
                self._send_notices(self._own)
                time.sleep(GATHER_FOR)
            elif any(line == wake_reader.fileno() for line, _ in poll.poll(left * 1000)):
                wake_reader.recv(64)
            wire.consume_input()
            self._deliver(wire)

    def _send_notices(self, own: Connection) -> None:
        escape = Escaping(own.pgconn).escape_literal
        payloads = _as_lines([self._outgoing.popleft() for _ in range(len(self._outgoing))])
        _execute(own, ";".join(f"NOTIFY {CHANNEL}, {escape(one).decode()}" for one in payloads))
        self._deliver(own.pgconn)

    def _deliver(self, wire: PGconn) -> None:
        while notice := wire.notifies():
            if notice.be_pid != wire.backend_pid:
                for line in notice.extra.split(b"\n"):
                    self._tell(line)

    def _tell(self, payload: bytes | None) -> None:
        for listener in tuple(self.listeners):
            listener(payload)

    def _hang_up(self) -> None:
        if self._own:
            self._own.close()
            self._own = None

    def _cut_connections(self) -> None:
        """Wakes their threads with an error. Closing is left to the thread that owns each."""
        with self._lock:
            connections = [*self._connections]
        for connection in connections:
            with (
                suppress(psycopg.Error, OSError),
                socket.socket(fileno=socket.dup(connection.fileno())) as line,
            ):
                line.shutdown(socket.SHUT_RDWR)


monitor = DatabaseMonitor()
