"""Things to wait for other than one game's events, such as an account's turn or its feed."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import msgspec

from spyn_api.bus import Channel

_KEYS_PER_NOTICE = 150  # PostgreSQL takes 8,000 bytes in one


class Wake(msgspec.Struct, frozen=True):
    topic: str
    keys: list[str]


wakes = Channel("topics", Wake)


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
            wakes.publish(Wake(self.name, texts[start : start + _KEYS_PER_NOTICE]))
