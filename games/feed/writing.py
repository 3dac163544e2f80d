"""From the outbox to the feeds, and out of them again after a week."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from uuid import UUID

from django.utils import timezone

from games.feed import sources
from games.feed.models import Webhook
from games.feed.reading import FEED
from games.feed.webhooks import delivery
from games.models import OutboxEntry
from spyn_api.db import sql
from spyn_api.jobs.tasks import task

_RUN = "feed_run (account_id, position, game_id, first_seq, last_seq, created_at)"


def consume(entries: Sequence[OutboxEntry]) -> None:
    if not (found := [run for entry in entries for run in _runs_of(entry)]):
        return
    position = FEED.reserve(sum(last - first + 1 for *_, first, last in found))
    runs, now = [], sql.time_value(timezone.now())
    for account_id, game_id, first, last in found:
        position += last - first + 1
        runs.append((account_id, position, game_id.hex, first, last, now))
    sql.run(sql.insert(_RUN, runs))
    apps = {app for entry in entries for app in entry.apps}
    announce(FEED, {account_id for account_id, *_ in found}, apps)


def announce(source: sources.Source, accounts: set[int], apps: set[int]) -> None:
    """Wakes the readers and the webhooks that this transaction has added entries for."""
    source.topic.publish(accounts | apps)
    if apps:
        delivery.wake(Webhook.objects.filter(source=source.name, app__in=apps))


def _runs_of(entry: OutboxEntry) -> Iterator[tuple[int, UUID, int, int]]:
    for app_id in entry.apps:
        yield app_id, entry.game_id, entry.first_seq, entry.last_seq
    for seq, account_ids in entry.told:
        for account_id in set(account_ids).difference(entry.apps):  # an app can hold seats too
            yield account_id, entry.game_id, seq, seq


@task("feed.expire", every=timedelta(minutes=1))
def expire() -> bool:
    return any(source.expire() for source in sources.registered.values())
