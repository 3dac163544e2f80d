"""What a feed and all that is like one share: positions, pages, waking and expiry."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from datetime import timedelta
from typing import Any, NamedTuple

from django.db.models import Max
from django.utils import timezone

from games.feed.models import Mark
from games.jobs import outbox
from games.live.topics import Topic
from spyn_api.db import sql
from spyn_api.db.transaction import write_transaction

KEPT_FOR = timedelta(days=7)
EXPIRED_AT_ONCE = 1000

# Every client asks this every few seconds, and the ORM would take most of that request's time.
_POSITIONS = """
    SELECT COALESCE((SELECT position FROM feed_mark WHERE name = %s), 0),
        COALESCE((SELECT position FROM feed_mark WHERE name = %s), 0), {own}
    FROM (SELECT CAST(%s AS bigint) AS id) reader
"""
_ADVANCE = """
    INSERT INTO feed_mark (name, position) VALUES (%s, %s) ON CONFLICT (name)
    DO UPDATE SET position = feed_mark.position + excluded.position RETURNING position
"""

registered: dict[str, "Source"] = {}


class Page(NamedTuple):
    entries: list[Any]  # each has a `cursor`
    position: int  # the source has been read up to here
    more: bool


class Positions(NamedTuple):
    newest: int  # of all readers
    expired: int  # all up to here is gone
    own: int  # of the reader's newest entry


class Source(ABC):
    """Entries that are read by cursor. Their positions come from one count for all readers."""

    name: str
    types: Collection[str]
    model: Any  # its rows have a `position` and a `created_at`
    own_position: str  # SQL for `Positions.own`, given `reader.id`
    mark_prefix = ""

    def __init__(self) -> None:
        self.topic = Topic(self.name, self._newest_by_reader)
        self._newest, self._expired = f"{self.mark_prefix}newest", f"{self.mark_prefix}expired"
        registered[self.name] = self

    @abstractmethod
    def page(self, reader: int, after: int, end: int, limit: int) -> Page:
        """With nothing more to read, it ends at `end`, as a rule the newest position of all.

        So a quiet reader's cursor keeps moving, and doesn't expire.
        """

    @abstractmethod
    def type_of(self, entry: Any) -> str: ...

    def newest(self) -> int:
        return Mark.read(self._newest)

    def positions(self, reader: int) -> Positions:
        text = _POSITIONS.format(own=self.own_position)
        return Positions(*sql.fetch(text, self._newest, self._expired, reader)[0])

    def now(self) -> int:
        """The position after all that has been answered, some of which is still in the outbox."""
        outbox.dispatch(wait=True)
        return self.newest()

    def reserve(self, count: int) -> int:
        """Returns the position before those reserved. Other writers wait for the commit."""
        return _advance(self._newest, count)

    def has_expired(self, position: int) -> bool:
        return position < Mark.read(self._expired)

    def expire(self) -> bool:
        """Deletes a few old rows, since on SQLite that holds up every move. True if more are."""
        old = self.model.objects.filter(created_at__lt=timezone.now() - KEPT_FOR)
        times = old.order_by("created_at").values_list("created_at", flat=True)
        last = times[EXPIRED_AT_ONCE:].first()
        batch = old.filter(created_at__lte=last) if last else old
        if position := batch.aggregate(position=Max("position"))["position"]:
            with write_transaction():
                _advance(self._expired, max(0, position - Mark.read(self._expired)))
                batch.delete()
        return last is not None

    def _newest_by_reader(self, readers: list[str]) -> dict[str, int]:
        is_wanted, values = sql.among(readers, "bigint")
        text = f"SELECT id, {self.own_position} AS number FROM accounts_account reader"
        return sql.fetch_numbers(f"{text} WHERE id {is_wanted}", values, str)


def _advance(mark: str, count: int) -> int:
    """Returns where it was. Its row stays locked, so positions commit in their order."""
    return int(sql.fetch(_ADVANCE, mark, count)[0][0]) - count
