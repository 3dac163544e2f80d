"""Everyone who waits in this process, and what for. It lives on the event loop."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.conf import settings

from games.live import reader
from games.live.broadcast import Broadcast
from games.live.waiter import Waiter
from games.play.announce import Notice
from games.rules.refusal import Refusal
from spyn_api.http import problems
from spyn_api.server.exchange import Exchange

RETRY_SECONDS = 5


class Hub:
    def __init__(self) -> None:
        self._broadcasts: dict[UUID, Broadcast] = {}
        self._awaiting_turn: defaultdict[int, set[Waiter]] = defaultdict(set)
        self._waiters: set[Waiter] = set()
        self._open_by_address: Counter[str] = Counter()
        self._catching_up = asyncio.Lock()
        self._stopping = False

    def awaits(self, notice: Notice) -> bool:
        """Safe on any thread: whoever begins to wait later reads the database first."""
        return notice.game_id in self._broadcasts or notice.account_in_turn in self._awaiting_turn

    def hear(self, notice: Notice) -> None:
        self._saw_version(notice.game_id, notice.version)
        if notice.account_in_turn is not None:
            self._saw_turn(notice.account_in_turn)

    async def look(self) -> None:
        """Finds the changes whose notices didn't arrive."""
        games, accounts = list(self._broadcasts), list(self._awaiting_turn)
        if not (games or accounts):
            return
        versions = await reader.read(lambda: reader.versions(games))
        for game_id in games:
            if game_id in versions:
                self._saw_version(game_id, versions[game_id])
            elif purged := self._broadcasts.get(game_id):
                purged.refresh()
        for account_id in await reader.read(lambda: reader.accounts_in_turn(accounts)):
            self._saw_turn(account_id)

    def stop(self) -> None:
        self._stopping = True
        for waiter in self._waiters:
            waiter.end()

    def refusal_for(self, address: str) -> Refusal | None:
        if len(self._waiters) >= settings.SPYN_MAX_STREAMS:
            return problems.overloaded()
        limit = settings.SPYN_MAX_STREAMS_PER_ADDRESS
        if settings.SPYN_THROTTLE and self._open_by_address[address] >= limit:
            return Refusal(
                "rate_limited",
                "Your address has %(limit)s streams and long polls open. Close some first.",
                limit=limit,
                seconds=RETRY_SECONDS,
            )
        return None

    @contextmanager
    def waiting(self, exchange: Exchange, address: str) -> Iterator[Waiter]:
        waiter = Waiter()
        if self._stopping:
            waiter.end()
        # With the body read, the only message left to receive is the disconnect.
        gone = asyncio.ensure_future(exchange.receive())
        gone.add_done_callback(lambda _: waiter.end())
        self._waiters.add(waiter)
        self._open_by_address[address] += 1
        try:
            yield waiter
        finally:
            gone.cancel()
            self._waiters.remove(waiter)
            self._open_by_address[address] -= 1
            if not self._open_by_address[address]:
                del self._open_by_address[address]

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
    def awaiting_turn(self, waiter: Waiter, account_id: int) -> Iterator[None]:
        self._awaiting_turn[account_id].add(waiter)
        try:
            yield
        finally:
            self._awaiting_turn[account_id].remove(waiter)
            if not self._awaiting_turn[account_id]:
                del self._awaiting_turn[account_id]

    def _saw_version(self, game_id: UUID, version: int) -> None:
        if broadcast := self._broadcasts.get(game_id):
            broadcast.reach(version)

    def _saw_turn(self, account_id: int) -> None:
        for waiter in self._awaiting_turn.get(account_id, ()):
            waiter.wake()


hub = Hub()
