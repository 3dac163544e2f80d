"""Long polls. The view's answer is the empty page, which is sent if the wait runs out."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from urllib.parse import urlencode
from uuid import UUID

import msgspec
from django.http import HttpRequest

from games.live.batch import EventBatch
from games.live.handover import Handover
from games.live.hub import hub
from games.live.reader import TURNS
from games.live.topics import Topic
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
    """With no `page`, the view is asked again, for what only this caller may see."""

    def __init__(
        self,
        request: HttpRequest,
        seconds: int,
        game_id: UUID,
        version: int,
        after: int,
        page: Page | None,
    ):
        super().__init__(request)
        self._seconds, self._page = seconds, page
        self._game_id, self._version, self._after = game_id, version, after

    async def serve(self, exchange: Exchange, answer: Answer, waiter: Waiter) -> None:
        batch = await self._next_batch(waiter)
        if batch and self._page is None:
            answer = await exchange.ask_again()
        elif batch and self._page:
            events = [msgspec.Raw(event) for event in batch.events]
            page = self._page(events, batch.version, msgspec.Raw(batch.game))
            answer.body = msgspec.json.encode(page)
        await exchange.answer(answer)

    async def _next_batch(self, waiter: Waiter) -> EventBatch | None:
        watching = hub.watching(waiter, self._game_id, self._version)
        with watching as broadcast, _ending_after(waiter, self._seconds):
            while not waiter.ended:
                if batch := await broadcast.take(waiter, self._after):
                    return batch
                await waiter.sleep()
        return None


class TopicPoll(Handover):
    """Asks the view again at each wake-up, until it answers with no handover or the time is up.

    `mark` is the key's mark in the topic, if the view read that before it found nothing new.
    `query` overrides parameters from then on, such as a position that was given as "now".
    """

    def __init__(
        self,
        request: HttpRequest,
        seconds: int,
        topic: Topic,
        key: object,
        mark: object = None,
        **query: object,
    ):
        super().__init__(request)
        self._seconds, self._topic, self._key, self._query = seconds, topic, key, query
        self._mark = mark

    async def serve(self, exchange: Exchange, answer: Answer, waiter: Waiter) -> None:
        if self._query:  # of two values for one name, views take the last
            exchange.environ["QUERY_STRING"] += f"&{urlencode(self._query)}"
        with hub.subscribing(waiter, self._topic, self._key), _ending_after(waiter, self._seconds):
            waiter.mark = self._mark
            # News may have come between the view's reading and this subscription.
            if self._mark is None or hub.has_woken(self._topic, since=exchange.began):
                waiter.wake()
            while answer.handover:
                await waiter.sleep()
                if waiter.ended:
                    break
                answer = await exchange.ask_again()
        await exchange.answer(answer)


class TurnPoll(TopicPoll):
    """Waits until the account is in turn in some game."""

    def __init__(self, request: HttpRequest, seconds: int, account_id: int):
        super().__init__(request, seconds, TURNS, account_id)
