"""A league as a whole: making it, changing its terms, and its end."""

from dataclasses import asdict, replace
from typing import Any, cast
from uuid import UUID

from games.leagues import access, standings, tables
from games.leagues.models import CODE_LENGTH, League, Table
from games.play import arranged, standing
from games.rules.options import DiceKind, check_options
from games.store.join_codes import new_code
from spyn_api.accounts.actor import Actor
from spyn_api.accounts.models import Account, check_names
from spyn_api.db.transaction import write_transaction
from spyn_api.jobs.tasks import task
from spyn_api.refusal import Refusal

TABLES_DELETED_AT_ONCE = 200


def create(actor: Actor, **terms: Any) -> League:
    standing.check(actor.id)
    while League.objects.filter(code=(code := new_code(CODE_LENGTH))).exists():
        pass
    league = League(code=code, organiser_id=actor.id, creator_id=actor.id, app_id=actor.app_id)
    _set(league, actor, terms)
    league.save(force_insert=True)
    return league


def configure(league: League, actor: Actor, organiser: int | None = None, **terms: Any) -> None:
    """Games that exist keep their terms, but new `points` apply to the whole season."""
    if organiser is not None:
        league.organiser_id = access.member_of(league, organiser, "organiser").account_id
        if league.organiser_id is None:
            message = "Hand the league to a member who has claimed their name."
            raise Refusal("member_not_claimed", message, field="organiser")
        if not Account.objects.get(pk=league.organiser_id).is_active:
            raise Refusal("cannot_host", "That member's account is banned. Choose another.")
        tables.hand_over(league, actor.id)
    _set(league, actor, terms)
    league.save()
    if "points" in terms:
        standings.reprice(league)


def _set(league: League, actor: Actor, terms: dict[str, Any]) -> None:
    if terms.get("name", league.name) != league.name:
        check_names(actor.id, [terms["name"]])
        league.named_by_id = actor.id
    rules = asdict(replace(league.options.rules, **terms.get("rules", {})))
    for name, value in (terms | {"rules": rules}).items():
        setattr(league, name, value)
    check_options(league.options, cast(DiceKind, league.dice))


def delete(league: League) -> None:
    """Hides it. `clear_away` then deletes its rows; its games stay, as ordinary games."""
    League.objects.filter(pk=league.pk).update(deleted=True)
    clear_away.enqueue(league.pk)


@task("leagues.clear_away")
def clear_away(league_id: UUID) -> bool:
    with write_transaction():
        hidden = League.objects.filter(pk=league_id, deleted=True)
        rest = Table.objects.filter(league=league_id)
        if some := dict(rest.values_list("pk", "game")[:TABLES_DELETED_AT_ONCE]):
            arranged.set_locked([game for game in some.values() if game], False)
            rest.filter(pk__in=some).delete()
        else:
            hidden.delete()
    return bool(some)
