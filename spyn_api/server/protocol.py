"""Uvicorn's HTTP, with the bounds that it lacks on what a connection can make a process hold."""

import asyncio

from django.conf import settings
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from spyn_api.http import problems
from spyn_api.refusal import Refusal
from spyn_api.server.bodies import LINGER_SECONDS

MAX_HEAD_BYTES = 64 * 1024
MAX_PIPELINED = 100
CROWDED = "spyn.crowded"  # in the scope's state: this connection is one too many


class BoundedProtocol(HttpToolsProtocol):
    max_connections: int

    _head_bytes = 0
    _refused = False
    _patience: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        crowded = len(self.connections) > self.max_connections
        if crowded:
            self.app_state = self.app_state | {CROWDED: True}
        self._await_request(1 if crowded else settings.SPYN_CLIENT_TIMEOUT)

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._refused:
            return
        self._head_bytes += len(data)
        super().data_received(data)
        if self._refused:
            return
        if self._head_bytes > MAX_HEAD_BYTES:
            self.send_400_response("")
        elif len(self.pipeline) > MAX_PIPELINED:
            self.transport.abort()
        elif self.cycle is None or self.cycle.response_complete:
            # Half a head, or more of a body that was refused.
            self._await_request(settings.SPYN_CLIENT_TIMEOUT)

    def on_headers_complete(self) -> None:
        self._head_bytes = 0
        self._stop_waiting()
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        super().on_body(body)

    def send_400_response(self, msg: str) -> None:
        """As a problem document, like every other error. Uvicorn's own is plain text."""
        refusal = Refusal(
            "bad_request",
            "Send valid HTTP, with a URL and headers of %(limit)s bytes at most.",
            limit=MAX_HEAD_BYTES,
        )
        body = problems.respond(refusal).content
        head = f"HTTP/1.1 400 Bad Request\r\ncontent-type: {problems.CONTENT_TYPE}\r\n"
        head += f"content-length: {len(body)}\r\nconnection: close\r\n\r\n"
        self._refused = True
        self.transport.write(head.encode() + body)
        if self.cycle is None or self.cycle.response_complete:
            # Only our half, for now: closing on a client that still sends loses it the answer.
            self.transport.write_eof()
            self._stop_waiting()
            self._await_request(LINGER_SECONDS)
        else:
            self.transport.close()

    def _await_request(self, seconds: float) -> None:
        self._patience = self._patience or self.loop.call_later(seconds, self.transport.abort)

    def _stop_waiting(self) -> None:
        if self._patience:
            self._patience.cancel()
            self._patience = None
