"""Bonuses and penalties. Each function takes a locked league."""

from games.leagues import access, points, standings
from games.leagues.models import MAX_ADJUSTMENTS, Adjustment, League, Member
from spyn_api.refusal import Refusal


def add(league: League, member: Member, amount: float, note: str, written_by: int) -> Adjustment:
    access.require_running(league)
    if league.adjustments.count() >= MAX_ADJUSTMENTS:
        raise Refusal(
            "too_many_adjustments",
            "A league takes %(limit)s adjustments. Withdraw some, and add their sum.",
            limit=MAX_ADJUSTMENTS,
        )
    made = league.adjustments.create(
        member=member, hundredths=round(amount * 100), note=note, written_by_id=written_by
    )
    standings.adjust(league, {member.pk: {points.ADJUSTED: made.hundredths}})
    return made


def withdraw(league: League, adjustment_id: int) -> None:
    if not (found := league.adjustments.filter(pk=adjustment_id).first()):
        raise Refusal("adjustment_not_found", "The league has no such adjustment. List them.")
    access.require_running(league)
    standings.adjust(league, {found.member_id: {points.ADJUSTED: -found.hundredths}})
    found.delete()
