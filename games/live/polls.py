"""Long polls. The view's answer is the empty page, which is sent if the wait runs out."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from uuid import UUID

import msgspec

from games.live.batch import Batch
from games.live.handover import Handover
from games.live.hub import hub
from games.live.waiter import Waiter
from spyn_api.server.exchange import Answer, Exchange

MAX_WAIT_SECONDS = 60

# Makes a page from encoded events, the game's version and the encoded game.
Page = Callable[[list[msgspec.Raw], int, msgspec.Raw], object]


@contextmanager
def _ending_after(waiter: Waiter, seconds: int) -> Iterator[None]:
    timer = asyncio.get_running_loop().call_later(seconds, waiter.end)
    try:
        yield
    finally:
        timer.cancel()


class EventsPoll(Handover):
    def __init__(
        self, address: str, seconds: int, game_id: UUID, version: int, after: int, page: Page
    ):
        super().__init__(address)
        self._seconds, self._page = seconds, page
        self._game_id, self._version, self._after = game_id, version, after

    async def serve(self, exchange: Exchange, answer: Answer, waiter: Waiter) -> None:
        if batch := await self._next_batch(waiter):
            events = [msgspec.Raw(event) for event in batch.events]
            page = self._page(events, batch.version, msgspec.Raw(batch.game))
            answer.body = msgspec.json.encode(page)
        await exchange.answer(answer)

    async def _next_batch(self, waiter: Waiter) -> Batch | None:
        watching = hub.watching(waiter, self._game_id, self._version)
        with watching as broadcast, _ending_after(waiter, self._seconds):
            while not waiter.ended:
                if batch := await broadcast.take(waiter, self._after):
                    return batch
                await waiter.sleep()
        return None


class TurnPoll(Handover):
    """Waits until the account is in turn in some game."""

    def __init__(self, address: str, seconds: int, account_id: int):
        super().__init__(address)
        self._seconds, self._account_id = seconds, account_id

    async def serve(self, exchange: Exchange, answer: Answer, waiter: Waiter) -> None:
        with hub.awaiting_turn(waiter, self._account_id), _ending_after(waiter, self._seconds):
            # The first look covers the moment between the view's own and this subscription.
            while answer.handover and not waiter.ended:
                answer = await exchange.ask_again()
                if answer.handover:
                    await waiter.sleep()
        await exchange.answer(answer)
