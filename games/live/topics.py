"""Things to wait for other than one game's events, such as an account's turn or its feed."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import msgspec
from django.db import transaction

from spyn_api.db import sql
from spyn_api.db.monitor import monitor

_KEYS_PER_NOTICE = 150  # PostgreSQL takes 8,000 bytes in one


class Wake(msgspec.Struct, frozen=True):
    topic: str
    keys: list[str]


# These hear of what is published in this process, on the committing thread.
local_listeners: list[Callable[[Wake], None]] = []


@dataclass(frozen=True)
class Topic:
    """A kind of news. Each waiter waits on one key of it, which is an id.

    `marks` gives, for a few hundred keys, a value that changes whenever a key has news; a key
    that has had none may be left out. Each process asks for them now and then, in place of
    the notices that SQLite lacks and PostgreSQL can lose.
    """

    name: str
    marks: Callable[[list[str]], Mapping[Any, object]]

    def publish(self, keys: Iterable[object]) -> None:
        """Wakes those who wait on these keys, in every process, once the transaction commits."""
        texts = [str(key) for key in keys]
        for start in range(0, len(texts), _KEYS_PER_NOTICE):
            _send(Wake(self.name, texts[start : start + _KEYS_PER_NOTICE]))


def _send(wake: Wake) -> None:
    payload, relayed = msgspec.json.encode(wake), monitor.running

    def tell() -> None:
        for listener in tuple(local_listeners):
            listener(wake)
        if relayed:
            monitor.relay(payload)

    if sql.on_postgres() and not relayed:
        sql.run([sql.notify(payload.decode())])
    transaction.on_commit(tell, robust=True)
