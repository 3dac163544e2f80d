"""What a feed and all that is like one share: positions, pages, waking and expiry."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from datetime import timedelta
from typing import Any, NamedTuple

from django.db.models import Max, OuterRef, QuerySet, Subquery
from django.utils import timezone

from games.feed.models import Mark
from games.jobs import outbox
from games.live.topics import Topic
from spyn_api.accounts.models import Account
from spyn_api.db.transaction import write_transaction

KEPT_FOR = timedelta(days=7)
EXPIRED_AT_ONCE = 1000

registered: dict[str, "Source"] = {}


class Page(NamedTuple):
    entries: list[Any]  # each has a `cursor`
    position: int  # the source has been read up to here
    more: bool


class Source(ABC):
    """Entries that are read by cursor. Their positions come from one count for all readers."""

    name: str
    types: Collection[str]
    model: Any  # its rows have a `position` and a `created_at`
    mark_prefix = ""

    def __init__(self) -> None:
        self.topic = Topic(self.name, self._newest_by_reader)
        self._newest, self._expired = f"{self.mark_prefix}newest", f"{self.mark_prefix}expired"
        registered[self.name] = self

    @abstractmethod
    def page(self, reader: int, after: int, end: int, limit: int) -> Page: ...

    @abstractmethod
    def type_of(self, entry: Any) -> str: ...

    def read(self, reader: int, after: int, limit: int, upto: int | None = None) -> Page:
        """With nothing more to read, the page ends at the newest position of all readers.

        So a quiet reader's cursor keeps moving, and doesn't expire.
        """
        return self.page(reader, after, upto or self.newest(), limit)

    def newest(self) -> int:
        return Mark.read(self._newest)

    def now(self) -> int:
        """The position after all that has been answered, some of which is still in the outbox."""
        outbox.dispatch(wait=True)
        return self.newest()

    def reserve(self, count: int) -> int:
        """Returns the position before those reserved. Other writers wait for the commit."""
        return Mark.advance(self._newest, count)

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
                Mark.advance(self._expired, max(0, position - Mark.read(self._expired)))
                batch.delete()
        return last is not None

    def newest_position(self) -> Any:
        """An expression for the position of an account's newest row."""
        return self.last_of(self.model.objects.filter(account_id=OuterRef("pk")))

    @staticmethod
    def last_of(rows: QuerySet[Any]) -> Subquery:
        return Subquery(rows.order_by("-position").values("position")[:1])

    def _newest_by_reader(self, readers: list[str]) -> dict[int, int]:
        found = Account.objects.filter(pk__in=readers).values_list("pk", self.newest_position())
        return {reader: position for reader, position in found if position}
