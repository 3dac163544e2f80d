"""A table's result: its game's, unless the organiser has entered another."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import timedelta
from itertools import takewhile
from uuid import UUID

from django.db.models import Q, QuerySet

from games.leagues import access, points, standings
from games.leagues.models import League, Sitting, Table
from games.leagues.points import Outcome
from games.models import Game, OutboxEntry, Placing
from games.store.load import cancelled_for_no_show
from spyn_api.db.transaction import write_transaction
from spyn_api.jobs.models import Job
from spyn_api.jobs.tasks import task
from spyn_api.refusal import Refusal

WHILE_BUSY = timedelta(seconds=0.2)


def consume(entries: Sequence[OutboxEntry]) -> None:
    """An entry only says where to look, so one that comes late undoes nothing."""
    by_league: dict[UUID, set[UUID]] = defaultdict(set)
    for entry in entries:
        if entry.league and entry.outcome:
            by_league[entry.league].add(entry.game_id)
    for league_id, games in sorted(by_league.items()):
        if league := access.lock_if_free(league_id):
            follow_games(league, league.tables.filter(game__in=games))
        else:
            follow_later.enqueue(league_id, sorted(games))


@task("leagues.follow_later")
def follow_later(league_id: UUID, games: list[UUID]) -> timedelta | None:
    with write_transaction():
        if league := access.lock_if_free(league_id):
            follow_games(league, league.tables.filter(game__in=games))
            return None
    return WHILE_BUSY if League.objects.filter(pk=league_id, deleted=False).exists() else None


def not_yet_followed() -> Q:
    """The games that a purge must leave until their league has heard how they ended."""
    later = Job.objects.filter(task=follow_later.name).values_list("arguments", flat=True)
    in_outbox = OutboxEntry.objects.filter(league__isnull=False).values("game_id")
    return Q(id__in=in_outbox) | Q(id__in=[game for _, games in later for game in games])


def follow_games(league: League, tables: QuerySet[Table]) -> None:
    """Copies the games' present results to their tables. The league is locked."""
    if league.ended:
        return
    with_games = list(tables.filter(game__isnull=False).select_related("round"))
    players = _players_by_place([table.game_id for table in with_games if table.game_id])
    members = members_by_player(tables)
    changes = []
    for table in with_games:
        before, stored = table.for_points, (table.played, table.absent)
        table.played, table.absent = None, 0
        if table.game_id in players:
            outcome = _outcome(table, players[table.game_id], members[table.pk])
            table.played, table.absent = list(outcome.places), outcome.absent
        if (table.played, table.absent) != stored:
            table.save(update_fields=["played", "absent"])
            changes.append((before, table.for_points))
    standings.adjust(league, points.difference(changes))


def _players_by_place(games: list[UUID]) -> dict[UUID | None, list[int]]:
    """For the games that are over. A cancelled one has none, unless one alone turned up."""
    players: dict[UUID | None, list[int]] = {}
    placings = Placing.objects.filter(result__in=games).order_by("place")
    for game_id, player in placings.values_list("result", "player"):
        players.setdefault(game_id, []).append(player)
    cancelled = Game.objects.filter(pk__in=games, status="cancelled").values_list("id", flat=True)
    players |= {game_id: [] for game_id in cancelled}
    for game in cancelled_for_no_show(cancelled):
        players[game.id] = list(game.state.ready)
    return players


def _outcome(table: Table, players: list[int], members: dict[int, int]) -> Outcome:
    """Whoever was seated in a round, and left before the start, comes last."""
    places = [members[player] for player in players if player in members]
    absent = [m for m in members.values() if m not in places] if table.round_id and places else []
    return Outcome(places + absent, len(absent)) if len(places + absent) > 1 else Outcome()


def members_by_player(tables: QuerySet[Table] | Iterable[Table]) -> dict[int, dict[int, int]]:
    """For each table's id, its members by their player id, in the order of seats."""
    members: dict[int, dict[int, int]] = defaultdict(dict)
    sittings = Sitting.objects.filter(table__in=tables).order_by("table", "player")
    for table, player, member in sittings.values_list("table", "player", "member"):
        members[table][player] = member
    return members


def rule(
    league: League,
    table: Table,
    places: list[int] | None,
    note: str = "",
    absent: list[int] | None = None,
    written_by: int | None = None,
) -> None:
    """Sets the organiser's result: places, none of them for void, or `None` to remove it."""
    if table.round:
        access.require_open(table.round)
    access.require_running(league)
    seated = sorted(members_by_player([table])[table.pk].values())
    if places and sorted(places) != seated:
        raise Refusal(
            "invalid",
            "List each of the table's members once, the winner first: %(members)s.",
            field="places",
            members=", ".join(map(str, seated)),
        )
    follow_games(league, league.tables.filter(pk=table.pk))  # the outbox may be a moment behind
    table.refresh_from_db()
    before = table.for_points
    table.ruled_absent = _count_absent(table, places or [], absent)
    table.ruled, table.note, table.written_by_id = places, note, written_by if note else None
    table.save(update_fields=["ruled", "ruled_absent", "note", "written_by"])
    standings.adjust(league, points.difference([(before, table.for_points)]))


def _count_absent(table: Table, places: list[int], named: list[int] | None) -> int:
    """With none named, the table's own absentees stay so for as long as they are placed last."""
    own = table.outcome if table.ruled else Outcome(table.played or (), table.absent)
    absent = {*(own.absentees if own and named is None else named or ())}
    count = len([*takewhile(absent.__contains__, reversed(places[1:]))])
    if named and count != len(named):
        raise Refusal(
            "invalid",
            "Place those who never came last. At least one member must have come.",
            field="absent",
        )
    return count
