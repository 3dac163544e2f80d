"""Uvicorn's HTTP, with the bounds that it lacks on what a connection can make a process hold."""

import asyncio
from typing import Any, ClassVar

import httptools
from django.conf import settings
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from spyn_api.http import addresses, problems
from spyn_api.refusal import Refusal
from spyn_api.server.bodies import LINGER_SECONDS
from spyn_api.server.room import Room

MAX_HEAD_BYTES = 64 * 1024
MAX_PIPELINED = 100
MAX_CROWDED = 100  # connections that are kept a moment to be told so; more are just closed
CROWDED = "spyn.crowded"  # in the scope's state: this connection is one too many


class BoundedProtocol(HttpToolsProtocol):
    room: ClassVar = Room(settings.SPYN_MAX_CONNECTIONS)

    _head_bytes = 0
    _refused = False
    _head_again = b""  # of a request that asked for an upgrade, without that header
    _answering: RequestResponseCycle | None = None
    _patience: asyncio.TimerHandle | None = None  # for the client to send
    _unread: asyncio.TimerHandle | None = None  # for the client to read

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._address = addresses.unless_a_proxy(self.client[0] if self.client else "")
        if self.room.has(1, self._address):
            self.room.add(1, self._address)
            self._await_request(settings.SPYN_CLIENT_TIMEOUT)
        else:
            self.app_state = self.app_state | {CROWDED: True}
            self._await_request(1 if len(self.connections) <= self.room.used + MAX_CROWDED else 0)

    def connection_lost(self, exc: Exception | None) -> None:
        if CROWDED not in self.app_state:
            self.room.add(-1, self._address)
        if self._answering:  # Uvicorn tells only the last of pipelined requests
            self._answering.disconnected = True
            self._answering.message_event.set()
        self._stop_waiting()
        self.resume_writing()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._refused:
            return
        self._head_bytes += len(data)
        self._unset_keepalive_if_required()
        try:
            self._feed(data)
        except httptools.HttpParserError:
            self._refuse()
            return
        if self._head_bytes > MAX_HEAD_BYTES:
            self._refuse()
        elif self.cycle is None or self.cycle.response_complete:
            # Half a head, or more of a body that was refused.
            self._await_request(settings.SPYN_CLIENT_TIMEOUT)

    def _feed(self, data: bytes) -> None:
        """The parser skips the body of a request with `Upgrade`, so it is read again without."""
        while data:
            try:
                self.parser.feed_data(data)
                return
            except httptools.HttpParserUpgrade as upgrade:
                data, self._head_again = self._head_again + data[upgrade.args[0] :], b""
                self.parser = httptools.HttpRequestParser(self)
                self.parser.set_dangerous_leniencies(lenient_data_after_close=True)

    def on_headers_complete(self) -> None:
        method = self.parser.get_method()
        if method == b"CONNECT" or len(self.pipeline) > MAX_PIPELINED:
            raise ValueError  # the parser reports it as its own error
        if self.parser.should_upgrade():
            lines = [b"%s %s HTTP/%s" % (method, self.url, self.parser.get_http_version().encode())]
            lines += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
            self._head_again = b"\r\n".join([*lines, b"", b""])
            return
        self._head_bytes = 0
        self._stop_waiting()
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        if not self._head_again:
            super().on_message_complete()

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._answering = cycle
        super()._start_asgi_task(cycle, app)

    def on_response_complete(self) -> None:
        self._answering = None
        super().on_response_complete()
        if self.transport.is_closing():  # a close waits for the client to read all
            self._await_request(settings.SPYN_CLIENT_TIMEOUT)

    def timeout_keep_alive_handler(self) -> None:
        self.transport.abort()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._unread = self.loop.call_later(settings.SPYN_CLIENT_TIMEOUT, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._unread:
            self._unread.cancel()

    def _refuse(self) -> None:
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
        if self._answering:
            self.transport.close()
        else:  # only our half, for now: closing on a client that still sends loses it the answer
            self.transport.write_eof()
        self._stop_waiting()
        self._await_request(LINGER_SECONDS)

    def _await_request(self, seconds: float) -> None:
        self._patience = self._patience or self.loop.call_later(seconds, self.transport.abort)

    def _stop_waiting(self) -> None:
        if self._patience:
            self._patience.cancel()
            self._patience = None
