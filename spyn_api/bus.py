"""Messages that aren't stored, within a process and between processes.

A message can be lost, and on SQLite it never leaves its process. So whoever waits for stored news
also looks at the database now and then.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Generic, TypeVar

import msgspec
from django.db import transaction

from spyn_api.db import sql
from spyn_api.db.monitor import monitor
from spyn_api.db.relay import CHANNEL

Message = TypeVar("Message")

_channels: dict[bytes, "Channel[Any]"] = {}

logger = logging.getLogger(__name__)


class LocalChannel(Generic[Message]):
    """Carries one type of message within a process."""

    def __init__(self, name: str):
        self._name = name.encode()
        self._subscribers: dict[Callable[[Message], object], bool] = {}  # each with its `local`

    def publish(self, message: Message) -> None:
        """Sends it once the transaction commits, or at once outside one."""
        # Not a `partial`: Django 5.2 fails at logging one's error, and so raises after the commit.
        transaction.on_commit(lambda: self._send(message), robust=True)

    @contextmanager
    def subscribed(
        self, hear: Callable[[Message], object], *, local: bool = False
    ) -> Iterator[None]:
        """`hear` runs on any thread, and must be quick. `local` leaves out other processes."""
        self._subscribers[hear] = local
        try:
            yield
        finally:
            del self._subscribers[hear]

    def _send(self, message: Message) -> None:
        self._tell(message, from_here=True)

    def _tell(self, message: Message, *, from_here: bool) -> None:
        """One subscriber's fault must reach neither the others nor the monitor's thread."""
        for hear, local in tuple(self._subscribers.items()):
            try:
                if from_here or not local:
                    hear(message)
            except Exception:
                logger.exception("A subscriber to %s failed.", self._name.decode())


class Channel(LocalChannel[Message]):
    """Also reaches other processes. A message's JSON must stay under PostgreSQL's 8,000 bytes."""

    def __init__(self, name: str, kind: type[Message]):
        super().__init__(name)
        self._decoder = msgspec.json.Decoder(kind)
        _channels[self._name] = self

    def _send(self, message: Message) -> None:
        super()._send(message)
        # After the commit: a NOTIFY inside a transaction makes all such commits take turns.
        if sql.on_postgres():
            line = b"%s %s" % (self._name, msgspec.json.encode(message))
            if monitor.running:
                monitor.relay.send(line)
            else:
                sql.fetch("SELECT pg_notify(%s, %s)", CHANNEL, line.decode())

    def _receive(self, encoded: bytes) -> None:
        with suppress(msgspec.DecodeError):  # another release's, during an upgrade
            self._tell(self._decoder.decode(encoded), from_here=False)


# Tells that this process has begun to listen again, and so may have missed messages.
reconnections = Channel("reconnections", type(None))


def _receive(line: bytes | None) -> None:
    name, _, encoded = (line or b"reconnections null").partition(b" ")
    if channel := _channels.get(name):
        channel._receive(encoded)


monitor.relay.listeners.append(_receive)
