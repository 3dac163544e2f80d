"""The ASGI entry.

Django's own ASGI handler gives each request a thread, and so a database connection. Here a
request takes one hop to the WSGI handler on a fixed pool, and whatever waits does so on the loop.
"""

import asyncio
import gc
import time
from collections.abc import Sequence
from contextlib import AsyncExitStack
from functools import partial

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import InterfaceError, OperationalError, connection

from spyn_api.db.monitor import monitor
from spyn_api.http import problems
from spyn_api.http.payers import Payer
from spyn_api.http.request import Request
from spyn_api.http.throttles import ADMITTED, IN_QUICK_LANE, TooHeavy, charging_cpu
from spyn_api.refusal import Refusal
from spyn_api.server import batches, json_log, lanes, metrics
from spyn_api.server.bodies import SLICE_BYTES, Bodies
from spyn_api.server.exchange import (
    NO_ROUTE,
    Answer,
    ClientGoneError,
    Exchange,
    Message,
    Receive,
    Scope,
    Send,
)
from spyn_api.server.loops import Service
from spyn_api.server.protocol import CROWDED
from spyn_api.server.request_log import RequestLog

CLIENT_GONE = 499  # as nginx logs it
IMPORT_PATHS = ("/api/v1/games/import", "/api/v1/games/import/")
_LARGE_IMPORTS = ("", "large imports")  # as one caller: parsed, a body takes many times its size


class Gateway:
    def __init__(self, django: WSGIHandler, services: Sequence[Service]):
        self._django = django
        self._services = services
        self._bodies = Bodies(settings.SPYN_MAX_BUFFERED_BYTES)
        self._handovers = 0
        self._log = RequestLog()
        self._metrics: metrics.Metrics | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._serve(Exchange(scope, receive, send, self._ask))
        elif scope["type"] == "lifespan":
            await receive()
            async with AsyncExitStack() as running:
                await self._start(running)
                await send({"type": "lifespan.startup.complete"})
                await receive()
            await send({"type": "lifespan.shutdown.complete"})

    async def _start(self, running: AsyncExitStack) -> None:
        running.enter_context(self._log.writing())
        if metrics.are_kept():
            self._metrics = metrics.Metrics(
                lambda: (
                    lanes.quick.queued + batches.lane.queued,
                    lanes.heavy.queued,
                    self._handovers,
                    self._bodies.room.used,
                )
            )
            running.callback(asyncio.create_task(self._metrics.keep_gauges_fresh()).cancel)
        if connection.vendor == "postgresql":
            report = self._metrics.database_up.set if self._metrics else lambda up: None
            running.enter_context(monitor.running_with(report))
        for service in self._services:
            await running.enter_async_context(service())

    async def _serve(self, exchange: Exchange) -> None:
        try:
            answer = await self._answer(exchange)
            seconds = time.perf_counter() - exchange.began
            self._bodies.release(exchange)
            if answer.handover:
                await self._hand_over(exchange, answer, seconds)
                return
            large = len(answer.body) > SLICE_BYTES
            if large and not self._bodies.admit(exchange, answer):
                answer, large = self._refuse(exchange, problems.overloaded()), False
            self._record(exchange, answer.route, answer.status, seconds)
            if large:
                await self._bodies.send_large(exchange, answer)
            elif exchange.body_is_unread:
                await self._bodies.send_early(exchange, answer)
            else:
                await exchange.answer(answer)
        except ClientGoneError:
            self._record(exchange, NO_ROUTE, CLIENT_GONE, time.perf_counter() - exchange.began)
        finally:
            self._bodies.release(exchange)

    async def _answer(self, exchange: Exchange) -> Answer:
        scope = exchange.scope
        path = scope["path"]
        try:
            if path in ("/healthz", "/healthz/"):  # here, so that it never waits in the queue
                headers = [(b"content-type", b"application/json")]
                return _with_id(
                    exchange, Answer(200, headers, b'{"status":"ok"}', None, "/healthz")
                )
            if self._metrics and path == metrics.PATH:
                return _with_id(exchange, await self._metrics.scrape(exchange))
            if CROWDED in scope.get("state", ()):
                return self._refuse(exchange, problems.overloaded(), close=True)
            importing = path in IMPORT_PATHS and scope["method"] == "POST"
            limit = settings.SPYN_MAX_IMPORT_BYTES if importing else settings.SPYN_MAX_BODY_BYTES
            if int(exchange.environ.get("CONTENT_LENGTH") or 0) > limit:
                raise problems.too_large(limit)
            if not importing:
                await self._bodies.read(exchange, limit)
            return await self._ask(exchange, importing)
        except Refusal as refusal:
            return self._refuse(exchange, refusal, close=refusal.code == "body_too_slow")

    async def _ask(self, exchange: Exchange, importing: bool = False) -> Answer:
        """An import's large body is read only once the quick lane has admitted its caller."""
        caller = exchange.caller
        try:
            in_batch = partial(self._ask_django, exchange)
            if not importing and (batched := await batches.answer(exchange, in_batch)):
                return batched
            answer = await lanes.quick.run(caller, partial(self._ask_quickly, exchange))
            if isinstance(answer, Answer):
                return answer
            if importing:
                await self._bodies.read(exchange, settings.SPYN_MAX_IMPORT_BYTES)
            large = exchange.held > settings.SPYN_MAX_BODY_BYTES
            work = partial(charging_cpu(answer)(self._ask_django), exchange)
            heavy = await lanes.heavy.run(_LARGE_IMPORTS if large else caller, work)
            if large:
                gc.collect()  # a request is a cycle, which would hold its body long after
            return heavy
        except lanes.OverloadedError:
            return self._refuse(exchange, problems.overloaded())
        except (OperationalError, InterfaceError) as error:
            return self._refuse(exchange, problems.outage(error))

    def _ask_quickly(self, exchange: Exchange) -> Answer | Payer:
        """For a heavy request, no answer yet but who pays for it."""
        try:
            return self._ask_django(exchange, quickly=True)
        except TooHeavy as heavy:
            return heavy.payer

    def _ask_django(self, exchange: Exchange, quickly: bool = False) -> Answer:
        """Django writes in the environ, so each asking has a copy.

        This skips WSGI's signals, whose only work is closing connections. The lanes do that.
        """
        json_log.request_id.set(exchange.id)
        environ = {**exchange.environ, IN_QUICK_LANE: quickly}
        environ["wsgi.input"].seek(0)
        try:
            response = self._django.get_response(Request(environ))
        finally:
            if ADMITTED in environ:  # so that asking again isn't counted again
                exchange.environ[ADMITTED] = environ[ADMITTED]
        try:
            return _with_id(exchange, Answer.of(response))
        finally:
            if response.streaming:
                response.close()
            json_log.request_id.set(None)

    async def _hand_over(self, exchange: Exchange, answer: Answer, seconds: float) -> None:
        """It is recorded with the status that it sends, and the time that it took until now."""
        assert answer.handover
        send, route, recorded = exchange.send, answer.route, False

        async def send_and_record(message: Message) -> None:
            nonlocal recorded
            if not recorded:
                recorded, exchange.send = True, send
                self._record(exchange, route, message["status"], seconds)
            await send(message)

        exchange.send = send_and_record
        self._handovers += 1
        try:
            await answer.handover(exchange, answer)
        except ClientGoneError:
            pass
        finally:
            self._handovers -= 1
            if not recorded:
                exchange.send = send
                self._record(exchange, route, CLIENT_GONE, seconds)

    def _refuse(self, exchange: Exchange, refusal: Refusal, close: bool = False) -> Answer:
        answer = Answer.of(problems.respond_outside_django({**exchange.environ}, refusal))
        if close:
            answer.headers.append((b"connection", b"close"))
        return _with_id(exchange, answer)

    def _record(self, exchange: Exchange, route: str, status: int, seconds: float) -> None:
        if status != 200 or route not in ("/healthz", "/readyz", metrics.PATH):
            self._log.add(exchange, route, status, seconds)
        if self._metrics:
            self._metrics.count(exchange.scope["method"], route, status, seconds)


def _with_id(exchange: Exchange, answer: Answer) -> Answer:
    answer.headers.append((b"x-request-id", exchange.id.encode()))
    return answer
