"""From the outbox to the feeds, and out of them again after a week."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from uuid import UUID

from django.db.models import Max, OuterRef, Subquery
from django.utils import timezone

from games.feed.models import Mark, Run
from games.live.topics import Topic
from games.models import OutboxEntry
from spyn_api.accounts.models import Account
from spyn_api.db import sql
from spyn_api.db.transaction import write_transaction

KEPT_FOR = timedelta(days=7)
EXPIRED_AT_ONCE = 1000

_RUNS = "feed_run (account_id, position, game_id, first_seq, last_seq, created_at)"
_ADVANCE = """
    INSERT INTO feed_mark (name, position) VALUES (%s, %s)
    ON CONFLICT (name) DO UPDATE SET position = feed_mark.position + excluded.position
    RETURNING position
"""
_RAISE = """
    INSERT INTO feed_mark (name, position) VALUES (%s, %s) ON CONFLICT (name)
    DO UPDATE SET position = excluded.position WHERE feed_mark.position < excluded.position
"""


def _newest_positions(account_ids: list[str]) -> dict[int, int | None]:
    newest = Run.objects.filter(account_id=OuterRef("pk")).order_by("-position").values("position")
    accounts = Account.objects.filter(pk__in=account_ids).annotate(newest=Subquery(newest[:1]))
    return {pk: position for pk, position in accounts.values_list("pk", "newest") if position}


FEEDS = Topic("feeds", _newest_positions)  # by account


def consume(entries: Sequence[OutboxEntry]) -> None:
    """The outbox has one dispatcher at a time, so positions commit in the order they are given."""
    runs = [run for entry in entries for run in _runs_of(entry)]
    if not runs:
        return
    count = sum(last - first + 1 for _, _, first, last in runs)
    position = sql.fetch(_ADVANCE, Mark.NEWEST, count)[0][0] - count
    rows, now = [], sql.time_value(timezone.now())
    for account_id, game_id, first, last in runs:
        position += last - first + 1
        rows.append((account_id, position, game_id.hex, first, last, now))
    sql.run(sql.insert(_RUNS, rows))
    FEEDS.publish({row[0] for row in rows})


def _runs_of(entry: OutboxEntry) -> Iterator[tuple[int, UUID, int, int]]:
    for app_id in entry.apps:
        yield app_id, entry.game_id, entry.first_seq, entry.last_seq
    for seq, account_ids in entry.told:
        for account_id in set(account_ids).difference(entry.apps):  # an app can hold seats too
            yield account_id, entry.game_id, seq, seq


def expire() -> float:
    """One step of a background loop, kept short since on SQLite it holds up every move."""
    old = Run.objects.filter(created_at__lt=timezone.now() - KEPT_FOR)
    times = old.order_by("created_at").values_list("created_at", flat=True)
    last = times[EXPIRED_AT_ONCE:].first()
    batch = old.filter(created_at__lte=last) if last else old
    if position := batch.aggregate(position=Max("position"))["position"]:
        with write_transaction():
            sql.run([(_RAISE, [Mark.EXPIRED, position])])
            batch.delete()
    return 0.05 if last else 60.0
