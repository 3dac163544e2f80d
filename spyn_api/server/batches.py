"""Requests that wait together share one transaction, if their view has a `read_ahead`.

Each passes through Django and its view as usual, and its answer is held until the commit. One that
the batch can't settle gets None, and is then asked again in a transaction of its own.
"""

import logging
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from django.conf import settings
from django.db import DatabaseError, InterfaceError, OperationalError
from django.urls import Resolver404
from psycopg.errors import LockNotAvailable

from spyn_api.db import batch
from spyn_api.http.middleware import resolve
from spyn_api.server.exchange import Answer, Exchange
from spyn_api.server.lanes import BatchLane

MAX_REQUESTS = 32
MAX_BODY_BYTES = 1000  # parsing a longer one would hold up the others
# A batch takes each Idempotency-Key for new, so any other refusal may be that of a repeat.
_FINAL_REFUSALS = (401, 429)

logger = logging.getLogger(__name__)


class Waiting(NamedTuple):
    environ: Mapping[str, Any]
    view: Any
    arguments: Mapping[str, Any]  # from the path
    ask: Callable[[], Answer]


class _SpoiledError(Exception):
    """A request failed, and may have left something in the transaction."""


async def answer(exchange: Exchange, ask: Callable[[], Answer]) -> Answer | None:
    environ = exchange.environ
    if environ["REQUEST_METHOD"] != "POST" or exchange.body_bytes > MAX_BODY_BYTES:
        return None
    try:
        match = resolve(environ["PATH_INFO"].removesuffix("/"))
    except Resolver404:
        return None
    view = getattr(match.func, "view_class", None)
    if not hasattr(view, "read_ahead"):
        return None
    return await lane.submit(exchange.caller, Waiting(environ, view, match.kwargs, ask))


def answer_together(requests: Sequence[Waiting]) -> Sequence[Answer | None]:
    """After an outage, which it raises, it is unknown whether the batch has committed."""
    try:
        with batch.sharing() as shared:
            ready = requests[0].view.read_ahead(
                shared, [(request.environ, request.arguments) for request in requests]
            )
            return [
                _answer_in(shared, request) if takes_part else None
                for request, takes_part in zip(requests, ready, strict=True)
            ]
    except (OperationalError, InterfaceError) as error:
        if not isinstance(error.__cause__, LockNotAvailable):
            raise
    except (DatabaseError, _SpoiledError):
        pass
    except Exception:
        logger.exception("A batch failed, so its requests run one by one.")
    return [None] * len(requests)


def _answer_in(shared: batch.Batch, request: Waiting) -> Answer | None:
    written = len(shared.writes)
    answer = request.ask()
    if answer.status == 200:
        return answer
    if answer.status >= 500 or len(shared.writes) > written:
        raise _SpoiledError
    return answer if answer.status in _FINAL_REFUSALS else None


lane = BatchLane(answer_together, MAX_REQUESTS, settings.SPYN_MAX_WAIT_SECONDS)
