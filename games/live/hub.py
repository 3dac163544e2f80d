"""Everyone who waits in this process, and what for. It lives on the event loop."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.conf import settings

from games.live import reader
from games.live.batch import EventBatch
from games.live.broadcast import Broadcast
from games.live.emotes import Emote
from games.live.topics import Topic, Wake
from games.live.waiter import Waiter
from games.play.announce import Notice
from games.rules.refusal import Refusal
from spyn_api.http import problems
from spyn_api.http.payers import Payer
from spyn_api.server.exchange import Exchange

RETRY_SECONDS = 5


class Hub:
    def __init__(self) -> None:
        self._broadcasts: dict[UUID, Broadcast] = {}
        self._topics: dict[str, Topic] = {}
        self._subscribers: defaultdict[tuple[str, str], set[Waiter]] = defaultdict(set)
        self._woken_at: dict[str, float] = {}  # by topic
        self._looked_at = 0.0
        self._waiters: dict[Waiter, int | None] = {}  # each with its account
        self._open: Counter[object] = Counter()
        self._catching_up = asyncio.Lock()
        self._stopping = False

    def is_watched(self, game_id: UUID) -> bool:
        return game_id in self._broadcasts

    def awaits(self, notice: Notice) -> bool:
        """Safe on any thread: whoever begins to wait later reads the database first."""
        in_turn = ((reader.TURNS.name, key) for key in _in_turn(notice))
        return self.is_watched(notice.game_id) or any(k in self._subscribers for k in in_turn)

    def accounts(self) -> set[int]:
        """Those that hold a stream or a long poll here. Safe on any thread."""
        return {account for account in self._waiters.copy().values() if account}

    def hear(self, notice: Notice) -> None:
        self._saw_version(notice.game_id, notice.version)
        if notice.refresh and notice.game_id in self._broadcasts:
            self._broadcasts[notice.game_id].show_again()
        self.wake(Wake(reader.TURNS.name, _in_turn(notice)))

    def offer(self, game_id: UUID, batch: EventBatch) -> None:
        if broadcast := self._broadcasts.get(game_id):
            broadcast.offer(batch)

    def relay(self, emote: Emote) -> None:
        if broadcast := self._broadcasts.get(emote.game_id):
            for waiter in broadcast.waiters:
                waiter.hear(emote)

    def has_woken(self, topic: Topic, since: float) -> bool:
        """For any of its keys. A look counts, since it stands in for wake-ups that were lost."""
        return max(self._woken_at.get(topic.name, 0), self._looked_at) >= since

    def wake(self, wake: Wake) -> None:
        self._woken_at[wake.topic] = time.perf_counter()
        for key in wake.keys:
            for waiter in self._subscribers.get((wake.topic, key), ()):
                waiter.wake()

    async def look(self) -> None:
        """Finds the changes whose notices didn't arrive."""
        self._looked_at = time.perf_counter()
        if games := list(self._broadcasts):
            await self._look_at_games(games)
        for topic in list(self._topics.values()):
            if keys := [key for name, key in self._subscribers if name == topic.name]:
                await self._look_at_topic(topic, keys)

    async def _look_at_topic(self, topic: Topic, keys: list[str]) -> None:
        marks = await reader.read(lambda: reader.marks(topic, keys))
        for key in keys:
            for waiter in self._subscribers.get((topic.name, key), ()):
                if waiter.mark != marks.get(key):
                    waiter.mark = marks.get(key)
                    waiter.wake()

    async def _look_at_games(self, games: list[UUID]) -> None:
        versions = await reader.read(lambda: reader.versions(games))
        for game_id in games:
            if game_id in versions:
                self._saw_version(game_id, versions[game_id])
            elif purged := self._broadcasts.get(game_id):
                purged.refresh()

    def stop(self) -> None:
        self._stopping = True
        for waiter in self._waiters:
            waiter.end()

    def refusal_for(self, payer: Payer) -> Refusal | None:
        if len(self._waiters) >= settings.SPYN_MAX_STREAMS:
            return problems.overloaded()
        for who, limit in _shares(payer).items():
            if self._open[who] >= limit:
                return Refusal(
                    "rate_limited",
                    "You have %(limit)s streams and long polls open. Close some first.",
                    limit=limit,
                    seconds=RETRY_SECONDS,
                )
        return None

    @contextmanager
    def waiting(self, exchange: Exchange, payer: Payer) -> Iterator[Waiter]:
        waiter, shares = Waiter(), list(_shares(payer))
        if self._stopping:
            waiter.end()
        # With the body read, the only message left to receive is the disconnect.
        gone = asyncio.ensure_future(exchange.receive())
        gone.add_done_callback(lambda _: waiter.end())
        self._waiters[waiter] = payer.account_id
        self._open.update(shares)
        try:
            yield waiter
        finally:
            gone.cancel()
            del self._waiters[waiter]
            for who in shares:
                self._open[who] -= 1
                if not self._open[who]:
                    del self._open[who]

    @contextmanager
    def watching(self, waiter: Waiter, game_id: UUID, version: int) -> Iterator[Broadcast]:
        """`version` is what the request saw, before anyone here listened on its behalf."""
        broadcast = self._broadcasts.get(game_id)
        if broadcast is None:
            broadcast = self._broadcasts[game_id] = Broadcast(game_id, version, self._catching_up)
            broadcast.refresh()
        self._saw_version(game_id, version)
        broadcast.waiters.add(waiter)
        try:
            yield broadcast
        finally:
            broadcast.waiters.remove(waiter)
            if not broadcast.waiters:
                self._broadcasts.pop(game_id).close()

    @contextmanager
    def subscribing(self, waiter: Waiter, topic: Topic, key: object) -> Iterator[None]:
        self._topics[topic.name] = topic
        subject = topic.name, str(key)
        self._subscribers[subject].add(waiter)
        try:
            yield
        finally:
            self._subscribers[subject].remove(waiter)
            if not self._subscribers[subject]:
                del self._subscribers[subject]

    def _saw_version(self, game_id: UUID, version: int) -> None:
        if broadcast := self._broadcasts.get(game_id):
            broadcast.reach(version)


def _in_turn(notice: Notice) -> list[str]:
    return [str(account) for account in (notice.account_in_turn, notice.app_in_turn) if account]


def _shares(payer: Payer) -> dict[object, int]:
    """Whom a waiting request counts against, and how many each may have."""
    limit = settings.SPYN_MAX_STREAMS_PER_ADDRESS
    if not settings.SPYN_THROTTLE:
        return {}
    if payer.app_id is None:
        return {payer.address: limit}
    # With the key alone the two ids are the same, and the app's limit stands.
    return {payer.account_id: limit, payer.app_id: limit * settings.SPYN_APP_SHARE}


hub = Hub()
