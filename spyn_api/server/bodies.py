"""Bodies on their way in and out, within one budget of memory for the whole process."""

import asyncio
import time
from contextlib import suppress
from io import BytesIO

from django.conf import settings

from spyn_api.http import problems
from spyn_api.refusal import Refusal
from spyn_api.server.exchange import Answer, ClientGoneError, Exchange
from spyn_api.server.room import Room

# No body this small is counted, so that moves go on while uploads have used up the budget.
FREE_BYTES = 16 * 1024
LEAST_BYTES_A_SECOND = 16 * 1024
LINGER_SECONDS = 2
SLICE_BYTES = 256 * 1024


class Bodies:
    def __init__(self, budget: int):
        self.room = Room(budget)
        self._reading = asyncio.Lock()

    async def read(self, exchange: Exchange, limit: int) -> None:
        """Into the environ. It stops at the first sign that the body is too large or too slow."""
        environ = exchange.environ
        if not exchange.body_is_unread:
            await exchange.receive()
            return
        body, began, more = environ["wsgi.input"], time.monotonic(), True
        while more:
            try:
                async with asyncio.timeout(_patience(began, body.tell())):
                    message = await exchange.receive()
            except TimeoutError:
                raise Refusal(
                    "body_too_slow", "The body took too long to arrive. Send the request again."
                ) from None
            if message["type"] == "http.disconnect":
                raise ClientGoneError
            part, more = message.get("body", b""), message.get("more_body", False)
            size = body.tell() + len(part)
            if size > limit:
                raise problems.too_large(limit)
            if size > FREE_BYTES and not self._hold(exchange, size):
                raise problems.overloaded()
            body.write(part)
            if more and len(part) > FREE_BYTES:
                await self._rest()
        environ.setdefault("CONTENT_LENGTH", str(body.tell()))
        # Trimmed to its size, the buffer is read without a copy, which would stop every thread.
        environ["wsgi.input"] = BytesIO(body.getvalue())
        exchange.body_is_unread = False

    async def send_early(self, exchange: Exchange, answer: Answer) -> None:
        """Answers, then drops the rest of the request's body as it comes.

        Closing on a client that still sends would reset the connection, and lose it the answer.
        """
        await exchange.begin(answer)
        await exchange.send({"type": "http.response.body", "body": answer.body, "more_body": True})
        with suppress(TimeoutError):
            async with asyncio.timeout(settings.SPYN_CLIENT_TIMEOUT):
                while (await asyncio.wait_for(exchange.receive(), LINGER_SECONDS)).get("more_body"):
                    await self._rest()
        await exchange.send({"type": "http.response.body"})

    async def send_large(self, exchange: Exchange, answer: Answer) -> None:
        """In slices, so that the protocol can tell a slow client from one that has stopped."""
        await exchange.begin(answer)
        for start in range(0, len(answer.body), SLICE_BYTES):
            end = start + SLICE_BYTES
            part = {"body": answer.body[start:end], "more_body": end < len(answer.body)}
            await exchange.send({"type": "http.response.body", **part})

    def admit(self, exchange: Exchange, answer: Answer) -> bool:
        """Whether a large answer may be held. That of a change must be, as the change is made."""
        changed = exchange.scope["method"] not in ("GET", "HEAD")
        return self._hold(exchange, len(answer.body), regardless=changed or not self.room.used)

    def release(self, exchange: Exchange) -> None:
        if exchange.held:
            self.room.add(-exchange.held, exchange.address)
            exchange.held = 0
            exchange.environ["wsgi.input"].close()  # frees it, whoever still refers to it
            exchange.environ["wsgi.input"] = BytesIO()

    async def _rest(self) -> None:
        """Uploads are read one part at a time, or many at once would fill the event loop."""
        async with self._reading:
            await asyncio.sleep(0.001)

    def _hold(self, exchange: Exchange, size: int, regardless: bool = False) -> bool:
        more = size - exchange.held
        if not (regardless or self.room.has(more, exchange.address, besides=exchange.held)):
            return False
        self.room.add(more, exchange.address)
        exchange.held = size
        return True


def _patience(began: float, bytes_so_far: int) -> float:
    """Seconds to wait for the next part: neither a stall nor a trickle can go on for ever."""
    behind = time.monotonic() - began - bytes_so_far / LEAST_BYTES_A_SECOND
    return settings.SPYN_CLIENT_TIMEOUT - max(0.0, behind)
