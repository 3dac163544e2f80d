"""Storing a round, closing it and withdrawing it."""

from collections.abc import Callable
from datetime import timedelta
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from games.leagues import access, points, results, standings
from games.leagues.models import READY_SECONDS, League, Round, Sitting, Table
from games.leagues.planning import Plan
from games.leagues.tables import GAMES_AT_ONCE, make_games
from games.models import Game
from games.moderation.batches import change_each
from games.play import arranged
from games.play.change import Change
from games.rules.commands import Cancel
from spyn_api.accounts.actor import SERVER, Actor
from spyn_api.jobs.tasks import task
from spyn_api.refusal import Refusal

SETTLES_AFTER = timedelta(days=1)  # so that a round closed by mistake can go on
SLOW_CLOCK = 3600  # seconds


def create(
    league: League, actor: Actor, plan: Plan, title: str = "", ready_seconds: int | None = None
) -> Round:
    """Stores the seating. The caller finishes `make_games` after the commit."""
    access.require_running(league)
    if ready_seconds:
        _check_wait(league, ready_seconds)
    last, seated = league.last_round(), plan.seating
    members = {seated.sitting_out, *(member for table in seated.tables for member in table)}
    gone = members - {None, *league.members.values_list("id", flat=True)}
    if gone or plan.after != (last and last.pk):
        raise Refusal(
            "seating_outdated",
            "The league's rounds or members have just changed. Look at them, and try again.",
        )
    round = league.rounds.create(
        number=last.number + 1 if last else 1,
        title=title,
        written_by_id=actor.id if title else None,
        sitting_out_id=seated.sitting_out,
        final=plan.final,
        ready_seconds=ready_seconds or READY_SECONDS,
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
    make_games.begin(league.pk, round.pk, actor.id)
    return round


def _check_wait(league: League, seconds: int) -> None:
    if league.dice != "server":
        raise Refusal(
            "invalid",
            "Only online tables wait for their players. Leave ready_seconds out.",
            field="ready_seconds",
        )
    if seconds > READY_SECONDS and (league.turn_seconds or SLOW_CLOCK) < SLOW_CLOCK:
        raise Refusal(
            "invalid",
            "A game starts when its last player is ready, and the others may be away by then. "
            "To wait over ten minutes, give the league a clock of an hour or more, or none.",
            field="ready_seconds",
        )


def set_closed(league: League, round: Round, closed: bool) -> None:
    if closed == round.closed:
        return
    access.require_running(league)
    _lock_results(league, round, closed)
    if closed:
        access.require_results(round)
    round.closed = closed
    round.save(update_fields=["closed"])
    if closed:
        settle.enqueue(round.pk, at=timezone.now() + SETTLES_AFTER)
    else:
        settle.cancel(round.pk)


@task("leagues.settle")
def settle(round_id: int) -> bool:
    """Cancels a closed round's unfinished games, which their players could never be rid of."""
    unfinished = Game.objects.filter(league_table__round=round_id, locked=True, ended_at=None)
    return _change_some(unfinished, lambda change: change.apply(Cancel()))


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
    if round != league.last_round() or any(t.outcome and t.outcome.places for t in tables):
        raise Refusal(
            "round_has_results",
            "Only the last round can be withdrawn, while it has no results. Void its tables.",
        )
    games = _games_of(round)
    if round.sitting_out_id:
        standings.adjust(league, {round.sitting_out_id: {points.SAT_OUT: -1}})
    round.delete()
    cancel_games.begin(games)
    return games


@task("leagues.cancel_games")
def cancel_games(game_ids: list[UUID]) -> bool:
    """Those of a withdrawn round, which stay locked until then."""

    def cancel(change: Change) -> None:
        arranged.leave_league(change)
        if not change.game.state.is_over:
            change.apply(Cancel())

    return _change_some(Game.objects.filter(pk__in=game_ids, league__isnull=False), cancel)


def _change_some(games: QuerySet[Game], step: Callable[[Change], None]) -> bool:
    """`step` takes a game out of `games`. Returns whether there may be more."""
    some = list(games.values_list("id", flat=True)[:GAMES_AT_ONCE])

    def if_still_among_them(change: Change) -> None:
        if games.filter(pk=change.game.id).exists():
            step(change)

    change_each(lambda: some, SERVER, if_still_among_them)
    return len(some) == GAMES_AT_ONCE
