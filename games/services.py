"""What each server process runs for the games, beside the requests."""

from games.jobs.outbox import dispatching
from games.jobs.sweeper import sweeping
from games.live.listener import listening
from games.models import Game, OutboxEntry
from spyn_api.server.gauges import age_of_first, gauge
from spyn_api.server.loops import services

services += [listening, sweeping, dispatching]


@gauge
def spyn_outbox_delay_seconds() -> float:
    """The age of the oldest change that feeds, ratings and leagues have yet to hear of."""
    return age_of_first(OutboxEntry.objects.order_by("id"), "created_at")


@gauge
def spyn_clock_delay_seconds() -> float:
    """How long the most overdue clock or bot has been due."""
    timed = Game.objects.filter(due_at__isnull=False, status="playing")
    return age_of_first(timed.order_by("due_at"), "due_at")
