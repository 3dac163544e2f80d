"""One HTTP request and its answer, carried between ASGI and WSGI."""

import random
import re
import sys
import time
from collections.abc import Awaitable, Callable, MutableMapping
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from typing import Any

from django.http.response import HttpResponseBase

from spyn_api.http.addresses import ADDRESS, address_in

Scope = MutableMapping[str, Any]
Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Headers = list[tuple[bytes, bytes]]

NO_ROUTE = "none"  # nothing matched, or the request was refused before Django saw it
_SIGNS_OF_A_BODY = ("CONTENT_LENGTH", "HTTP_TRANSFER_ENCODING")
_REQUEST_ID = re.compile(r"[A-Za-z0-9._:=-]{1,100}")


class ClientGoneError(Exception):
    pass


@dataclass
class Answer:
    status: int
    headers: Headers
    body: bytes
    # Set by a view whose answer has to wait. It runs on the event loop, and sends the answer.
    handover: "Callable[[Exchange, Answer], Awaitable[None]] | None" = None
    route: str = NO_ROUTE  # the pattern, so that there are few of them

    @classmethod
    def of(cls, response: HttpResponseBase) -> "Answer":
        headers = [*response.items()]
        headers += [("Set-Cookie", c.output(header="").strip()) for c in response.cookies.values()]
        return cls(
            response.status_code,
            [(name.lower().encode("latin-1"), value.encode("latin-1")) for name, value in headers],
            b"".join(response),
            getattr(response, "handover", None),
            getattr(response, "route", NO_ROUTE),
        )


class Exchange:
    def __init__(
        self,
        scope: Scope,
        receive: Receive,
        send: Send,
        ask: Callable[["Exchange"], Awaitable[Answer]],
    ):
        self.scope, self.receive, self.send = scope, receive, send
        self.began = time.perf_counter()
        self.environ = _environ(scope)
        get = self.environ.get
        self.id = _request_id(get("HTTP_X_REQUEST_ID", ""))
        self.address = self.environ[ADDRESS] = address_in(self.environ)
        # The token isn't checked yet, but a made-up one takes turns only from its own address.
        self.caller = self.address, (get("HTTP_AUTHORIZATION"), get("HTTP_SPYN_USER"))
        self.body_is_unread = not self.environ.keys().isdisjoint(_SIGNS_OF_A_BODY)
        self.held = 0  # the bytes that count against the budget for bodies
        self._ask = ask

    async def ask_again(self) -> Answer:
        """For a handover: Django's answer to `environ` as it is now, or a refusal under load."""
        return await self._ask(self)

    async def answer(self, answer: Answer) -> None:
        await self.begin(answer)
        await self.send({"type": "http.response.body", "body": answer.body})

    @property
    def body_bytes(self) -> int:
        """Of those that have been read."""
        return len(self.environ["wsgi.input"].getvalue())

    def abort(self) -> None:
        """ASGI has no way to hang up, and a plain close would wait for the client to read."""
        cycle = self.receive.__self__  # type: ignore[attr-defined]  # Uvicorn's, for this request
        cycle.transport.abort()

    async def begin(self, answer: Answer) -> None:
        headers = answer.headers
        if answer.status not in (204, 304) and b"content-length" not in dict(headers):
            headers = [*headers, (b"content-length", b"%d" % len(answer.body))]
        await self.send(
            {"type": "http.response.start", "status": answer.status, "headers": headers}
        )


def _request_id(given: str) -> str:
    """A proxy's id is kept, so that its log and ours can be joined."""
    return given if _REQUEST_ID.fullmatch(given) else f"{random.getrandbits(96):024x}"


def _environ(scope: Scope) -> dict[str, Any]:
    host, port = scope.get("server") or ("localhost", 80)
    environ: dict[str, Any] = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0] if scope.get("client") else "",
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": BytesIO(),
        "wsgi.errors": sys.stderr,
    }
    for raw_name, raw_value in scope["headers"]:
        if name := _name_in_environ(raw_name):
            value = raw_value.decode("latin-1")
            separator = "; " if name == "HTTP_COOKIE" else ","
            environ[name] = f"{environ[name]}{separator}{value}" if name in environ else value
    return environ


@lru_cache(maxsize=128)
def _name_in_environ(header: bytes) -> str | None:
    if b"_" in header:  # in an environ it would pass for the header with a dash
        return None
    name = header.decode("latin-1").upper().replace("-", "_")
    return name if name in ("CONTENT_TYPE", "CONTENT_LENGTH") else f"HTTP_{name}"
