"""Counting towards a quota. A window opens with the first count."""

import math
import threading
import time
from typing import NamedTuple

from django.db import connection

from spyn_api.accounts.models import RateCounter, digest_of
from spyn_api.db import sql
from spyn_api.db.transaction import write_transaction
from spyn_api.http.payers import Quota
from spyn_api.refusal import Refusal

CLEAN_EVERY = 60
CLEANED_AT_ONCE = 500

_WINDOW = "SELECT count, ends_at FROM accounts_ratecounter WHERE key = %s AND ends_at > %s"
# One statement, so that servers counting together can't both take the last place.
_COUNT = """
    INSERT INTO accounts_ratecounter AS old (key, count, ends_at) VALUES (%(key)s, 1, %(ends_at)s)
    ON CONFLICT (key) DO UPDATE SET
        count = CASE WHEN old.ends_at <= %(now)s THEN 1 ELSE old.count + 1 END,
        ends_at = CASE WHEN old.ends_at <= %(now)s THEN excluded.ends_at ELSE old.ends_at END
    WHERE old.ends_at <= %(now)s OR old.count < %(most)s
"""


class RateLimitStatus(NamedTuple):
    """What is left of a quota, and the seconds until it is whole again."""

    left: float
    seconds: float
    quota: Quota

    def headers(self) -> dict[str, str]:
        """As the IETF's draft "RateLimit header fields for HTTP" has them."""
        name, (most, window) = self.quota.rate, self.quota.size
        return {
            "RateLimit-Policy": f'"{name}";q={most};w={window}',
            "RateLimit": f'"{name}";r={int(self.left)};t={math.ceil(self.seconds)}',
        }


class RateLimited(Refusal):
    def __init__(self, quota: Quota, seconds: float):
        super().__init__(
            "rate_limited",
            "Too many requests. Wait %(seconds)s s and try again.",
            seconds=max(1, math.ceil(seconds)),
        )
        self.rate_limit = RateLimitStatus(0, seconds, quota)


class InDatabase:
    """For what is rare: the limit holds across workers, servers and restarts."""

    def __init__(self) -> None:
        self._next_clean = 0.0

    def count(self, quota: Quota) -> RateLimitStatus:
        """Call it outside the transaction of a change, whose refusal would undo the count."""
        before = self.check(quota)  # so that a flood of refused requests writes nothing
        most, seconds = quota.size
        now = int(time.time())
        values = {"key": _key(quota), "now": now, "ends_at": now + seconds, "most": most}
        with write_transaction(), connection.cursor() as cursor:
            cursor.execute(_COUNT, values)  # type: ignore[arg-type]
            counted = cursor.rowcount
        self._clean(now)
        if not counted:
            self.check(quota)
        return before._replace(left=before.left - 1)

    def check(self, quota: Quota) -> RateLimitStatus:
        """Refuses if the quota is used up, and counts nothing."""
        (most, seconds), now = quota.size, time.time()
        for count, ends_at in sql.fetch(_WINDOW, _key(quota), int(now)):
            if count >= most:
                raise RateLimited(quota, ends_at - now)
            return RateLimitStatus(most - count, ends_at - now, quota)
        return RateLimitStatus(most, seconds, quota)

    def _clean(self, now: int) -> None:
        """Whoever adds rows removes the expired ones, so the table needs no job of its own."""
        if now < self._next_clean:
            return
        expired = RateCounter.objects.filter(ends_at__lte=now)
        with write_transaction():
            some = expired.select_for_update(skip_locked=True).values("key")[:CLEANED_AT_ONCE]
            removed, _ = expired.filter(key__in=some).delete()
        self._next_clean = now + (0 if removed == CLEANED_AT_ONCE else CLEAN_EVERY)


def _key(quota: Quota) -> str:
    return digest_of(f"{quota.rate} {quota.who!r}")


class InProcess:
    """For what is frequent: each process counts alone, and asks no database."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._windows: dict[Quota, tuple[float, float]] = {}
        self._next_clean = 0.0

    def count(self, quota: Quota, amount: float = 1, *, spent: bool = False) -> RateLimitStatus:
        """Refuses if the quota is used up, unless the amount has been `spent` already."""
        (most, seconds), now = quota.size, time.monotonic()
        with self._lock:
            if now >= self._next_clean:
                self._windows = {key: w for key, w in self._windows.items() if w[1] > now}
                self._next_clean = now + CLEAN_EVERY
            count, ends_at = self._windows.get(quota, (0, now))
            if ends_at <= now:
                count, ends_at = 0, now + seconds
            if count >= most and not spent:
                raise RateLimited(quota, ends_at - now)
            self._windows[quota] = count + amount, ends_at
        return RateLimitStatus(most - count - amount, min(seconds, ends_at - now), quota)

    def check(self, quota: Quota) -> RateLimitStatus:
        return self.count(quota, 0)
