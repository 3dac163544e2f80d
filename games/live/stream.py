"""A game's events as Server-Sent Events."""

from datetime import datetime
from uuid import UUID

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest
from django.utils import timezone

from games.live import reader
from games.live.batch import EVENTS_PER_BATCH, EventBatch
from games.live.hub import hub
from games.live.sse import OPENING, Stream
from games.live.waiter import Waiter
from spyn_api.http import throttles
from spyn_api.http.limits import HEAVY_SECONDS
from spyn_api.refusal import Refusal
from spyn_api.server import lanes
from spyn_api.server.exchange import Exchange


def has_closed(closes_at: datetime | None) -> bool:
    return closes_at is not None and closes_at <= timezone.now()


def frames_of(batch: EventBatch, with_game: bool) -> bytes:
    return batch.frames_with_game if with_game else batch.frames


class GameStream(Stream):
    """Carries on from the first batch, which the view has put in its answer."""

    with_emotes = False

    def __init__(self, request: HttpRequest, game_id: UUID, first: EventBatch, with_game: bool):
        super().__init__(request)
        self._game_id = game_id
        self._with_game = with_game
        self._advance(first)

    async def follow(self, exchange: Exchange, waiter: Waiter) -> None:
        waiter.emotes = [] if self.with_emotes else None
        with hub.watching(waiter, self._game_id, self._version) as broadcast:
            while not (waiter.ended or has_closed(self._closes_at)):
                if broadcast.version - self._position > EVENTS_PER_BATCH:
                    batch = await self._catch_up(exchange, waiter)
                else:
                    batch = await broadcast.take(waiter, self._position)
                frames = await self._frames(exchange, waiter, batch) if batch else b""
                if frames := frames + self._emotes(waiter):
                    await self.send(exchange, frames)
                else:
                    await self.idle(exchange, waiter)

    async def _frames(self, exchange: Exchange, waiter: Waiter, batch: EventBatch) -> bytes:
        self._advance(batch)
        return frames_of(batch, self._with_game)

    def _emotes(self, waiter: Waiter) -> bytes:
        if not (said := waiter.emotes):
            return b""
        waiter.emotes, account_id = [], self._payer.account_id
        return b"".join(emote.frame() for emote in said if account_id not in emote.hidden_from)

    async def _catch_up(self, exchange: Exchange, waiter: Waiter) -> EventBatch | None:
        """Reading a long log is heavy work. Refused, it is tried again at the next wake-up."""

        def read() -> EventBatch | None:
            throttles.check_cost(self._payer, HEAVY_SECONDS)
            with throttles.charging_cpu(self._payer):
                return reader.batches_after([(self._game_id, self._position)])[0]

        try:
            batch = await lanes.heavy.run(exchange.caller, read)
        except (Refusal, lanes.OverloadedError, OperationalError, InterfaceError):
            return None
        if batch is None:
            waiter.end()
        return batch

    def _advance(self, batch: EventBatch) -> None:
        self._position, self._version = batch.last, batch.version
        self._closes_at = batch.closes_at if batch.is_the_latest else None


class OwnGameStream(GameStream):
    """Asks the view again at each change, for the game as this caller sees it.

    So the caller is checked anew each time, and the stream ends once the view refuses.
    """

    async def _frames(self, exchange: Exchange, waiter: Waiter, batch: EventBatch) -> bytes:
        if not batch.is_the_latest:
            return await super()._frames(exchange, waiter, batch)
        exchange.environ["HTTP_LAST_EVENT_ID"] = str(self._position)
        answer = await exchange.ask_again()
        if isinstance(again := answer.handover, GameStream):
            self._position, self._closes_at = again._position, again._closes_at
            return answer.body.removeprefix(OPENING)
        if answer.status != 503:
            waiter.end()
        return b""
