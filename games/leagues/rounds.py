"""Seating a round, closing it and withdrawing it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from itertools import groupby
from operator import itemgetter
from uuid import UUID

import numpy as np
from django.db.models import QuerySet
from django.utils import timezone

from games.leagues import access, points, results, seating, standings
from games.leagues.models import MAX_ROUNDS, League, Round, Sitting, Table
from games.leagues.seating import Method, Seating
from games.leagues.tables import GAMES_AT_ONCE, make_games
from games.models import Game
from games.moderation.batches import change_each
from games.play import arranged
from games.play.change import Change
from games.rules.commands import Cancel
from spyn_api.accounts.actor import SERVER
from spyn_api.jobs.tasks import task
from spyn_api.refusal import Refusal

TABLE_SIZE = 4
SETTLES_AFTER = timedelta(days=1)  # so that a round closed by mistake can go on


@dataclass(frozen=True)
class Plan:
    seating: Seating
    after: int | None  # the id of the last round that it took into account


def plan(
    league: League,
    *,
    table_size: int = TABLE_SIZE,
    method: Method = "mix",
    members: Sequence[int] | None = None,
    top: int | None = None,
    tables: list[list[int]] | None = None,
) -> Plan:
    """Only reads, and may take a second, so it is called outside any transaction."""
    last = _last_round(league)
    if last and last.number >= MAX_ROUNDS:
        message = "A league takes %(limit)s rounds. Start a new league."
        raise Refusal("too_many_rounds", message, limit=MAX_ROUNDS)
    if tables:
        _who_plays(league, [member for table in tables for member in table], "tables")
        return Plan(Seating(tables), last.pk if last else None)
    playing = _who_plays(league, members, "members")[:top]
    if len(playing) < 2:
        raise Refusal(
            "too_few_members",
            "A round seats two members or more. With server dice, each must claim their name.",
        )
    sat_out = Counter(league.rounds.values_list("sitting_out", flat=True))
    rng = np.random.default_rng()
    seated = seating.seat(playing, table_size, method, _earlier_tables(league), sat_out, rng)
    if league.dice == "server":  # as in any match
        for table in seated.tables:
            rng.shuffle(table)
    return Plan(seated, last.pk if last else None)


def _last_round(league: League) -> Round | None:
    return league.rounds.order_by("number").last()


def _who_plays(league: League, chosen: Sequence[int] | None, field: str) -> list[int]:
    """In the order of the standings."""
    rows = standings.in_order(league).values_list("id", "active", "account")
    can_play = {member: bool(account) or league.dice == "table" for member, _, account in rows}
    for member in chosen or ():
        if member not in can_play:
            raise access.member_not_found(member, field)
        if not can_play[member]:
            raise Refusal(
                "member_not_claimed",
                "Member %(member)s must claim their name to play with server dice.",
                field=field,
                member=member,
            )
    wanted = {member for member, active, _ in rows if active} if chosen is None else {*chosen}
    return [member for member in can_play if member in wanted and can_play[member]]


def _earlier_tables(league: League) -> list[list[int]]:
    sittings = Sitting.objects.filter(table__league=league, table__round__isnull=False)
    rows = sittings.order_by("table").values_list("table", "member")
    return [[member for _, member in table] for _, table in groupby(rows, itemgetter(0))]


def create(league: League, plan: Plan, title: str) -> Round:
    """Stores the seating. The caller finishes `make_games` after the commit."""
    last, seated = _last_round(league), plan.seating
    members = {seated.sitting_out, *(member for table in seated.tables for member in table)}
    gone = members - {None, *league.members.values_list("id", flat=True)}
    if gone or plan.after != (last and last.pk):
        message = "The league's rounds or members have just changed. Look at them, and try again."
        raise Refusal("seating_outdated", message)
    round = league.rounds.create(
        number=last.number + 1 if last else 1, title=title, sitting_out_id=seated.sitting_out
    )
    tables = Table.objects.bulk_create(
        Table(league=league, round=round, number=number)
        for number in range(1, len(seated.tables) + 1)
    )
    Sitting.objects.bulk_create(
        Sitting(table=table, member_id=member, player=player)
        for table, at_it in zip(tables, seated.tables, strict=True)
        for player, member in enumerate(at_it, 1)
    )
    if seated.sitting_out:
        standings.adjust(league, {seated.sitting_out: {points.SAT_OUT: 1}})
    make_games.begin(league.pk, round.pk)
    return round


def set_closed(league: League, round: Round, closed: bool) -> None:
    if closed == round.closed:
        return
    _lock_results(league, round, closed)
    waiting = [table.number for table in round.tables.order_by("number") if table.outcome is None]
    if closed and waiting:
        raise Refusal(
            "results_missing",
            "These tables have no result: %(tables)s. Enter one, or void the table.",
            tables=", ".join(map(str, waiting[:20])),
        )
    round.closed = closed
    round.save(update_fields=["closed"])
    if closed:
        settle.enqueue(round.pk, at=timezone.now() + SETTLES_AFTER)
    else:
        settle.cancel(round.pk)


@task("leagues.settle")
def settle(round_id: int) -> bool:
    """Cancels a closed round's unfinished games, which their players could never be rid of."""
    return _cancel_some(Game.objects.filter(league_table__round=round_id, locked=True))


def _lock_results(league: League, round: Round, locked: bool) -> None:
    """Locking a game waits for an undo under way. Then its result is read, not awaited."""
    arranged.set_locked(_games_of(round), locked)
    results.follow_games(league, round.tables.all())


def _games_of(round: Round) -> list[UUID]:
    return list(round.tables.exclude(game=None).order_by("pk").values_list("game", flat=True))


def withdraw(league: League, round: Round) -> list[UUID]:
    """For a round seated by mistake. Returns its games, for the caller to finish `cancel_games`."""
    access.require_open(round)
    _lock_results(league, round, True)
    tables = list(round.tables.all())
    if round != _last_round(league) or any(t.outcome and t.outcome.places for t in tables):
        message = "Only the last round can be withdrawn, while it has no results. Void its tables."
        raise Refusal("round_has_results", message)
    arranged.set_locked(games := _games_of(round), False)
    if round.sitting_out_id:
        standings.adjust(league, {round.sitting_out_id: {points.SAT_OUT: -1}})
    round.delete()
    cancel_games.begin(games)
    return games


@task("leagues.cancel_games")
def cancel_games(game_ids: list[UUID]) -> bool:
    return _cancel_some(Game.objects.filter(pk__in=game_ids))


def _cancel_some(games: QuerySet[Game]) -> bool:
    """Whether there may be more."""
    unfinished = games.filter(ended_at=None)
    some = list(unfinished.values_list("id", flat=True)[:GAMES_AT_ONCE])

    def cancel(change: Change) -> None:
        if unfinished.filter(pk=change.game.id).exists():  # now that it is locked
            change.apply(Cancel())

    change_each(lambda: some, SERVER, cancel)
    return len(some) == GAMES_AT_ONCE
