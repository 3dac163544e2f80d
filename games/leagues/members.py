"""Members, and the accounts that claim them. Each function takes a locked league."""

from collections.abc import Sequence

from django.utils import timezone

from games.leagues import access, names, tables
from games.leagues.models import MAX_MEMBERS, League, Member
from games.play import blocks, standing
from spyn_api.accounts.actor import Actor
from spyn_api.accounts.models import check_names
from spyn_api.refusal import Refusal


def add(league: League, actor: Actor, new: Sequence[str], *, own: bool = False) -> list[Member]:
    if league.members.count() + len(new) > MAX_MEMBERS:
        raise Refusal("league_full", "A league takes %(limit)s members at most.", limit=MAX_MEMBERS)
    check_names(actor.id, new)
    added = Member.objects.bulk_create(
        Member(league=league, name=name, label=name, named_by_id=actor.id, own_name=own)
        for name in new
    )
    names.relabel(league)
    return added


def join(
    league: League, actor: Actor, member_id: int | None = None, name: str | None = None
) -> Member:
    """Claims a member, or becomes a new one. A second time, it finds the same member."""
    own = access.own_member(league, actor)
    # Joining brings seats in games that the organiser hosts.
    if not own and blocks.has_blocked(league.organiser_id, actor.id):
        raise Refusal("blocked", "The organiser of this league has blocked you.")
    member = own if member_id is None else access.member_of(league, member_id, "member")
    if own and member != own:
        message = "You are %(name)s in this league. Release that claim first."
        raise Refusal("already_a_member", message, name=own.label)
    if member is None:
        (member,) = add(league, actor, [name or actor.name], own=True)
    if member.account_id not in (None, actor.id):
        message = "Someone has claimed this name. The organiser can release it."
        raise Refusal("member_claimed", message, field="member")
    if not own:
        member.account_id, member.claimed_at = actor.id, timezone.now()
        member.save(update_fields=["account", "claimed_at"])
    if league.organiser_id is None:  # its account was deleted before anyone had joined
        league.organiser_id = actor.id
        league.save(update_fields=["organiser"])
    tables.give_seats(league, member)
    standing.check(actor.id)
    return member


def require_organiser_or_self(league: League, actor: Actor, member: Member) -> None:
    if member.account_id != actor.id:
        access.require_organiser(league, actor)


def update(
    league: League,
    actor: Actor,
    member: Member,
    name: str | None = None,
    active: bool | None = None,
    claimed: bool | None = None,
) -> None:
    if active:  # or one who was put out could come back unasked
        access.require_organiser(league, actor)
    if name is not None and name != member.name:
        if member.name_locked:
            raise Refusal("name_locked", "This name was replaced or erased, and stays as it is.")
        check_names(actor.id, [name])
        member.name, member.named_by_id = name, actor.id
        member.own_name = member.account_id == actor.id
        member.save()
        names.relabel(league)
        tables.rename_at_tables(actor, member)
    if active is not None:
        member.active = active
    if claimed is False and member.account_id:
        member.account, member.claimed_at = None, None
        tables.give_seats(league, member)
    member.save(update_fields=["active", "account", "claimed_at"])


def remove(league: League, member: Member) -> None:
    """For a name added by mistake."""
    if member.tally or member.sittings.exists():
        message = "This member has been seated, and stays in the standings. Make them inactive."
        raise Refusal("member_has_played", message)
    member.delete()
    names.relabel(league)
