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
        raise Refusal(
            "already_a_member",
            "You are %(name)s in this league. Release that claim first.",
            name=own.label,
        )
    if member is None:
        (member,) = add(league, actor, [name or actor.name], own=True)
    if member.account_id not in (None, actor.id):
        raise Refusal(
            "member_claimed",
            "Someone has claimed this name. The organiser can release it.",
            field="member",
        )
    if not own:
        member.account_id, member.claimed_at = actor.id, timezone.now()
        member.save(update_fields=["account", "claimed_at"])
    if league.organiser_id is None:  # its account was deleted before anyone had joined
        league.organiser_id = actor.id
        league.save(update_fields=["organiser"])
    tables.give_seats(member)
    standing.check(actor.id)
    return member


def require_runner_or_self(league: League, actor: Actor, member: Member) -> None:
    if member.account_id != actor.id:
        access.require_runner(league, actor)


def _require_may_release(league: League, actor: Actor, member: Member) -> None:
    """A deputy can't put out the organiser or another deputy."""
    is_above = member.deputy or member.account_id == league.organiser_id
    if is_above and member.account_id not in (None, actor.id):
        access.require_organiser(league, actor)


def update(
    league: League,
    actor: Actor,
    member: Member,
    name: str | None = None,
    active: bool | None = None,
    claimed: bool | None = None,
    deputy: bool | None = None,
) -> None:
    if active:  # or one who was put out could come back unasked
        access.require_runner(league, actor)
    if claimed is False:
        _require_may_release(league, actor, member)
    if deputy is not None:
        access.require_organiser(league, actor)
        if deputy and (member.account_id is None or claimed is False):
            raise Refusal(
                "member_not_claimed", "A deputy must have claimed their name.", field="deputy"
            )
        member.deputy = deputy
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
        member.account, member.claimed_at, member.deputy = None, None, False
        tables.give_seats(member)
    member.save(update_fields=["active", "account", "claimed_at", "deputy"])


def remove(league: League, actor: Actor, member: Member) -> None:
    """For a name added by mistake."""
    _require_may_release(league, actor, member)
    if member.tally or member.sittings.exists():
        raise Refusal(
            "member_has_played",
            "This member has been seated, and stays in the standings. Make them inactive.",
        )
    member.delete()
    names.relabel(league)
