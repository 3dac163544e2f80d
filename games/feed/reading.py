"""A page of a feed. Events come from the games' logs, with the names that players have today."""

from typing import NamedTuple

from django.db.models import Case, F, OuterRef, QuerySet, Subquery, When
from django.db.models.functions import Greatest, Least

from games.feed.models import Mark, Run
from games.feed.shapes import FeedEntry
from games.jobs import outbox
from games.models import Player
from games.shapes.event_fields import NAMED_TYPES
from games.shapes.events import show_event
from games.store.game import EventRow


class Page(NamedTuple):
    entries: list[FeedEntry]
    position: int  # the feed has been read up to here
    more: bool


def now() -> int:
    """The position after all that has been answered, some of which is still in the outbox."""
    outbox.dispatch(wait=True)
    return Mark.read(Mark.NEWEST)


def read(account_id: int, after: int, limit: int, upto: int | None = None) -> Page:
    """With nothing more to read, the page ends at the newest position of all feeds.

    So the cursor of a quiet feed keeps moving, and doesn't expire.
    """
    end = upto or Mark.read(Mark.NEWEST)
    runs = Run.objects.filter(account_id=account_id, position__gt=after).order_by("position")
    sizes = runs.values_list("position", F("last_seq") - F("first_seq") + 1)[: limit + 1]
    room, last_run, more = limit, None, False
    for position, size in sizes:
        start = max(position - size, after)
        if start >= end:
            break
        last_run, taken = position, min(position, end) - start
        if more := taken > room:
            end = start + room
            break
        room -= taken
    return Page(
        _entries(runs.filter(position__lte=last_run), after, end) if last_run else [], end, more
    )


def _entries(runs: QuerySet[Run], after: int, end: int) -> list[FeedEntry]:
    """The first and the last run may be needed only in part. A purged game's runs find nothing."""
    offset = F("position") - F("last_seq")  # from an event's `seq` to its position
    events = runs.filter(
        game__events__seq__gte=Greatest("first_seq", after + 1 - offset),
        game__events__seq__lte=Least("last_seq", end - offset),
    ).annotate(**{field: F(f"game__events__{field}") for field in EventRow._fields})
    player = Player.objects.filter(series=OuterRef("game__series"), number=OuterRef("player"))
    rows = events.values_list(
        offset + F("seq"),
        "game",
        Case(When(account_id__in=[F("game__creator"), F("game__creator_app")], then="game__ref")),
        Case(When(type__in=NAMED_TYPES, then=Subquery(player.values("name")))),
        *EventRow._fields,
    )
    return [
        FeedEntry(str(position), game_id, ref, show_event(EventRow._make(event), name))
        for position, game_id, ref, name, *event in rows.order_by("position", "seq")
    ]
