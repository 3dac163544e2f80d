"""Taking due jobs from the table, and putting back those that fail."""

import logging
import traceback
from collections.abc import Collection
from datetime import datetime, timedelta

from django.db import InterfaceError, OperationalError
from django.db.models import QuerySet
from django.utils import timezone

from spyn_api.db.transaction import write_transaction
from spyn_api.jobs.models import Job, call_of
from spyn_api.jobs.tasks import LEASE, registered

FIRST_RETRY = timedelta(seconds=1)
LONGEST_RETRY = timedelta(hours=1)

logger = logging.getLogger(__name__)


def queue_recurring() -> None:
    jobs = [Job(**call_of(name)) for name, task in registered.items() if task.every]
    if Job.objects.filter(pk__in=[job.pk for job in jobs]).count() < len(jobs):
        with write_transaction():
            Job.objects.bulk_create(jobs, ignore_conflicts=True)


def waiting(tasks: Collection[str], until: datetime) -> QuerySet[Job]:
    """Those that fall due by then and that no server is running, the longest due first."""
    due = Job.objects.filter(task__in=tasks, due_at__lte=until)
    return due.exclude(leased_until__gt=timezone.now()).order_by("due_at")


def claim(tasks: Collection[str]) -> Job | None:
    with write_transaction():
        if job := waiting(tasks, timezone.now()).select_for_update(skip_locked=True).first():
            Job.objects.filter(pk=job.pk).update(leased_until=timezone.now() + LEASE)
    return job


def renew(keys: Collection[str]) -> None:
    leased = Job.objects.filter(pk__in=keys, leased_until__isnull=False)
    with write_transaction():
        leased.update(leased_until=timezone.now() + LEASE)


def release(keys: Collection[str]) -> None:
    with write_transaction():
        Job.objects.filter(pk__in=keys).update(leased_until=None)


def failed(job: Job, error: Exception) -> None:
    wait = min(FIRST_RETRY * 2 ** min(job.failures, 20), LONGEST_RETRY)
    if isinstance(error, OperationalError | InterfaceError):
        logger.warning("The job %s can't reach the database: %s", job, error)
    else:
        logger.error("The job %s failed, and is tried again in %s.", job, wait, exc_info=error)
    # The error's message is only logged, since it may hold a name that must be erasable.
    where = traceback.extract_tb(error.__traceback__)[-1]
    with write_transaction():
        Job.objects.filter(pk=job.pk).update(
            due_at=timezone.now() + wait,
            leased_until=None,
            failures=job.failures + 1,
            error=f"{type(error).__name__} in {where.name}",
        )


def run_due(*, raising: bool = True) -> int:
    """Runs all that is due on this thread, for tests and the sandbox. Returns the steps taken."""
    queue_recurring()
    steps = 0
    while job := claim(registered):
        steps, task = steps + 1, registered[job.task]
        try:
            task.stepped(job, task.run(job))
        except Exception as error:
            failed(job, error)
            if raising:
                raise
    return steps
