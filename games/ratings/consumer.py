"""What ratings take from the outbox."""

from collections.abc import Sequence

from games.models import OutboxEntry
from games.ratings import duels, steps


def consume(entries: Sequence[OutboxEntry]) -> None:
    # Only table games reopen, and they count for neither rating nor skill.
    if finished := {entry.game_id for entry in entries if entry.outcome == "finished"}:
        steps.rate_results(finished)
        duels.queue(finished)
