"""Carries notices between processes, by LISTEN and NOTIFY. The monitor lends the connection."""

import select
import socket
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress

from psycopg.pq import Escaping

from spyn_api.db.line import Connection, execute

CHANNEL = "spyn_games"
GATHER_FOR = 0.02  # after notices have gone, so that a busy process sends the next ones together
MAX_PAYLOAD_BYTES = 7999  # PostgreSQL's limit for one NOTIFY


class Relay:
    def __init__(self) -> None:
        # Called on the monitor's thread with each notice, and with None if some may have been lost.
        self.listeners: list[Callable[[bytes | None], None]] = []
        self._outgoing: deque[bytes] = deque(maxlen=10_000)
        self._wake_writer: socket.socket | None = None  # set while the thread waits

    def send(self, notice: bytes) -> None:
        """Sends a notice of one line to the other processes. It may be called on any thread."""
        self._outgoing.append(notice)
        if wake_writer := self._wake_writer:
            self._wake_writer = None
            with suppress(OSError):
                wake_writer.send(b".")

    def carry(self, own: Connection, seconds: float) -> Iterator[None]:
        """Yields every so many seconds, so that the caller can use the connection too."""
        execute(own, f"LISTEN {CHANNEL}")
        self._tell(None)
        wake_writer, wake_reader = socket.socketpair()
        poll = select.poll()
        for line in (own.fileno(), wake_reader):
            poll.register(line, select.POLLIN)
        with wake_writer, wake_reader:
            while True:
                yield
                until = time.monotonic() + seconds
                while (left := until - time.monotonic()) > 0:
                    self._deliver(own)
                    self._wake_writer = wake_writer
                    if self._outgoing:
                        self._wake_writer = None
                        self._notify(own)
                        time.sleep(GATHER_FOR)
                    elif any(line == wake_reader.fileno() for line, _ in poll.poll(left * 1000)):
                        wake_reader.recv(64)
                    own.pgconn.consume_input()

    def _notify(self, own: Connection) -> None:
        escape = Escaping(own.pgconn).escape_literal
        payloads = _as_lines([self._outgoing.popleft() for _ in range(len(self._outgoing))])
        execute(own, ";".join(f"NOTIFY {CHANNEL}, {escape(one).decode()}" for one in payloads))
        self._deliver(own)

    def _deliver(self, own: Connection) -> None:
        while notice := own.pgconn.notifies():
            if notice.be_pid != own.pgconn.backend_pid:
                for line in notice.extra.split(b"\n"):
                    self._tell(line)

    def _tell(self, notice: bytes | None) -> None:
        for listener in tuple(self.listeners):
            listener(notice)


def _as_lines(notices: list[bytes]) -> list[bytes]:
    """As few payloads as will hold the notices, since each costs every listener a wake-up."""
    payloads = notices[:1]
    for notice in notices[1:]:
        if len(payloads[-1]) + 1 + len(notice) <= MAX_PAYLOAD_BYTES:
            payloads[-1] += b"\n" + notice
        else:
            payloads.append(notice)
    return payloads
