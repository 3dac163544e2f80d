"""What each webhook is to be sent next, and when. A lease keeps all other processes off it."""

from collections.abc import Collection
from datetime import timedelta
from http import HTTPStatus
from typing import Any
from uuid import UUID

import msgspec
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from games.feed import reading
from games.feed.models import Run, Webhook
from games.feed.shapes import WebhookMessage
from games.feed.webhooks.sending import DEADLINE_SECONDS, Failure, Message
from spyn_api.accounts.models import in_good_standing
from spyn_api.db import sql
from spyn_api.db.transaction import write_transaction

ENTRIES_PER_MESSAGE = 100
FIRST_RETRY = timedelta(seconds=5)
LONGEST_RETRY = timedelta(hours=6)
PAUSED_AFTER = timedelta(days=3)
LEASE = timedelta(seconds=DEADLINE_SECONDS + 5)
_SEARCHED_AT_ONCE = 1000  # entries, for a webhook that takes only some types

_ANY = "SELECT 1 FROM feed_webhook LIMIT 1"
_APP_RUNS = Q(app__suspended_at=None) & in_good_standing("app__")


class LeaseLostError(Exception):
    """The webhook was deleted, its app suspended, or another process has taken it over."""


def look(busy: Collection[UUID], most: int) -> tuple[list[Webhook], set[int]]:
    """Leases webhooks that have something to send. Also gives the apps whose news is awaited."""
    if not sql.fetch(_ANY):  # spares a server with no webhooks the query below
        return [], set()
    now = timezone.now()
    news = Run.objects.filter(account_id=OuterRef("app"), position__gt=OuterRef("cursor"))
    due = Webhook.objects.filter(_APP_RUNS, due_at__lte=now).order_by("due_at")
    found = list(
        due.annotate(has_news=Exists(news)).values_list("pk", "app", "has_news", "leased_until")
    )
    ready = [
        pk
        for pk, _, has_news, leased_until in found
        if has_news and pk not in busy and not (leased_until and leased_until > now)
    ]
    return [hook for pk in ready[:most] if (hook := _lease(pk))], {
        app for _, app, *_ in found if app
    }


def _lease(pk: UUID) -> Webhook | None:
    now = timezone.now()
    due = Webhook.objects.filter(pk=pk, due_at__lte=now)
    with write_transaction():
        taken = due.exclude(leased_until__gt=now).update(leased_until=now + LEASE)
        return due.get() if taken else None


def _update(hook: Webhook, **columns: Any) -> None:
    """Renews the lease too, unless `columns` ends it."""
    columns = {"leased_until": timezone.now() + LEASE} | columns
    with write_transaction():
        if not Webhook.objects.filter(pk=hook.pk, leased_until=hook.leased_until).update(**columns):
            raise LeaseLostError
    for name, value in columns.items():
        setattr(hook, name, value)


def next_message(hook: Webhook) -> Message | None:
    """The body is made anew for each attempt, so a name erased meanwhile is not in it."""
    if not Webhook.objects.filter(_APP_RUNS, pk=hook.pk).exists():
        return None
    limit = _SEARCHED_AT_ONCE if hook.types else ENTRIES_PER_MESSAGE
    page = reading.read(hook.app_id, hook.cursor, limit, hook.sending_to)
    wanted = [e for e in page.entries if not hook.types or e.event["type"] in hook.types]
    if not wanted:
        _move_on(hook, page.position)
        return None
    entries = wanted[:ENTRIES_PER_MESSAGE]
    end = hook.sending_to or (page.position if entries == wanted else int(entries[-1].cursor))
    _update(hook, sending_to=end)
    body = msgspec.json.encode(WebhookMessage(entries))
    return Message(f"msg_{hook.pk.hex}_{end}", hook.url, hook.secret, body)


def _move_on(hook: Webhook, cursor: int) -> None:
    _update(hook, cursor=cursor, sending_to=None, attempts=0, failing_since=None)


def delivered(hook: Webhook) -> None:
    assert hook.sending_to is not None
    _move_on(hook, hook.sending_to)


def failed(hook: Webhook, failure: Failure) -> None:
    hook.refresh_from_db(fields=["attempts", "failing_since"])  # a resume may have reset them
    now = timezone.now()
    since = hook.failing_since or now
    gives_up = failure.status == HTTPStatus.GONE or now - since >= PAUSED_AFTER
    wait = min(FIRST_RETRY * 2 ** min(hook.attempts, 20), LONGEST_RETRY)
    _update(
        hook,
        due_at=None if gives_up else now + wait,
        attempts=hook.attempts + 1,
        failing_since=since,
        failed_at=now,
        failure=failure.reason,
        failure_status=failure.status,
    )


def release(hook: Webhook) -> None:
    _update(hook, leased_until=None)
