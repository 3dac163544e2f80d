"""Who plays in the next round, and at which table. It only reads, and may take a second."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

import numpy as np
from django.conf import settings
from django.db.models import Q

from games.leagues import access, seating, standings
from games.leagues.models import MAX_ROUNDS, MAX_TABLE_SIZE, League, Round, Sitting
from games.leagues.seating import Method, PastTable, Seating
from spyn_api.refusal import Refusal

TABLE_SIZE = 4
LARGEST_TABLE = min(MAX_TABLE_SIZE, settings.SPYN_MAX_PLAYERS)


@dataclass(frozen=True)
class Plan:
    seating: Seating
    after: int | None  # the id of the last round that it took into account
    final: bool = False


def plan(
    league: League,
    *,
    table_size: int | None = None,
    method: Method = "mix",
    members: Sequence[int] | None = None,
    top: int | None = None,
    advance: int | None = None,
    final: bool = False,
    tables: list[list[int]] | None = None,
    sitting_out: int | None = None,
) -> Plan:
    access.require_running(league)
    last, rng = league.last_round(), np.random.default_rng()
    if last and last.number >= MAX_ROUNDS:
        raise Refusal(
            "too_many_rounds",
            "A league takes %(limit)s rounds. Start a new league.",
            limit=MAX_ROUNDS,
        )
    if tables:
        _check_able(league, [member for table in tables for member in table], "tables")
        if sitting_out:
            access.member_of(league, sitting_out, "sitting_out")
        return Plan(Seating(tables, sitting_out), last.pk if last else None, final)
    if members is None:
        playing = _able(league) & {*league.members.filter(active=True).values_list("pk", flat=True)}
    else:
        playing = _check_able(league, members, "members")
    if advance:
        advancing, largest = _advancing(last, advance)
        playing, table_size = playing & advancing, table_size or largest
    ranks = {line.member: line.rank for line in standings.standings_of(league)}
    # Equals are in the order of a draw.
    order = sorted(rng.permutation([*playing & ranks.keys()]).tolist(), key=ranks.__getitem__)
    if final:
        _check_final(order, ranks, top)
    if len(order := order[:top]) < 2:
        raise Refusal(
            "too_few_members",
            "A round seats two members or more. With server dice, each must claim their name.",
        )
    size = len(order) if final else table_size or TABLE_SIZE
    sat_out = Counter(league.rounds.values_list("sitting_out", flat=True))
    seated = seating.seat(order, size, method, _past_tables(league), sat_out, rng)
    return Plan(seated, last.pk if last else None, final)


def _able(league: League) -> set[int]:
    members = league.members.all()
    able = members if league.dice == "table" else members.exclude(account=None)
    return set(able.values_list("pk", flat=True))


def _check_able(league: League, chosen: Sequence[int], field: str) -> set[int]:
    for member in sorted({*chosen} - _able(league)):
        access.member_of(league, member, field)
        raise Refusal(
            "member_not_claimed",
            "Member %(member)s must claim their name to play with server dice.",
            field=field,
            member=member,
        )
    return {*chosen}


def _advancing(last: Round | None, best: int) -> tuple[set[int], int]:
    """The best of each table and whoever sat out; and the size of the round's largest table."""
    if last is None:
        raise Refusal("results_missing", "No round has been played. Seat one without advance.")
    outcomes = access.require_results(last)
    advancing = {member for outcome in outcomes for member in outcome.present[:best]}
    largest = max(len(outcome.places) for outcome in outcomes)
    return advancing | ({last.sitting_out_id} if last.sitting_out_id else set()), largest


def _check_final(order: list[int], ranks: dict[int, int], top: int | None) -> None:
    if len(order[:top]) > LARGEST_TABLE:
        raise Refusal(
            "invalid",
            "A final is one table, of %(limit)s members at most. Send top.",
            field="final",
            limit=LARGEST_TABLE,
        )
    if top and top < len(order) and ranks[order[top - 1]] == ranks[order[top]]:
        raise Refusal(
            "tie_at_cut",
            "Members are level for the last seat of the final. Choose its members, or change top.",
            field="top",
            members=sorted(member for member in order if ranks[member] == ranks[order[top]]),
        )


def _past_tables(league: League) -> list[PastTable]:
    """Without void tables and absentees. A table that is yet to be played counts."""
    unusual = league.tables.filter(Q(ruled=[]) | Q(played=[]) | ~Q(absent=0, ruled_absent=0))
    came = {table.pk: table.outcome.present for table in unusual if table.outcome}
    sittings = Sitting.objects.filter(table__league=league, table__round__isnull=False)
    rows = sittings.order_by("table", "player").values_list("table", "table__number", "member")
    return [
        PastTable(number or 0, [m for _, _, m in seats if table not in came or m in came[table]])
        for (table, number), seats in groupby(rows, itemgetter(0, 1))
    ]
