"""A league as a whole: making it, changing its terms, and deleting it."""

from dataclasses import asdict, replace
from typing import Any, cast
from uuid import UUID

from games.leagues import access, standings
from games.leagues.models import CODE_LENGTH, League, Table
from games.leagues.tables import GAMES_AT_ONCE
from games.models import Game
from games.moderation.batches import change_each
from games.play import arranged, standing
from games.rules.options import DiceKind, check_options
from games.store.join_codes import new_code
from spyn_api.accounts.actor import SERVER, Actor
from spyn_api.accounts.models import check_names
from spyn_api.db.transaction import write_transaction
from spyn_api.jobs.tasks import task
from spyn_api.refusal import Refusal

TABLES_DELETED_AT_ONCE = 200


def create(actor: Actor, terms: dict[str, Any], **defaults: Any) -> League:
    standing.check(actor.id)
    own = {"organiser_id": actor.id, "creator_id": actor.id, "app_id": actor.app_id}
    league = League(code=_free_code(), **own, **defaults)
    _set(league, actor, terms)
    league.save(force_insert=True)
    return league


def _free_code() -> str:
    while League.objects.filter(code=(code := new_code(CODE_LENGTH))).exists():
        pass
    return code


def change_code(league: League) -> None:
    League.objects.filter(pk=league.pk).update(code=_free_code())


def configure(league: League, actor: Actor, organiser: int | None = None, **terms: Any) -> None:
    """Games that exist keep their terms, but new `points` apply to the whole season."""
    if organiser is not None:
        access.require_organiser(league, actor)
        if not (heir := access.member_of(league, organiser, "organiser").account_id):
            raise Refusal(
                "member_not_claimed",
                "Hand the league to a member who has claimed their name.",
                field="organiser",
            )
        hand_over(league, heir)
    for name in terms.keys() & {"points", "tie_breaks"}:
        if terms[name] != getattr(league, name):
            access.require_running(league)  # or its champion could change
    _set(league, actor, terms)
    league.save()
    if "points" in terms:
        standings.reprice(league)


def hand_over(league: League, account_id: int | None) -> None:
    """The league is locked. Its tables follow, since they read their host from it."""
    if account_id and not access.lock_able([account_id]):
        raise Refusal("cannot_host", "That member's account is banned. Choose another.")
    league.organiser_id = account_id
    league.save(update_fields=["organiser"])
    # Or they would go on running it after they had handed it on.
    league.members.filter(account=account_id).update(deputy=False)


def _set(league: League, actor: Actor, terms: dict[str, Any]) -> None:
    if terms.get("name", league.name) != league.name:
        check_names(actor.id, [terms["name"]])
        league.named_by_id = actor.id
    rules = asdict(replace(league.options.rules, **terms.get("rules", {})))
    for name, value in (terms | {"rules": rules}).items():
        setattr(league, name, value)
    check_options(league.options, cast(DiceKind, league.dice))


def delete(league: League, actor: Actor) -> None:
    """Hides it. `clear_away` then makes its games ordinary ones, and deletes its rows."""
    access.require_organiser(league, actor)
    League.objects.filter(pk=league.pk).update(deleted=True, previous=None)
    clear_away.enqueue(league.pk)


@task("leagues.clear_away")
def clear_away(league_id: UUID) -> bool:
    games = Game.objects.filter(league_table__league=league_id, league=league_id)
    if some := list(games.values_list("pk", flat=True)[:GAMES_AT_ONCE]):
        change_each(lambda: some, SERVER, arranged.leave_league)
        return True
    rest = Table.objects.filter(league=league_id)
    with write_transaction():
        if tables := list(rest.values_list("pk", flat=True)[:TABLES_DELETED_AT_ONCE]):
            rest.filter(pk__in=tables).delete()
        else:
            League.objects.filter(pk=league_id, deleted=True).delete()
    return bool(tables)
