"""Finding a league and its parts, locking it, and who may change it."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import F

from games.leagues.models import League, Member, Round, Table
from games.leagues.points import Outcome
from games.store.join_codes import normalise
from spyn_api.accounts.actor import Actor
from spyn_api.accounts.models import Account, in_good_standing
from spyn_api.refusal import Refusal


def league_not_found() -> Refusal:
    return Refusal("league_not_found", "No league has this id. Check its link.")


def find(league_id: UUID) -> League:
    try:
        return League.objects.get(pk=league_id, deleted=False)
    except League.DoesNotExist:
        raise league_not_found() from None


def find_by_code(typed: str) -> League:
    try:
        return League.objects.get(code=normalise(typed), deleted=False)
    except League.DoesNotExist:
        raise Refusal(
            "code_not_found",
            "No league has this code. Ask its organiser for the code.",
            field="code",
        ) from None


def try_lock(league_id: UUID) -> League | None:
    """Every change to a league starts here, in a transaction. None if the league has gone."""
    leagues = League.objects.filter(pk=league_id, deleted=False)
    return leagues.get() if leagues.update(version=F("version") + 1) else None


def lock_if_free(league_id: UUID) -> League | None:
    """For background work, which mustn't wait. None if the league is busy, or has gone."""
    free = League.objects.filter(pk=league_id).select_for_update(skip_locked=True, no_key=True)
    return try_lock(league_id) if free.values_list("pk") else None


def lock(league_id: UUID) -> League:
    if league := try_lock(league_id):
        return league
    raise league_not_found()


def require_organiser(league: League, actor: Actor) -> None:
    if league.organiser_id != actor.id:
        raise Refusal("organiser_only", "Only the league's organiser may do this.")


def runs(league: League, actor: Actor | None) -> bool:
    """As its organiser or a deputy."""
    deputies = league.members.filter(deputy=True)
    return actor is not None and (
        league.organiser_id == actor.id or deputies.filter(account=actor.id).exists()
    )


def require_runner(league: League, actor: Actor) -> None:
    if not runs(league, actor):
        raise Refusal("organiser_only", "Only the league's organiser or a deputy may do this.")


def lock_able(accounts: Iterable[int | None]) -> set[int]:
    """Those that are neither banned nor deleted. Either now waits for this transaction."""
    found = Account.objects.filter(in_good_standing(), pk__in={*accounts} - {None}).order_by("pk")
    return set(found.select_for_update(no_key=True).values_list("pk", flat=True))


def own_member(league: League, actor: Actor | None) -> Member | None:
    return league.members.filter(account=actor.id).first() if actor else None


def member_of(league: League, member_id: int, field: str | None = None) -> Member:
    try:
        return league.members.get(pk=member_id)
    except Member.DoesNotExist:
        raise member_not_found(member_id, field) from None


def member_not_found(member_id: int, field: str | None) -> Refusal:
    return Refusal(
        "member_not_found",
        "No member of this league has the id %(member)s. Take the id from its members.",
        field=field,
        member=member_id,
    )


def round_of(league: League, number: int) -> Round:
    try:
        return league.rounds.get(number=number)
    except Round.DoesNotExist:
        raise Refusal("round_not_found", "The league has no such round. List its rounds.") from None


def table_of(round: Round, number: int) -> Table:
    try:
        return round.tables.get(number=number)
    except Table.DoesNotExist:
        raise Refusal("table_not_found", "The round has no such table. Read the round.") from None


def require_open(round: Round) -> None:
    if round.closed:
        raise Refusal("result_locked", "This round is closed. Its organiser can reopen it.")


def require_running(league: League) -> None:
    if league.ended:
        raise Refusal("league_ended", "This season has ended. Its organiser can reopen it.")


def require_results(round: Round) -> list[Outcome]:
    outcomes = {table.number: table.outcome for table in round.tables.order_by("number")}
    if waiting := [number for number, outcome in outcomes.items() if outcome is None]:
        raise Refusal(
            "results_missing",
            "These tables have no result: %(tables)s. Enter one, or void the table.",
            tables=", ".join(map(str, waiting[:20])),
        )
    return [outcome for outcome in outcomes.values() if outcome]
