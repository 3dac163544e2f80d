"""The games of a round's tables, and who holds their seats."""

import time
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from typing import cast
from uuid import UUID

from django.db.models import F, Max, QuerySet

from games.leagues import access, points, standings
from games.leagues.models import MAX_TABLE_SIZE, League, Member, Sitting, Table
from games.models import Player
from games.play import arranged, hosting, names, seating
from games.play.arranged import Newcomer
from games.play.change import changing
from games.rules.options import DiceKind
from games.store.game import StoredGame
from spyn_api.accounts.actor import Actor
from spyn_api.accounts.models import Account, in_good_standing
from spyn_api.db.transaction import write_transaction
from spyn_api.jobs.tasks import task
from spyn_api.refusal import Refusal

GAMES_AT_ONCE = 40  # each batch is a transaction, which on SQLite holds up every move
GIVE_WAY_FOR = 0.005  # seconds between batches, in which those that waited get their turn
READY_WITHIN = timedelta(minutes=10)
START_WITHIN = timedelta(days=60)  # with real dice: the next evening is often seated well ahead


@task("leagues.make_games")
def make_games(league_id: UUID, round_id: int) -> bool:
    with write_transaction():
        if not (league := access.try_lock(league_id)):
            return False
        # A table whose game was purged has that game's result.
        needing = league.tables.filter(round=round_id, round__closed=False, game=None)
        needing = needing.filter(played__isnull=True).order_by("pk")
        unmade = list(needing.values_list("pk", flat=True)[: GAMES_AT_ONCE + 1])
        batch: dict[int, list[Newcomer]] = {table: [] for table in unmade[:GAMES_AT_ONCE]}
        sittings = Sitting.objects.filter(table__in=batch).order_by("player")
        for table, name, account, author in sittings.values_list(
            "table", "member__name", "member__account", "member__named_by"
        ):
            batch[table].append(Newcomer(name, account, named_by=author))
        games = zip(batch, _arrange(league, [*batch.values()]) if batch else (), strict=True)
        Table.objects.bulk_update([Table(pk=pk, game_id=game.id) for pk, game in games], ["game"])
    if more := len(unmade) > len(batch):
        time.sleep(GIVE_WAY_FOR)
    return more


def _able(accounts: set[int | None]) -> set[int]:
    """Those that are neither banned nor deleted."""
    found = Account.objects.filter(in_good_standing(), pk__in=accounts - {None})
    return set(found.values_list("pk", flat=True))


def _arrange(league: League, tables: list[list[Newcomer]]) -> list[StoredGame]:
    at_table = league.dice == "table"
    able = _able({league.organiser_id, *(one.account_id for table in tables for one in table)})

    def seat(member: Newcomer) -> Newcomer:
        if member.account_id in able:
            return member
        return Newcomer(member.name, open=at_table, named_by=member.named_by)

    return arranged.arrange_all(
        dice=cast(DiceKind, league.dice),
        options=replace(league.options, scorers="anyone") if at_table else league.options,
        lineups=[[seat(member) for member in members] for members in tables],
        host_id=league.organiser_id if at_table and league.organiser_id in able else None,
        league=league.pk,
        ready_within=None if at_table else READY_WITHIN,
        start_within=START_WITHIN,
    )


def _in_play(sittings: QuerySet[Sitting]) -> list[tuple[UUID, int, str]]:
    """The game, player and dice of those at tables of open rounds that have not ended."""
    unfinished = sittings.filter(
        table__round__closed=False, table__game__status__in=["waiting", "playing"]
    )
    return list(unfinished.order_by("pk").values_list("table__game", "player", "table__game__dice"))


def give_seats(league: League, member: Member) -> None:
    """After a claim. After a release the organiser holds them, open; a match's await a claim."""
    for game_id, player, dice in _in_play(member.sittings.all()):
        if member.account_id:
            arranged.hand_seat(game_id, player, member.account_id)
        elif dice == "table":
            for organiser in _able({league.organiser_id}):
                arranged.hand_seat(game_id, player, organiser, open=True)


def rename_at_tables(actor: Actor, member: Member) -> None:
    """Games that have ended keep the name that they were played under."""
    for game_id, player, _ in _in_play(member.sittings.all()):
        # A seat's name that a moderator has replaced stays so.
        with suppress(Refusal), changing(game_id, actor) as change:
            if player in change.game.state.players:
                names.rename(change, player, member.name)


def hand_over(league: League, former: int) -> None:
    """The new organiser hosts the tables in play, and holds the seats of unclaimed members."""
    if league.organiser_id in (None, former):
        return
    heir = Account.objects.get(pk=league.organiser_id)
    sittings = Sitting.objects.filter(table__league=league, table__game__host=former)
    for game_id, player, _ in _in_play(sittings.filter(member__account=None)):
        if Player.objects.filter(series__games=game_id, number=player, account=former).exists():
            arranged.hand_seat(game_id, player, heir.pk, open=True)
    for game_id in dict.fromkeys(game_id for game_id, _, _ in _in_play(sittings)):
        with changing(game_id) as change:
            if not change.game.state.is_over:
                hosting.make_host(change, heir.pk, heir.app_id)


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
        seating.seat_newcomers(change, [Newcomer(member.name, open=True)])
    added = Player.objects.filter(pk=change.game.players[player].row_id)
    added.update(named_by=member.named_by_id)
    for account_id in _able({member.account_id}):
        arranged.hand_seat(table.game_id, player, account_id)
    if league.rounds.filter(pk=table.round.pk, sitting_out=member).update(sitting_out=None):
        standings.adjust(league, {member.pk: {points.SAT_OUT: -1}})
