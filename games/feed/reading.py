"""A page of a feed. Events come from the games' logs, with the names that players have today."""

from django.db.models import Case, F, OuterRef, QuerySet, Subquery, When
from django.db.models.functions import Coalesce, Greatest, Least

from games.feed.models import Run
from games.feed.shapes import FeedEntry
from games.feed.sources import Page, Source
from games.formats.events import EVENT_TYPES
from games.models import Player, Seat
from games.shapes.event_fields import NAMED_TYPES
from games.shapes.events import show_event
from games.store.game import EventRow
from spyn_api.accounts.models import Account


class Feed(Source):
    name, types, model = "feed", EVENT_TYPES, Run
    own_position = "COALESCE((SELECT MAX(position) FROM feed_run WHERE account_id = reader.id), 0)"

    def type_of(self, entry: FeedEntry) -> str:
        return str(entry.event["type"])

    def page(self, reader: int, after: int, end: int, limit: int) -> Page:
        runs = Run.objects.filter(account_id=reader, position__gt=after).order_by("position")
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
        if last_run is None:
            return Page([], end, more)
        return Page(_entries(reader, runs.filter(position__lte=last_run), after, end), end, more)


FEED = Feed()


def _entries(account_id: int, runs: QuerySet[Run], after: int, end: int) -> list[FeedEntry]:
    """The first and the last run may be needed only in part. A purged game's runs find nothing."""
    offset = F("position") - F("last_seq")  # from an event's `seq` to its position
    events = runs.filter(
        game__events__seq__gte=Greatest("first_seq", after + 1 - offset),
        game__events__seq__lte=Least("last_seq", end - offset),
    ).annotate(**{field: F(f"game__events__{field}") for field in EventRow._fields})
    player = Player.objects.filter(series=OuterRef("game__series"), number=OuterRef("player"))
    seat = Seat.objects.filter(game=OuterRef("game"), player__number=OuterRef("player"))
    rows = events.values_list(
        offset + F("seq"),
        "game",
        Case(When(account_id__in=[F("game__creator"), F("game__creator_app")], then="game__ref")),
        Case(When(type__in=NAMED_TYPES, then=Subquery(player.values("name")))),
        # Someone who has left the game has no seat.
        Coalesce(Subquery(seat.values("account")), Subquery(player.values("account"))),
        *EventRow._fields,
    ).order_by("position", "seq")
    users = Account.objects.filter(app=account_id, deleted_at=None, pk__in={row[4] for row in rows})
    refs = dict(users.values_list("pk", "ref"))
    return [
        FeedEntry(str(at), game_id, ref, refs.get(holder), show_event(EventRow._make(event), name))
        for at, game_id, ref, name, holder, *event in rows
    ]
