"""Sending each subscription its account's notifications, in order, through the webhooks' sender."""

from collections.abc import Sequence
from http import HTTPStatus
from typing import NamedTuple

from django.utils import timezone

from games.feed.webhooks import sending
from games.models import OutboxEntry
from games.notifications.models import Notification, ReadMark
from games.play import news
from games.push import protocol, wording
from games.push.models import Subscription
from spyn_api.db.transaction import write_transaction
from spyn_api.jobs.scheduler import in_thread
from spyn_api.jobs.tasks import Next, task

ATTEMPTS = 3


class _Push(NamedTuple):
    subscription: Subscription
    position: int
    headers: dict[str, str]
    body: bytes


def consume(entries: Sequence[OutboxEntry]) -> None:
    """It commits with the notifications. One job wakes them all, since a league has many."""
    told = {account for item in news.in_entries(entries) for account in item.accounts}
    if ids := list(
        Subscription.objects.filter(token__account__in=told).values_list("pk", flat=True)
    ):
        wake.enqueue(ids)


@task("push.wake")
def wake(subscription_ids: list[int]) -> None:
    for subscription_id in subscription_ids:
        send.enqueue(subscription_id)


# With the webhooks' 200, this leaves a thread for every look-up in `addresses`.
@task("push.send", at_once=50)
async def send(subscription_id: int) -> Next:
    push = await in_thread(_next_push, subscription_id)
    if not isinstance(push, _Push):
        return push
    await in_thread(sending.certificates)
    async with sending.new_client() as client:
        failure = await sending.post(client, push.subscription.endpoint, push.headers, push.body)
    await in_thread(_record, push, failure)
    return True


def _next_push(subscription_id: int) -> _Push | Next:
    found = Subscription.objects.select_related("token__account__app").filter(pk=subscription_id)
    if (subscription := found.first()) is None:
        return None
    account, now = subscription.token.account, timezone.now()
    if not account.is_active or (
        account.app and (account.app.suspended_at or account.app.is_banned)
    ):
        return None
    if subscription.retry_at and subscription.retry_at > now:
        return subscription.retry_at - now
    unsent = Notification.wanted().filter(
        account=account,
        position__gt=max(subscription.cursor, ReadMark.of(account.pk)),
        created_at__gt=now - protocol.KEPT_FOR,
    )
    if (notification := unsent.order_by("pk").first()) is None:
        return None
    content = wording.content_of(notification, subscription.language)
    return _Push(subscription, notification.pk, *protocol.request_for(subscription, content))


def _record(push: _Push, failure: sending.Failure | None) -> None:
    tried = push.subscription
    same = Subscription.objects.filter(pk=tried.pk, endpoint=tried.endpoint, cursor=tried.cursor)
    with write_transaction():
        if failure and failure.status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            same.delete()
        elif failure and tried.attempts + 1 < ATTEMPTS:
            retry_at = timezone.now() + sending.backoff(tried.attempts, failure)
            same.update(attempts=tried.attempts + 1, retry_at=retry_at)
        else:
            same.update(cursor=push.position, attempts=0, retry_at=None)
