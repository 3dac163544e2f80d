"""Each member's totals, which are kept up to date, and the ranks that follow from them."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Annotated, Literal
from uuid import UUID

import msgspec

from games.leagues import points
from games.leagues.models import League, Member, Table, outcome_of
from spyn_api.accounts.actor import Actor

TieBreak = Literal["wins", "head_to_head"]
Scores = dict[int, tuple[float, ...]]  # by member; the lowest is the best


class Standing(msgspec.Struct):
    """A member's line in the standings."""

    rank: Annotated[int, "By a final's places, then points, then `tie_breaks`. Equals share one."]
    member: Annotated[int, "The member's id."]
    name: Annotated[str, "The member's name."]
    label: Annotated[str, "The name, made distinct where names look alike."]
    points: Annotated[float, "Rounded to two decimals. Ranks go by the exact sum."]
    games: Annotated[int, "Tables with a result. Neither sitting out nor a final is a game."]
    wins: Annotated[int, "Tables won, a final aside."]
    active: Annotated[bool, "False for a member who has dropped out."]
    final_place: Annotated[int | None, "The member's place in the final that counts."]
    ref: Annotated[str | None, "To an app: the `ref` of its user who has claimed this member."]


def standings_of(league: League, viewer: Actor | None = None) -> list[Standing]:
    columns = ("name", "label", "hundredths", "games", "wins", "active", "points")
    rows = {row.pk: row for row in league.members.values_list("pk", *columns, named=True)}
    final = {member: place for place, member in enumerate(final_places(league), 1)}
    scores: Scores = {pk: (final.get(pk, len(final) + 1), -row.points) for pk, row in rows.items()}
    for tie_break in league.tie_breaks:
        if tie_break == "wins":
            more: Mapping[int, int] = {pk: row.wins for pk, row in rows.items()}
        else:
            more = _head_to_head(league.pk, league.version, _equals(scores))
        scores = {pk: (*score, -more[pk]) for pk, score in scores.items()}
    order = sorted(rows.values(), key=lambda row: (scores[row.pk], row.pk))
    refs = user_refs(league.pk, viewer)
    return [
        Standing(
            *(rank, row.pk, row.name, row.label, row.hundredths / 100),
            *(row.games, row.wins, row.active, final.get(row.pk), refs.get(row.pk)),
        )
        for rank, row in zip(points.ranks(scores[row.pk] for row in order), order, strict=True)
    ]


def user_refs(league_id: UUID, viewer: Actor | None) -> dict[int, str | None]:
    """By member, for an app's key alone: the refs of its users."""
    if not (viewer and viewer.is_app):
        return {}
    users = Member.objects.filter(
        league=league_id, account__app=viewer.id, account__deleted_at=None
    )
    return dict(users.values_list("pk", "account__ref"))


def champions(league: League) -> list[int]:
    return [line.member for line in standings_of(league) if line.rank == 1] if league.ended else []


def final_places(league: League) -> Sequence[int]:
    """Those of the last final that has a result."""
    finals = Table.objects.filter(round__league=league, round__final=True).order_by("-pk")
    outcomes = (outcome_of(*row) for row in finals.values_list(*Table.RESULT))
    return next((outcome.places for outcome in outcomes if outcome and outcome.places), ())


def _equals(scores: Scores) -> tuple[tuple[int, ...], ...]:
    groups = defaultdict(list)
    for member in sorted(scores):
        groups[scores[member]].append(member)
    return tuple(tuple(group) for group in groups.values() if len(group) > 1)


@lru_cache(maxsize=64)
def _head_to_head(league_id: UUID, version: int, equals: Sequence[Sequence[int]]) -> Counter[int]:
    """It reads the whole season, so it is remembered until the league's `version` changes."""
    tables = Table.objects.filter(league=league_id).exclude(round__final=True)
    outcomes = (outcome_of(*row) for row in tables.values_list(*Table.RESULT)) if equals else ()
    return points.head_to_head(equals, filter(None, outcomes))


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
        totals = points.totals(member.tally, league.points)
        member.points, member.hundredths = float(totals.points), totals.hundredths
        member.games, member.wins = totals.games, totals.wins
    # As an upsert, since `bulk_update` takes a second to build its statement for a thousand.
    columns = ["tally", "points", "hundredths", "games", "wins"]
    Member.objects.bulk_create(
        members, update_conflicts=True, update_fields=columns, unique_fields=["id"]
    )
