"""Idempotency keys, claimed in the transaction of the change that they guard.

A refusal rolls the claim back with everything else, so only answers to changes are kept.
"""

from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from games.models import IdempotencyKey
from games.rules.refusal import Refusal
from games.store import sql

KEPT_FOR = timedelta(hours=24)


@dataclass(frozen=True, slots=True)
class Key:
    account_id: int
    value: str
    fingerprint: str  # of the request


@dataclass(frozen=True, slots=True)
class Claim:
    key: Key | None = None
    first_answer: str | None = None  # set for a true repeat
    reused: bool = False

    def check_not_reused(self) -> None:
        if self.reused:
            raise Refusal(
                "idempotency_key_reused",
                "This Idempotency-Key was used for another request. Send a new key with each one.",
            )

    def remember(self, answer: str) -> list[sql.Statement]:
        """The answer must hold no names and no tokens."""
        return [sql.store_answer(self.key.account_id, self.key.value, answer)] if self.key else []


def claim(key: Key | None) -> Claim:
    if key is None:
        return Claim()
    now = timezone.now()
    while not sql.claim_key(key.account_id, key.value, key.fingerprint, now, now - KEPT_FOR):
        # Not found only if the sweep has just removed it.
        if first := IdempotencyKey.objects.filter(account_id=key.account_id, key=key.value).first():
            if first.fingerprint != key.fingerprint:
                return Claim(reused=True)
            return Claim(first_answer=first.answer)
    return Claim(key)
