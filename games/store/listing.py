"""Lists of games: the listed ones and the caller's own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet, Value
from django.db.models.functions import Coalesce

from games.models import Block, Game, Participation, Seat
from games.store import hooks
from spyn_api.accounts.actor import Actor

Position = tuple[datetime, UUID]

_NO_DEADLINE = datetime(9000, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Filters:
    mine: bool = False
    my_turn: bool = False
    users: bool = False
    status: Sequence[str] = ()
    listed: bool | None = None
    open: bool | None = None
    ended_after: datetime | None = None
    ref: str | None = None


def find_games(
    viewer: Actor | None, filters: Filters, before: Position | None, limit: int
) -> list[Position]:
    # One indexed query for each reason to see a game; joined by OR they would scan the table.
    found: set[Position] = set()
    for rows, game in _visible(viewer, filters):
        rows, key = rows.filter(_matching(viewer, filters, game)), "game_id" if game else "id"
        if filters.ended_after:
            rows = rows.filter(ended_at__gt=filters.ended_after)
        if before:
            rows = rows.filter(created_at__lte=before[0])
            rows = rows.filter(Q(created_at__lt=before[0]) | Q(**{f"{key}__lt": before[1]}))
        found.update(rows.order_by("-created_at", f"-{key}").values_list("created_at", key)[:limit])
    return sorted(found, reverse=True)[:limit]


def ended_games(
    viewer: Actor, after: Position | None, until: datetime, limit: int
) -> list[Position]:
    """The caller's own, in the order that they ended."""
    rows = _participations(viewer).filter(ended_at__lte=until)
    if after:
        rows = rows.filter(
            Q(ended_at__gt=after[0]) | Q(game_id__gt=after[1]), ended_at__gte=after[0]
        )
    return list(rows.order_by("ended_at", "game_id").values_list("ended_at", "game_id")[:limit])


def _participations(viewer: Actor) -> QuerySet[Any]:
    if viewer.is_app:  # several of its users may be in one game
        return Participation.objects.filter(app=viewer.id).distinct()
    return Participation.objects.filter(account=viewer.id)


def find_most_urgent(
    viewer: Actor | None, filters: Filters, after: Position | None, limit: int
) -> list[Position]:
    """For `my_turn`: by the turn's deadline, and those with no clock last."""
    games = Game.objects.none()
    for rows, game in _visible(viewer, filters):
        ids = rows.filter(_matching(viewer, filters, game)).values("game_id" if game else "id")
        games |= Game.objects.filter(pk__in=ids)
    if filters.ended_after:
        games = games.filter(ended_at__gt=filters.ended_after)
    timed = games.annotate(deadline=Coalesce("due_at", Value(_NO_DEADLINE)))
    if after:
        timed = timed.filter(Q(deadline__gt=after[0]) | Q(deadline=after[0], pk__gt=after[1]))
    return list(timed.order_by("deadline", "pk").values_list("deadline", "pk")[:limit])


def _visible(viewer: Actor | None, filters: Filters) -> Iterator[tuple[QuerySet[Any], str]]:
    """Each query, with the path from its rows to the game."""
    if filters.ref is not None:
        if viewer:
            readers = Q(creator=viewer.id) | Q(creator_app=viewer.id)
            yield Game.objects.filter(readers, ref=filters.ref), ""
        return
    only_own = filters.mine or filters.my_turn
    if not only_own:
        yield Game.objects.filter(listed=True), ""
    if viewer and (only_own or not (filters.listed or filters.open)):
        rows = _participations(viewer)
        unfinished = filters.status and {*filters.status} <= {"waiting", "playing"}
        if unfinished or filters.my_turn or filters.open:  # so that the past isn't searched
            rows = rows.filter(ended_at__isnull=True)
        yield rows, "game__"
        if not filters.my_turn:
            yield from ((games_of(viewer), "") for games_of in hooks.also_listed)


def _matching(viewer: Actor | None, filters: Filters, game: str) -> Q:
    def where(**columns: object) -> Q:
        return Q(**{game + name: value for name, value in columns.items()})

    wanted = where(status__in=filters.status) if filters.status else Q()
    if filters.listed is not None:
        wanted &= where(listed=filters.listed)
    if filters.open is not None:
        has_room = where(listed=True, status="waiting", is_full=False)
        wanted &= has_room if filters.open else ~has_room
    if filters.open and viewer:
        blocks = Block.objects.filter(account=viewer.id, blocked=OuterRef(f"{game}host"))
        wanted &= ~Q(Exists(blocks))
    if filters.my_turn and viewer:
        holder = "account__app" if filters.users and viewer.is_app else "account"
        seats = Seat.objects.filter(game=OuterRef(f"{game}id"), **{holder: viewer.id})
        wanted &= Q(Exists(seats.filter(player__number=OuterRef(f"{game}player_in_turn"))))
    return wanted
