"""Recording that an account or a token is in use, seldom enough to cost a request nothing."""

from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import Any

from django.db import DatabaseError
from django.db.models import QuerySet
from django.utils import timezone

from spyn_api.accounts.actor import Actor
from spyn_api.accounts.models import Account, Token, in_good_standing
from spyn_api.db.transaction import write_transaction

SEEN_EVERY = timedelta(minutes=1)
# A request leaves a loop 20 seconds to record all who hold long polls, many to a write.
SEEN_AT_THE_LATEST = timedelta(seconds=80)


def note_request(actor: Actor, seen_at: datetime | None, last_used_on: date | None) -> None:
    """Takes what authentication has just read, and so as a rule has nothing to ask or write."""
    now = timezone.now()
    if seen_at is None or seen_at <= now - SEEN_AT_THE_LATEST:
        record(actor.id)
    if last_used_on is None or last_used_on < now.date():
        _update(Token.objects.filter(pk=actor.token_id or 0), last_used_on=now.date())


def record(*account_ids: int) -> None:
    """Sets `seen_at`, unless that was done within the last minute."""
    # A game's stream is open to all, and so can outlast a ban or a deletion.
    now, accounts = timezone.now(), Account.objects.filter(in_good_standing(), pk__in=account_ids)
    _update(accounts.exclude(seen_at__gt=now - SEEN_EVERY), seen_at=now)


def _update(row: QuerySet[Any], **columns: object) -> None:
    """If the row is locked or the database takes no writes, it is left to a later request."""
    with suppress(DatabaseError), write_transaction(optional=True):
        free = row.select_for_update(no_key=True, skip_locked=True).values("pk")
        row.filter(pk__in=free).update(**columns)
