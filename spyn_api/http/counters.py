"""Counting towards a limit in `SPYN_RATES`. A window opens with the first count."""

import math
import threading
import time

from django.conf import settings
from django.db import connection

from spyn_api.accounts.models import RateCounter, digest_of
from spyn_api.db.transaction import write_transaction
from spyn_api.refusal import Refusal

CLEAN_EVERY = 60
CLEANED_AT_ONCE = 500

# One statement, so that servers counting together can't both take the last place.
_COUNT = """
    INSERT INTO accounts_ratecounter AS old (key, count, ends_at) VALUES (%(key)s, 1, %(ends_at)s)
    ON CONFLICT (key) DO UPDATE SET
        count = CASE WHEN old.ends_at <= %(now)s THEN 1 ELSE old.count + 1 END,
        ends_at = CASE WHEN old.ends_at <= %(now)s THEN excluded.ends_at ELSE old.ends_at END
    WHERE old.ends_at <= %(now)s OR old.count < %(most)s
"""


def rate_limited(seconds: float) -> Refusal:
    return Refusal(
        "rate_limited",
        "Too many requests. Wait %(seconds)s s and try again.",
        seconds=max(1, math.ceil(seconds)),
    )


class InDatabase:
    """For what is rare: the limit holds across workers, servers and restarts."""

    def __init__(self) -> None:
        self._next_clean = 0.0

    def count(self, limit: str, who: object) -> None:
        """Call it outside the transaction of a change, whose refusal would undo the count."""
        self.check(limit, who)  # so that a flood of refused requests writes nothing
        most, seconds = settings.SPYN_RATES[limit]
        now = int(time.time())
        values = {"key": _key(limit, who), "now": now, "ends_at": now + seconds, "most": most}
        with write_transaction(), connection.cursor() as cursor:
            cursor.execute(_COUNT, values)  # type: ignore[arg-type]
            counted = cursor.rowcount
        self._clean(now)
        if not counted:
            self.check(limit, who)

    def check(self, limit: str, who: object) -> None:
        """Refuses if the limit is used up, and counts nothing."""
        most, now = settings.SPYN_RATES[limit][0], time.time()
        full = RateCounter.objects.filter(key=_key(limit, who), count__gte=most, ends_at__gt=now)
        for ends_at in full.values_list("ends_at", flat=True):
            raise rate_limited(ends_at - now)

    def _clean(self, now: int) -> None:
        """Whoever adds rows removes the expired ones, so the table needs no job of its own."""
        if now < self._next_clean:
            return
        expired = RateCounter.objects.filter(ends_at__lte=now)
        with write_transaction():
            some = expired.select_for_update(skip_locked=True).values("key")[:CLEANED_AT_ONCE]
            removed, _ = expired.filter(key__in=some).delete()
        self._next_clean = now + (0 if removed == CLEANED_AT_ONCE else CLEAN_EVERY)


def _key(limit: str, who: object) -> str:
    return digest_of(f"{limit} {who!r}")


class InProcess:
    """For what is frequent: each process counts alone, and asks no database."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._windows: dict[tuple[str, object], tuple[int, float]] = {}
        self._next_clean = 0.0

    def count(self, limit: str, who: object) -> None:
        most, seconds = settings.SPYN_RATES[limit]
        now = time.monotonic()
        with self._lock:
            if now >= self._next_clean:
                self._windows = {key: w for key, w in self._windows.items() if w[1] > now}
                self._next_clean = now + CLEAN_EVERY
            count, ends_at = self._windows.get((limit, who), (0, now))
            if ends_at <= now:
                count, ends_at = 0, now + seconds
            if count >= most:
                raise rate_limited(ends_at - now)
            self._windows[limit, who] = count + 1, ends_at
