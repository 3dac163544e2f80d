"""All that a server would do in the background by now, at once: for tests and the sandbox."""

from django.utils import timezone

from games.jobs import outbox, sweep
from spyn_api.jobs.queue import run_due


def catch_up(*, raising: bool = True) -> None:
    """Clocks, bots, the outbox and jobs. Without `raising`, a failing job is only put off."""
    while True:
        swept = [sweep.sweep_game(game) for game, at in sweep.soonest() if at <= timezone.now()]
        outbox.dispatch()
        if not (run_due(raising=raising) or any(swept)):
            return
