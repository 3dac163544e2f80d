"""The games of a round's tables, and who holds their seats."""

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from typing import cast
from uuid import UUID

from django.db.models import F, Max

from games.leagues import access, news, points, standings
from games.leagues.models import MAX_TABLE_SIZE, League, Member, Round, Sitting, Table
from games.models import Player
from games.play import arranged, names, seating
from games.play.arranged import Newcomer
from games.play.change import Change, changing
from games.rules.options import DiceKind
from games.rules.schedule import TABLE_WAITS
from games.store.game import LeagueTable, Organiser
from spyn_api.accounts.actor import SERVER, Actor
from spyn_api.accounts.models import Account
from spyn_api.db.transaction import write_transaction
from spyn_api.jobs.tasks import task
from spyn_api.refusal import Refusal

GAMES_AT_ONCE = 40  # each batch is a transaction, which on SQLite holds up every move
GIVE_WAY_FOR = 0.005  # seconds between batches, in which those that waited get their turn


@task("leagues.make_games")
def make_games(league_id: UUID, round_id: int, seated_by: int | None = None) -> bool:
    with write_transaction():
        league = access.try_lock(league_id)
        if not (league and (round := league.rounds.filter(pk=round_id, closed=False).first())):
            return False
        # A table whose game was purged has that game's result.
        unmade = round.tables.filter(game=None, played__isnull=True).order_by("pk")
        found = list(unmade[: GAMES_AT_ONCE + 1])
        if batch := found[:GAMES_AT_ONCE]:
            told = _arrange(league, round, batch)
            if len(batch) == len(found) and round.sitting_out:
                told[round.sitting_out.account_id] = None
            news.tell("round_seated", league, told, seated_by)
    if more := len(found) > len(batch):
        time.sleep(GIVE_WAY_FOR)
    return more


def _arrange(league: League, round: Round, tables: list[Table]) -> dict[int | None, UUID | None]:
    """Returns the game of each account that has a seat."""
    lineups: dict[int, list[Newcomer]] = {table.pk: [] for table in tables}
    sittings = Sitting.objects.filter(table__in=tables).order_by("player")
    rows = sittings.values_list("table", "member__name", "member__account", "member__named_by")
    able, real_dice = access.lock_able(row[2] for row in rows), league.dice == "table"
    for table_id, name, account, author in rows:
        holder = account if account in able else None
        seat = Newcomer(name, holder, open=real_dice and not holder, named_by=author)
        lineups[table_id].append(seat)
    found = Account.objects.filter(pk=league.organiser_id or 0).values_list(*Organiser._fields)
    organiser = Organiser(*found.first() or ())
    games = arranged.arrange_all(
        dice=cast(DiceKind, league.dice),
        options=replace(league.options, scorers="anyone") if real_dice else league.options,
        lineups=[*lineups.values()],
        league=league.pk,
        tables=[LeagueTable(round.number, table.number, organiser) for table in tables],
        ref=(league.ref, league.creator_id, league.app_id) if league.ref else (None, None, None),
        ready_within=None if real_dice else timedelta(seconds=round.ready_seconds),
        start_within=TABLE_WAITS,
    )
    for table, game in zip(tables, games, strict=True):
        table.game_id = game.id
    Table.objects.bulk_update(tables, ["game"])
    return {one.account_id: t.game_id for t in tables for one in lineups[t.pk]}


def _seats_in_play(member: Member, actor: Actor = SERVER) -> Iterator[tuple[Change, int]]:
    """A change of each unfinished game of the member's, and their player in it.

    A full log takes it too, or anyone at a table could stop the league's work.
    """
    unfinished = member.sittings.filter(
        table__round__closed=False, table__game__status__in=["waiting", "playing"]
    )
    for game_id, player in unfinished.order_by("pk").values_list("table__game", "player"):
        with changing(game_id, actor, forced=True) as change:
            if not change.game.state.is_over and player in change.game.state.players:
                yield change, player


def give_seats(member: Member) -> None:
    """To the account that has claimed the member, or to nobody after a release."""
    for change, player in _seats_in_play(member):
        arranged.hand_seat(change, player, member.account_id)


def rename_at_tables(actor: Actor, member: Member) -> None:
    """Games that have ended keep the name that they were played under."""
    for change, player in _seats_in_play(member, actor):
        with suppress(Refusal):  # a seat's name that a moderator has replaced stays so
            names.rename(change, player, member.name)


def seat_late(league: League, actor: Actor, table: Table, member: Member) -> None:
    assert table.round
    access.require_open(table.round)
    if member.sittings.filter(table__round=table.round).exists():
        raise Refusal("already_seated", "This member has a table in this round.", field="member")
    player = table.sittings.aggregate(next=Max(F("player") + 1))["next"]
    too_late = Refusal(
        "league_game",
        "A late arrival can only join a table with real dice that has not started and has room.",
    )
    if not table.game_id or table.outcome or player > MAX_TABLE_SIZE:
        raise too_late
    table.sittings.create(member=member, player=player)
    with changing(table.game_id, actor) as change:
        if change.game.is_match or change.game.state.status != "waiting":
            raise too_late
        able = access.lock_able([actor.id, member.account_id])
        seating.seat_newcomers(change, [Newcomer(member.name, open=True)])
        arranged.hand_seat(change, player, member.account_id if member.account_id in able else None)
    added = Player.objects.filter(pk=change.game.players[player].row_id)
    added.update(named_by=member.named_by_id)
    if league.rounds.filter(pk=table.round.pk, sitting_out=member).update(sitting_out=None):
        standings.adjust(league, {member.pk: {points.SAT_OUT: -1}})
