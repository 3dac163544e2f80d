"""The metrics that are read when Prometheus asks, so that they stay true while a loop is stuck."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from django.db import InterfaceError, OperationalError, connection
from django.db.models import QuerySet
from django.utils import timezone

from spyn_api.db.monitor import monitor
from spyn_api.jobs import queue
from spyn_api.jobs.models import FAILING, Job
from spyn_api.jobs.tasks import registered

Gauge = Callable[[], float]

_gauges: list[Gauge] = []


def gauge(read: Gauge) -> Gauge:
    """Registers a metric, with the function's name and docstring. Use it in a `services.py`."""
    _gauges.append(read)
    return read


def age_of_first(rows: QuerySet[Any], column: str) -> float:
    now = timezone.now()
    return max(0.0, (now - (rows.values_list(column, flat=True).first() or now)).total_seconds())


def read_all() -> Iterator[tuple[str, str, float]]:
    """Names, descriptions and values. While the database is away, its own are left out."""
    with suppress(OperationalError, InterfaceError):
        try:
            for read in _gauges:
                yield read.__name__, read.__doc__ or "", read()
        finally:
            connection.close()


@gauge
def spyn_waiting_for_standby() -> float:
    """1 while changes are refused, because commits wait for a synchronous standby."""
    return bool(monitor.stalled_commits)


@gauge
def spyn_old_server_left() -> float:
    """1 while a server of 0.2 or earlier uses the database."""
    return monitor.old_server_left


@gauge
def spyn_failing_jobs() -> float:
    """Jobs that have failed three times in a row or more."""
    return Job.objects.filter(FAILING).count()


@gauge
def spyn_job_delay_seconds() -> float:
    """How long the longest-waiting job has been due."""
    return age_of_first(queue.waiting(registered, timezone.now()), "due_at")
