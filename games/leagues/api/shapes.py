"""Leagues, members and rounds as they are served."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Annotated, Literal, cast
from uuid import UUID

from django.db.models import F
from msgspec import Struct

from games.leagues import access, models, results
from games.leagues.standings import Standing, TieBreak, champions, user_refs
from games.rules.options import DiceKind, Targeting
from games.rules.state import Status
from spyn_api.accounts.actor import Actor
from spyn_api.http.shapes import NextPage, Timestamp, timestamp


class LeagueRules(Struct):
    """The house rules of a league's games."""

    targeting: Annotated[Targeting, "Whom an attack hits."]
    hit_faces: Annotated[bool, "Whether an attack earns a bonus throw."]
    bonus_chaining: Annotated[bool, "Whether the bonus goes on while it hits."]
    overflow_carry: Annotated[bool, "Whether spare damage goes on to the next seat."]


class OwnTable(Struct):
    """Where a member is to play."""

    round: Annotated[int, "The round's number."]
    number: Annotated[int, "The table's number."]
    game: Annotated[UUID, "The table's game."]


class League(Struct):
    """Members, games, and points for places."""

    id: Annotated[UUID, "Anyone who knows it may read the league."]
    code: Annotated[str | None, "To join by. Null for all but the organiser and members."]
    name: Annotated[str, "What the league is called."]
    created_at: Annotated[Timestamp, "When it was made."]
    version: Annotated[int, "Grows with each change to the league, its rounds or its standings."]
    dice: Annotated[DiceKind, "The dice of its games."]
    rules: Annotated[LeagueRules, "The house rules of its games."]
    turn_seconds: Annotated[int | None, "The clock of its games."]
    points: Annotated[list[float] | None, "Points by place; null for the default."]
    free_games: Annotated[bool, "Whether members may start games that count."]
    tie_breaks: Annotated[list[TieBreak], "What ranks members with equal points, in order."]
    ended_at: Annotated[Timestamp | None, "Null while the season goes on."]
    champions: Annotated[list[int], "The members of rank 1, once the season has ended."]
    next_season: Annotated[UUID | None, "The league after it, for the organiser and members."]
    ref: Annotated[str | None, "Null for all but its creator and the creator's app."]
    rounds: Annotated[int, "How many rounds have been seated."]
    organiser: Annotated[bool, "Whether you are its organiser."]
    deputy: Annotated[bool, "Whether you are one of its deputies."]
    member: Annotated[int | None, "The member whom you have claimed."]
    table: Annotated[OwnTable | None, "Your earliest table that has no result yet."]


class Member(Struct):
    """Someone in a league's standings."""

    id: Annotated[int, "The member's id."]
    name: Annotated[str, "The member's name."]
    label: Annotated[str, "The name, made distinct where names look alike."]
    active: Annotated[bool, "Whether rounds seat them by default."]
    claimed: Annotated[bool, "Whether an account has claimed the name."]
    deputy: Annotated[bool, "Whether they help the organiser run the league."]
    ref: Annotated[str | None, "To an app: the `ref` of its user who has claimed this member."]


class Membership(Struct):
    """A league, and who you are in it."""

    league: Annotated[League, "The league."]
    member: Annotated[Member, "Your member."]


class RoundTable(Struct):
    """A table of a round."""

    number: Annotated[int, "From 1."]
    game: Annotated[UUID | None, "Its game. Null while that is being made, and after a purge."]
    code: Annotated[str | None, "The game's join code, for the organiser and deputies."]
    status: Annotated[Status | None, "The game's. A late arrival needs `waiting`."]
    members: Annotated[list[int], "Member ids, as they were seated."]
    places: Annotated[list[int] | None, "Member ids, the winner first. Null if void or unplayed."]
    absent: Annotated[list[int], "Those of `places` who never played, and get no points."]
    void: Annotated[bool, "Whether the table counts for nobody."]
    decided_by: Annotated[Literal["game", "organiser"] | None, "Null while it has no result."]
    note: Annotated[str | None, "The organiser's, on their result."]


class Round(Struct):
    """One seating of a league's members."""

    number: Annotated[int, "From 1."]
    title: Annotated[str | None, "Such as `Final`."]
    created_at: Annotated[Timestamp, "When it was seated."]
    closed: Annotated[bool, "Whether its games and results are locked."]
    final: Annotated[bool, "Whether its places decide the top ranks, and give no points."]
    sitting_out: Annotated[int | None, "The member with a bye, who gets a winner's points."]
    tables: Annotated[list[RoundTable], "By number."]


class Adjustment(Struct):
    """A bonus or a penalty."""

    id: Annotated[int, "The adjustment's id."]
    member: Annotated[int, "The member's id."]
    points: Annotated[float, "Negative for a penalty."]
    note: Annotated[str | None, "Why it was given."]
    created_at: Annotated[Timestamp, "When it was given."]


class AdjustmentPage(Struct):
    """A league's bonuses and penalties."""

    results: Annotated[list[Adjustment], "The oldest first."]
    next: NextPage


class LeaguePage(Struct):
    """Some of your leagues."""

    results: Annotated[list[League], "The newest first."]
    next: NextPage


class MemberPage(Struct):
    """Members of a league."""

    results: Annotated[list[Member], "In the order in which they were added."]
    next: NextPage


class RoundPage(Struct):
    """Some of a league's rounds."""

    results: Annotated[list[Round], "By number."]
    next: NextPage


class StandingPage(Struct):
    """A league's standings."""

    results: Annotated[list[Standing], "The leader first."]
    next: NextPage


class LeagueReport(Struct):
    """The receipt for a report."""

    id: Annotated[int, "The number by which moderators know the report."]
    league: Annotated[UUID, "The league's id."]
    member: Annotated[int | None, "Null for the league itself."]
    reason: Annotated[str, "As sent."]
    created_at: Annotated[Timestamp, "When the report was made."]


def show_league(league: models.League, viewer: Actor | None) -> League:
    member, organiser = (
        access.own_member(league, viewer),
        bool(viewer and viewer.id == league.organiser_id),
    )
    sees_ref = viewer is not None and viewer.id in (league.creator_id, league.app_id)
    following = models.League.objects.filter(previous=league).values_list("pk", flat=True)
    return League(
        id=league.pk,
        code=league.code if organiser or member else None,
        name=league.name,
        created_at=timestamp(league.created_at),
        version=league.version,
        dice=cast(DiceKind, league.dice),
        rules=LeagueRules(**league.rules),
        turn_seconds=league.turn_seconds,
        points=league.points,
        free_games=league.free_games,
        tie_breaks=league.tie_breaks,
        ended_at=timestamp(league.ended_at) if league.ended_at else None,
        champions=champions(league),
        next_season=following.first() if organiser or member else None,
        ref=league.ref if sees_ref else None,
        rounds=league.rounds.count(),
        organiser=organiser,
        deputy=bool(member and member.deputy),
        member=member.pk if member else None,
        table=_own_table(member) if member else None,
    )


def _own_table(member: models.Member) -> OwnTable | None:
    tables = models.Table.objects.filter(
        sittings__member=member,
        round__closed=False,
        ruled__isnull=True,
        game__status__in=["waiting", "playing"],
    )
    first = tables.order_by("pk").values_list("round__number", "number", "game").first()
    return OwnTable(first[0], first[1] or 0, first[2]) if first else None


def show_members(members: Sequence[models.Member], viewer: Actor | None) -> list[Member]:
    """They are of one league."""
    refs = user_refs(members[0].league_id, viewer) if members else {}
    return [
        Member(m.pk, m.name, m.label, m.active, bool(m.account_id), m.deputy, refs.get(m.pk))
        for m in members
    ]


def show_adjustment(one: models.Adjustment) -> Adjustment:
    points = one.hundredths / 100
    return Adjustment(one.pk, one.member_id, points, one.note or None, timestamp(one.created_at))


def show_rounds(
    league: models.League, rounds: Sequence[models.Round], viewer: Actor | None
) -> list[Round]:
    tables = models.Table.objects.filter(round__in=rounds)
    members, runs = results.members_by_player(tables), access.runs(league, viewer)
    by_round = defaultdict(list)
    for table in tables.annotate(code=F("game__code"), status=F("game__status")).order_by("number"):
        seated, code = [*members[table.pk].values()], table.code if runs else None
        by_round[table.round_id].append(_show_table(table, seated, code, table.status))
    return [
        Round(
            number=round.number,
            title=round.title or None,
            created_at=timestamp(round.created_at),
            closed=round.closed,
            final=round.final,
            sitting_out=round.sitting_out_id,
            tables=by_round[round.pk],
        )
        for round in rounds
    ]


def _show_table(
    table: models.Table, members: list[int], code: str | None, status: Status | None
) -> RoundTable:
    outcome = table.outcome
    places = list(outcome.places) if outcome else []
    return RoundTable(
        number=table.number or 0,
        game=table.game_id,
        code=code,
        status=status,
        members=members,
        places=places or None,
        absent=list(outcome.absentees) if outcome else [],
        void=outcome is not None and not places,
        decided_by=None if outcome is None else "game" if table.ruled is None else "organiser",
        note=table.note or None,
    )
