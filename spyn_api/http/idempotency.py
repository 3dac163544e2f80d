"""Idempotency keys, claimed in the transaction of the change that they guard.

A refusal rolls the claim back with everything else, so only answers to changes are kept.
"""

from datetime import timedelta
from uuid import UUID

from django.utils import timezone
from msgspec import Struct

from spyn_api.accounts.models import IdempotencyKey
from spyn_api.db import batch, sql
from spyn_api.http import throttles
from spyn_api.http.limits import KEPT_KILOBYTES
from spyn_api.http.payers import Payer
from spyn_api.refusal import Refusal

KEPT_FOR = timedelta(hours=24)
ORDINARY_BYTES = 2000  # of a kept answer; the rest is charged to whoever sent the key

_CLAIM = """
    INSERT INTO games_idempotencykey (account_id, key, fingerprint, created_at, answer)
    VALUES (%s, %s, %s, %s, '') ON CONFLICT (account_id, key) DO UPDATE
    SET fingerprint = excluded.fingerprint, created_at = excluded.created_at
    WHERE games_idempotencykey.created_at < %s RETURNING 1
"""
_KEYS = "games_idempotencykey (account_id, key, fingerprint, created_at, answer, subject)"
_REMEMBER = """
    UPDATE games_idempotencykey SET answer = %s, subject = %s WHERE account_id = %s AND key = %s
"""


class Key(Struct, frozen=True):
    account_id: int
    value: str
    fingerprint: str  # of the request
    payer: Payer | None = None


class Claim(Struct, frozen=True):
    key: Key | None = None
    first_answer: str | None = None  # set for a true repeat
    reused: bool = False

    def check_not_reused(self) -> None:
        if self.reused:
            raise Refusal(
                "idempotency_key_reused",
                "This Idempotency-Key was used for another request. Send a new key with each one.",
            )

    def remember(self, answer: str, subject: UUID | None = None) -> list[sql.Statement]:
        """The answer must hold no names and no tokens."""
        if (key := self.key) is None:
            return []
        if key.payer and len(answer) > ORDINARY_BYTES:
            throttles.charge(key.payer, KEPT_KILOBYTES, (len(answer) - ORDINARY_BYTES) / 1000)
        kept, owner = (answer, subject and subject.hex), (key.account_id, key.value)
        if batch.current():
            now = sql.time_value(timezone.now())
            return sql.insert(_KEYS, [(*owner, key.fingerprint, now, *kept)])
        return [(_REMEMBER, [*kept, *owner])]


def claim(key: Key | None) -> Claim:
    """A batch takes a key for new. If it isn't, the insert fails and each request runs alone."""
    if key is None or batch.current():
        return Claim(key)
    now = timezone.now()
    times = sql.time_value(now), sql.time_value(now - KEPT_FOR)
    # If another transaction holds the key, the statement waits for its outcome.
    while not sql.fetch(_CLAIM, key.account_id, key.value, key.fingerprint, *times):
        # Not found only if the sweep has just removed it.
        if first := IdempotencyKey.objects.filter(account_id=key.account_id, key=key.value).first():
            if first.fingerprint != key.fingerprint:
                return Claim(reused=True)
            return Claim(first_answer=first.answer)
    return Claim(key)
