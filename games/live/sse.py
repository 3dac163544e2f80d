"""Server-Sent Events: what all streams share, and the stream of a topic."""

import asyncio
from abc import abstractmethod

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from games.live.handover import Handover
from games.live.hub import hub
from games.live.topics import Topic
from games.live.waiter import Waiter
from spyn_api.server.exchange import Answer, Exchange

CONTENT_TYPE = "text/event-stream"
OPENING = b"retry: 1000\n\n"
KEEP_ALIVE = b": keep-alive\n\n"


class Stream(Handover):
    """Sends the view's answer, and then whatever `follow` sends."""

    _sending = _stuck = _keep_alive_due = False

    def response(self, frames: bytes) -> HttpResponse:
        """What the view returns: the frames that are there already, with this stream attached."""
        response = HttpResponse(OPENING + frames, f"{CONTENT_TYPE}; charset=utf-8")
        response["X-Accel-Buffering"] = "no"
        self.attach_to(response)
        return response

    async def serve(self, exchange: Exchange, answer: Answer, waiter: Waiter) -> None:
        self._set_timer(exchange, waiter)
        try:
            start = {"type": "http.response.start", "status": 200, "headers": answer.headers}
            await exchange.send(start)
            await self.send(exchange, answer.body)
            answer.body = b""
            await self.follow(exchange, waiter)
            await self.send(exchange, b"", more=False)
        finally:
            self._timer.cancel()

    @abstractmethod
    async def follow(self, exchange: Exchange, waiter: Waiter) -> None: ...

    async def send(self, exchange: Exchange, body: bytes, *, more: bool = True) -> None:
        """The server holds this up while the client's buffers are full."""
        self._sending, self._keep_alive_due = True, False
        await exchange.send({"type": "http.response.body", "body": body, "more_body": more})
        self._sending = self._stuck = False

    async def idle(self, exchange: Exchange, waiter: Waiter) -> None:
        """Waits for a wake-up. One comes with each keep-alive too."""
        await waiter.sleep()
        if self._keep_alive_due:
            await self.send(exchange, KEEP_ALIVE)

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


class TopicStream(Stream):
    """Asks the view again at each wake-up, with `last_id` as the request's `Last-Event-ID`.

    So the caller is checked anew each time, and the stream ends once the view refuses.
    """

    def __init__(self, request: HttpRequest, topic: Topic, key: object, last_id: str):
        super().__init__(request)
        self._topic, self._key, self._last_id = topic, key, last_id

    async def follow(self, exchange: Exchange, waiter: Waiter) -> None:
        with hub.subscribing(waiter, self._topic, self._key):
            while not waiter.ended:
                exchange.environ["HTTP_LAST_EVENT_ID"] = self._last_id
                answer, frames = await exchange.ask_again(), b""
                if isinstance(answer.handover, TopicStream):
                    self._last_id = answer.handover._last_id
                    frames = answer.body.removeprefix(OPENING)
                elif answer.status != 503:
                    return
                await (self.send(exchange, frames) if frames else self.idle(exchange, waiter))
