"""The sandbox's time, which runs on by itself and can be moved ahead."""

import time
from datetime import datetime, timedelta, tzinfo
from typing import Any

from django.db.models import Min
from django.utils import timezone

from games.jobs.catch_up import catch_up
from games.models import Game
from games.play import hooks
from spyn_api.jobs.models import Job
from spyn_api.jobs.tasks import registered


class Clock(datetime):
    """Takes the place of `datetime` in `django.utils.timezone`, where Spyn reads the time."""

    ahead = timedelta()

    @classmethod
    def now(cls, tz: tzinfo | None = None) -> Any:
        return datetime.now(tz) + cls.ahead


def move_on(by: timedelta) -> None:
    """Stops at each moment when something is due, since that may start another clock."""
    while True:
        due_at = _settle()
        if not by:
            return
        step = min(by, max(due_at - timezone.now(), timedelta())) if due_at else by
        Clock.ahead += step
        by -= step


def _settle() -> datetime | None:
    """Does all that is due, or waits for the threads that have taken it. Returns when more is."""
    while True:
        was_busy = wait_for_jobs()
        next_steps = [step() for step in hooks.timed_steps]
        catch_up(raising=False)
        if not (was_busy or wait_for_jobs()):
            return min(filter(None, [*next_steps, *_due_times()]), default=None)


def wait_for_jobs() -> bool:
    """Returns whether any was running."""
    waited = False
    while Job.objects.filter(leased_until__gt=timezone.now()).exists():
        time.sleep(0.01)
        waited = True
    return waited


def _due_times() -> list[datetime | None]:
    """Recurring jobs only tidy up, so they needn't run for each of their periods."""
    jobs = Job.objects.filter(task__in=[name for name, t in registered.items() if not t.every])
    return [rows.aggregate(at=Min("due_at"))["at"] for rows in (Game.objects.all(), jobs)]
