from collections import Counter

from django.conf import settings


class Room:
    """Something that a process has only so much of. No address can take the last of it."""

    def __init__(self, size: int):
        self.size = size
        self.used = 0
        self._by_address: Counter[str | None] = Counter()

    def has(self, amount: int, address: str | None, besides: int = 0) -> bool:
        """An address may hold as much as stays free, `besides` the one thing that is growing."""
        shared = address and settings.SPYN_THROTTLE
        held = self._by_address[address] - besides if shared else 0
        return held <= self.size - self.used - amount

    def add(self, amount: int, address: str | None) -> None:
        self.used += amount
        self._by_address[address] += amount
        if not self._by_address[address]:
            del self._by_address[address]
