"""A game's events as Server-Sent Events."""

import asyncio
from datetime import datetime
from uuid import UUID

from django.conf import settings
from django.utils import timezone

from games.live.batch import Batch
from games.live.broadcast import Broadcast
from games.live.handover import Handover
from games.live.hub import hub
from games.live.waiter import Waiter
from spyn_api.server.exchange import Answer, Exchange

OPENING = b"retry: 1000\n\n"
KEEP_ALIVE = b": keep-alive\n\n"


def has_closed(closes_at: datetime | None) -> bool:
    return closes_at is not None and closes_at <= timezone.now()


class Stream(Handover):
    """Carries on from the first batch, which the view has put in its answer."""

    def __init__(self, address: str, game_id: UUID, first: Batch, with_game: bool):
        super().__init__(address)
        self._game_id = game_id
        self._with_game = with_game
        self._sending = False
        self._stuck = False
        self._keep_alive_due = False
        self._advance(first)

    async def serve(self, exchange: Exchange, answer: Answer, waiter: Waiter) -> None:
        with hub.watching(waiter, self._game_id, self._version) as broadcast:
            self._set_timer(exchange, waiter)
            try:
                start = {"type": "http.response.start", "status": 200, "headers": answer.headers}
                await exchange.send(start)
                await self._send(exchange, answer.body)
                answer.body = b""
                await self._follow(exchange, broadcast, waiter)
                await self._send(exchange, b"", more=False)
            finally:
                self._timer.cancel()

    async def _follow(self, exchange: Exchange, broadcast: Broadcast, waiter: Waiter) -> None:
        while not (waiter.ended or has_closed(self._closes_at)):
            if batch := await broadcast.take(waiter, self._position):
                self._advance(batch)
                await self._send(exchange, frames_of(batch, self._with_game))
            elif self._keep_alive_due:
                await self._send(exchange, KEEP_ALIVE)
            else:
                await waiter.sleep()

    def _advance(self, batch: Batch) -> None:
        self._position, self._version = batch.last, batch.version
        self._closes_at = batch.closes_at if batch.is_the_latest else None

    async def _send(self, exchange: Exchange, body: bytes, *, more: bool = True) -> None:
        """The server holds this up while the client's buffers are full."""
        self._sending, self._keep_alive_due = True, False
        await exchange.send({"type": "http.response.body", "body": body, "more_body": more})
        self._sending = self._stuck = False

    def _set_timer(self, exchange: Exchange, waiter: Waiter) -> None:
        loop = asyncio.get_running_loop()
        self._timer = loop.call_later(
            settings.SPYN_KEEP_ALIVE_SECONDS, self._tick, exchange, waiter
        )

    def _tick(self, exchange: Exchange, waiter: Waiter) -> None:
        if self._stuck:
            exchange.abort()
        self._stuck = self._sending
        self._keep_alive_due = True
        waiter.wake()
        self._set_timer(exchange, waiter)


def frames_of(batch: Batch, with_game: bool) -> bytes:
    return batch.frames_with_game if with_game else batch.frames
