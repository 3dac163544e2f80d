"""Lists of games, newest first: the listed ones and the caller's own."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db.models import F, Q, QuerySet

from games.models import Game, Seat

Position = tuple[datetime, UUID]


@dataclass(frozen=True)
class Filters:
    mine: bool = False
    my_turn: bool = False
    status: str | None = None
    listed: bool | None = None


def find_games(
    account_id: int | None, filters: Filters, before: Position | None, limit: int
) -> list[Position]:
    # One indexed query for each reason to see a game; joined by OR they would scan the table.
    found: set[Position] = set()
    for games in _visible(account_id, filters):
        if filters.status:
            games = games.filter(status=filters.status)
        if filters.listed is not None:
            games = games.filter(listed=filters.listed)
        if before:
            created_at, game_id = before
            games = games.filter(created_at__lte=created_at)
            games = games.filter(Q(created_at__lt=created_at) | Q(id__lt=game_id))
        found.update(games.order_by("-created_at", "-id").values_list("created_at", "id")[:limit])
    return sorted(found, reverse=True)[:limit]


def _visible(account_id: int | None, filters: Filters) -> list[QuerySet[Game]]:
    everyones = [Game.objects.filter(listed=True)]
    if account_id is None:
        return everyones
    seats = Seat.objects.filter(player__account_id=account_id)
    if filters.my_turn:
        in_turn = seats.filter(game__player_in_turn=F("player__number"))
        return [Game.objects.filter(id__in=in_turn.values("game_id"))]
    own = [
        Game.objects.filter(host=account_id),
        Game.objects.filter(id__in=seats.values("game_id")),
    ]
    return own if filters.mine else own + everyones
