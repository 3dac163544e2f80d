"""Why an action can't apply, in words for a moderator, or None if it can.

Pages ask before they offer the action, and the action asks again under its lock.
"""

from django.utils.translation import gettext

from games.moderation.models import Action, Report
from games.rules.refusal import Refusal
from games.rules.state import State


def refuse(obstacle: str | None) -> None:
    if obstacle:
        raise Refusal("wrong_phase", "%(obstacle)s", obstacle=obstacle)


def to_cancelling(state: State) -> str | None:
    return gettext("This game is over, so there is nothing to cancel.") if state.is_over else None


def to_unlisting(state: State) -> str | None:
    if state.status == "cancelled":
        return gettext("This game was cancelled, so nobody can join it from the lobby.")
    return None if state.options.listed else gettext("This game is already off the lobby.")


def to_removing(state: State, player: int) -> str | None:
    if state.is_over:
        return gettext("This game is over, so its players stay as they are.")
    if player not in state.players:
        return gettext("This player has no seat in this game.")
    if state.lives and not state.lives[state.players.index(player)]:
        return gettext("This player is already out.")
    return None


def to_closing(report: Report) -> str | None:
    if report.status == Report.Status.OPEN:
        return None
    closings = report.moderations.filter(
        kind__in=[Action.Kind.RESOLVE_REPORT, Action.Kind.DISMISS_REPORT]
    )
    moderator = closings.values_list("moderator_name", flat=True).first()
    return gettext("%(moderator)s has closed this report.") % {"moderator": moderator}


def has_changed(seen: object, now: object) -> str | None:
    if seen != now:
        return gettext("It has changed since you opened this page. Go back and look.")
    return None
