"""Prometheus metrics. Each worker counts in files of its own, and a scrape adds them all up.

prometheus_client picks that way of counting as it is imported, so it is imported late.
"""

import asyncio
import hmac
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings

from spyn_api.refusal import Refusal
from spyn_api.server import gauges
from spyn_api.server.exchange import Answer, Exchange

PATH = "/metrics"
_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
_METHODS = frozenset(("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"))
_BUCKETS = (0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)
_GAUGES = {
    "spyn_workers": "Worker processes.",
    "spyn_queued_requests": "Requests that wait for a thread.",
    "spyn_queued_heavy_requests": "Requests that wait for a thread of the heavy lane.",
    "spyn_waiting_requests": "Open streams and long polls.",
    "spyn_buffered_bytes": "Large bodies held in memory.",
}


@contextmanager
def shared_folder() -> Iterator[None]:
    """Entered before the workers start. With no token to read them, no metrics are kept."""
    os.environ.pop(_FOLDER, None)
    if not settings.SPYN_METRICS_TOKEN:
        yield
        return
    os.environ[_FOLDER], parent = tempfile.mkdtemp(prefix="spyn-metrics-"), os.getpid()
    try:
        yield
    finally:
        if os.getpid() == parent:  # a worker is a fork, and leaves through here too
            shutil.rmtree(os.environ[_FOLDER], ignore_errors=True)


def are_kept() -> bool:
    return bool(settings.SPYN_METRICS_TOKEN) and _FOLDER in os.environ


def forget_worker(pid: int | None) -> None:
    """Its gauges go; what it counted stays, since a counter must never fall."""
    if are_kept():
        from prometheus_client import multiprocess

        multiprocess.mark_process_dead(pid)  # type: ignore[no-untyped-call]


class Metrics:
    """`read_gauges` gives this worker's values, in the order of `_GAUGES` after the first."""

    def __init__(self, read_gauges: Callable[[], tuple[int, ...]]):
        from prometheus_client import Counter, Gauge, Histogram

        self._read_gauges = read_gauges
        self._requests = Counter(
            "spyn_requests", "Requests answered.", ["method", "route", "status"], registry=None
        )
        self._seconds = Histogram(
            "spyn_request_seconds",
            "Time to an answer, the queue included, and the wait of a stream or long poll not.",
            ["method", "route"],
            buckets=_BUCKETS,
            registry=None,
        )
        self._gauges = [
            Gauge(name, text, multiprocess_mode="livesum", registry=None)
            for name, text in _GAUGES.items()
        ]
        self.database_up = Gauge(
            "spyn_database_up",
            "1 while PostgreSQL answers every worker; always 1 on SQLite.",
            multiprocess_mode="livemin",
            registry=None,
        )
        self.database_up.set(1)
        self._labelled: dict[tuple[str, str, int], tuple[Any, Any]] = {}

    def count(self, method: str, route: str, status: int, seconds: float) -> None:
        key = method if method in _METHODS else "other", route, status
        if not (found := self._labelled.get(key)):
            found = self._labelled[key] = (
                self._requests.labels(*key),
                self._seconds.labels(*key[:2]),
            )
        found[0].inc()
        found[1].observe(seconds)

    async def keep_gauges_fresh(self) -> None:
        while True:
            for gauge, value in zip(self._gauges, (1, *self._read_gauges()), strict=True):
                gauge.set(value)
            await asyncio.sleep(0.5)

    async def scrape(self, exchange: Exchange) -> Answer:
        scheme, _, token = exchange.environ.get("HTTP_AUTHORIZATION", "").partition(" ")
        right = settings.SPYN_METRICS_TOKEN.encode()
        if scheme.lower() != "bearer" or not hmac.compare_digest(token.encode("latin-1"), right):
            raise Refusal("invalid_token", "Send Authorization: Bearer <SPYN_METRICS_TOKEN>.")
        headers = [(b"content-type", b"text/plain; version=0.0.4; charset=utf-8")]
        return Answer(200, headers, await asyncio.to_thread(_all_workers), route=PATH)


def _all_workers() -> bytes:
    from prometheus_client import CollectorRegistry, generate_latest, multiprocess
    from prometheus_client.core import GaugeMetricFamily
    from prometheus_client.registry import Collector

    class ReadNow(Collector):
        def collect(self) -> list[GaugeMetricFamily]:
            return [GaugeMetricFamily(*gauge) for gauge in gauges.read_all()]

    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    registry.register(ReadNow())
    return generate_latest(registry)
