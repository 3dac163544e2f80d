"""An answer of any length, which is read in the heavy lane and sent a part at a time."""

import asyncio
from collections.abc import Iterator

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase

from games.live.sse import Stream
from games.live.waiter import Waiter
from spyn_api.http import throttles
from spyn_api.http.limits import HEAVY_SECONDS
from spyn_api.refusal import Refusal
from spyn_api.server import lanes
from spyn_api.server.exchange import ClientGoneError, Exchange

PART_BYTES = 65_536


def download(
    request: HttpRequest, pieces: Iterator[bytes], content_type: str, delay: float
) -> HttpResponseBase:
    """The first piece is read after `delay` seconds. `pieces` must hold no cursor between two."""
    if throttles.IN_QUICK_LANE not in request.META:  # a plain WSGI server runs no handover
        return StreamingHttpResponse(pieces, content_type)
    response = HttpResponse(b"", content_type, headers={"X-Accel-Buffering": "no"})
    _Download(request, pieces, delay).attach_to(response)
    return response


class _Download(Stream):
    def __init__(self, request: HttpRequest, pieces: Iterator[bytes], delay: float):
        super().__init__(request)
        self._pieces, self._delay = pieces, delay

    async def follow(self, exchange: Exchange, waiter: Waiter) -> None:
        """If it can't go on, it hangs up, so that the client doesn't take a part for the whole."""
        await asyncio.sleep(self._delay)
        try:
            while not waiter.ended:
                if not (part := await lanes.heavy.run(exchange.caller, self._read)):
                    return
                await self.send(exchange, part)
        except (Refusal, lanes.OverloadedError, OperationalError, InterfaceError):
            pass
        exchange.abort()
        raise ClientGoneError

    def _read(self) -> bytes:
        throttles.check_cost(self._payer, HEAVY_SECONDS)
        part = bytearray()
        with throttles.charging_cpu(self._payer):
            while len(part) < PART_BYTES and (piece := next(self._pieces, None)) is not None:
                part += piece
        return bytes(part)
