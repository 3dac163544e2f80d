"""From the outbox to the feeds, and out of them again after a week."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from uuid import UUID

from django.db.models import Max, OuterRef, Subquery
from django.utils import timezone

from games.feed.models import Mark, Run, Webhook
from games.feed.webhooks import delivery
from games.live.topics import Topic
from games.models import OutboxEntry
from spyn_api.accounts.models import Account
from spyn_api.db.transaction import write_transaction
from spyn_api.jobs.tasks import task

KEPT_FOR = timedelta(days=7)
EXPIRED_AT_ONCE = 1000


def _newest_positions(account_ids: list[str]) -> dict[int, int | None]:
    newest = Run.objects.filter(account_id=OuterRef("pk")).order_by("-position").values("position")
    accounts = Account.objects.filter(pk__in=account_ids).annotate(newest=Subquery(newest[:1]))
    return {pk: position for pk, position in accounts.values_list("pk", "newest") if position}


FEEDS = Topic("feeds", _newest_positions)  # by account


def consume(entries: Sequence[OutboxEntry]) -> None:
    if not (found := [run for entry in entries for run in _runs_of(entry)]):
        return
    position = Mark.advance(Mark.NEWEST, sum(last - first + 1 for *_, first, last in found))
    runs, now = [], timezone.now()
    for account_id, game_id, first, last in found:
        position += last - first + 1
        events = {"game_id": game_id, "first_seq": first, "last_seq": last}
        runs.append(Run(account_id=account_id, position=position, created_at=now, **events))
    Run.objects.bulk_create(runs)
    FEEDS.publish({run.account_id for run in runs})
    delivery.wake(Webhook.objects.filter(app__in={app for entry in entries for app in entry.apps}))


def _runs_of(entry: OutboxEntry) -> Iterator[tuple[int, UUID, int, int]]:
    for app_id in entry.apps:
        yield app_id, entry.game_id, entry.first_seq, entry.last_seq
    for seq, account_ids in entry.told:
        for account_id in set(account_ids).difference(entry.apps):  # an app can hold seats too
            yield account_id, entry.game_id, seq, seq


@task("feed.expire", every=timedelta(minutes=1))
def expire() -> bool:
    old = Run.objects.filter(created_at__lt=timezone.now() - KEPT_FOR)
    times = old.order_by("created_at").values_list("created_at", flat=True)
    last = times[EXPIRED_AT_ONCE:].first()
    batch = old.filter(created_at__lte=last) if last else old
    if position := batch.aggregate(position=Max("position"))["position"]:
        with write_transaction():
            Mark.advance(Mark.EXPIRED, max(0, position - Mark.read(Mark.EXPIRED)))
            batch.delete()
    return last is not None
