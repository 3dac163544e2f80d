"""Each member's totals, which are kept up to date so that reading them is one query."""

from collections.abc import Mapping
from typing import Annotated

import msgspec
from django.db.models import QuerySet

from games.leagues import points
from games.leagues.models import League, Member


class Standing(msgspec.Struct):
    """A member's line in the standings."""

    rank: Annotated[int, "By points, then wins. Equals share a rank."]
    member: Annotated[int, "The member's id."]
    name: Annotated[str, "The member's name."]
    label: Annotated[str, "The name, made distinct where names look alike."]
    points: Annotated[float, "To two decimals."]
    games: Annotated[int, "Tables with a result. Sitting out is not a game."]
    wins: Annotated[int, "Tables won."]


def in_order(league: League) -> QuerySet[Member]:
    return league.members.order_by("-hundredths", "-wins", "id")


def standings_of(league: League) -> list[Standing]:
    rows = in_order(league).values_list("id", "name", "label", "hundredths", "games", "wins")
    ranks = points.ranks((row[3], row[5]) for row in rows)
    return [
        Standing(rank, member, name, label, hundredths / 100, games, wins)
        for rank, (member, name, label, hundredths, games, wins) in zip(ranks, rows, strict=True)
    ]


def adjust(league: League, changes: Mapping[int, points.Tally]) -> None:
    """Adds to the members' tallies. The league is locked."""
    members = list(league.members.filter(pk__in=changes))
    for member in members:
        member.tally = points.added(member.tally, changes[member.pk])
    _store(league, members)


def reprice(league: League) -> None:
    """After the league's `points` have changed."""
    _store(league, list(league.members.all()))


def _store(league: League, members: list[Member]) -> None:
    for member in members:
        member.hundredths, member.games, member.wins = points.totals(member.tally, league.points)
    # As an upsert, since `bulk_update` takes a second to build its statement for a thousand.
    columns = ["tally", "hundredths", "games", "wins"]
    Member.objects.bulk_create(
        members, update_conflicts=True, update_fields=columns, unique_fields=["id"]
    )
