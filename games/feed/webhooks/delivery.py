"""What each webhook is sent next, and when. Its job keeps all other processes off it."""

from collections.abc import Iterable
from datetime import timedelta
from http import HTTPStatus
from typing import Any
from uuid import UUID, uuid4

import msgspec
from django.utils import timezone

from games.feed import sources
from games.feed.models import Webhook
from games.feed.shapes import FeedEntry, WebhookMessage
from games.feed.webhooks import sending
from games.feed.webhooks.sending import Failure, Message
from spyn_api.db.transaction import write_transaction
from spyn_api.jobs.scheduler import in_thread
from spyn_api.jobs.tasks import Next, task

ENTRIES_PER_MESSAGE = 100
PAUSED_AFTER = timedelta(days=3)
WHILE_APP_IS_STOPPED = timedelta(minutes=1)  # between looks, since a ban ends by itself
_SEARCHED_AT_ONCE = 1000  # entries, for a webhook that takes only some types


def wake(hooks: Iterable[Webhook]) -> None:
    """In the transaction that gives them news. One that is retrying keeps its time."""
    for hook in hooks:
        if hook.due_at:
            deliver.enqueue(hook.pk, at=hook.due_at if hook.attempts else None)


@task("feed.deliver", at_once=200)
async def deliver(webhook_id: UUID) -> Next:
    """Sends a webhook its messages, one at a time, until none is left or it has to wait."""
    await in_thread(sending.certificates)
    async with sending.new_client() as client:
        while isinstance(found := await in_thread(_next_message, webhook_id), tuple):
            hook, message = found
            await in_thread(_record, hook, await sending.send(client, message))
    return found


def _next_message(webhook_id: UUID) -> tuple[Webhook, Message] | Next:
    """The body is made anew for each attempt, so a name erased meanwhile is not in it."""
    hook = Webhook.objects.select_related("app").filter(pk=webhook_id).first()
    if not (hook and hook.due_at and (source := sources.registered.get(hook.source))):
        return None
    if hook.attempts and hook.due_at > (now := timezone.now()):
        return hook.due_at - now
    if hook.app.suspended_at or not hook.app.is_active:
        return WHILE_APP_IS_STOPPED
    limit = _SEARCHED_AT_ONCE if hook.types else ENTRIES_PER_MESSAGE
    page = source.page(hook.app_id, hook.cursor, hook.sending_to or source.newest(), limit)
    wanted = [e for e in page.entries if not hook.types or source.type_of(e) in hook.types]
    if not wanted:
        _move_on(hook, page.position)
        return page.more or hook.sending_to is not None
    entries = wanted[:ENTRIES_PER_MESSAGE]
    end = page.position if entries == wanted else int(entries[-1].cursor)
    if not _update(hook, sending_to=end):
        return True
    hook.sending_to = end
    return hook, _message(hook, str(end), entries)


def _message(hook: Webhook, name: str, entries: list[FeedEntry]) -> Message:
    body, old = msgspec.json.encode(WebhookMessage(entries)), tuple(hook.old_secrets_in_force())
    return Message(f"msg_{hook.pk.hex}_{name}", hook.url, hook.secret, body, old)


async def send_test(hook: Webhook) -> int | Failure:
    """A message with no entries, which leaves the webhook as it is."""
    message = _message(hook, f"test_{uuid4().hex}", [])
    async with sending.new_client() as client:
        return await sending.attempt(
            client, hook.url, sending.signed_headers(message), message.body
        )


def _record(hook: Webhook, failure: Failure | None) -> None:
    if failure is None:
        _move_on(hook, hook.sending_to)
    elif stored := Webhook.objects.filter(pk=hook.pk).first():  # a resume resets its attempts
        now = timezone.now()
        since = stored.failing_since or now
        gives_up = failure.status == HTTPStatus.GONE or now - since >= PAUSED_AFTER
        wait = sending.backoff(stored.attempts, failure)
        _update(
            hook,
            due_at=None if gives_up else now + wait,
            attempts=stored.attempts + 1,
            failing_since=since,
            failed_at=now,
            failure=failure.reason,
            failure_status=failure.status,
        )


def _move_on(hook: Webhook, cursor: int | None) -> None:
    _update(hook, cursor=cursor, sending_to=None, attempts=0, failing_since=None)


def _update(hook: Webhook, **columns: Any) -> bool:
    """Does nothing if the webhook has a new URL, or has moved on while this server froze."""
    unmoved = Webhook.objects.filter(
        pk=hook.pk, url=hook.url, cursor=hook.cursor, sending_to=hook.sending_to
    )
    with write_transaction():
        return bool(unmoved.update(**columns))
