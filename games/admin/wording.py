"""How the admin says what is stored as a code, and how it links."""

from datetime import datetime
from typing import Any

from django.db.models import Model
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games.admin.queries import NAMES_SHOWN
from games.moderation import subjects
from games.moderation.models import Action, Record, Report
from games.shapes.labels import labels_for
from spyn_api.accounts.models import FOR_GOOD

STATUSES = {
    "waiting": _("waiting"),
    "playing": _("in play"),
    "finished": _("finished"),
    "cancelled": _("cancelled"),
}
DICE = {"server": pgettext_lazy("dice", "server"), "table": pgettext_lazy("dice", "table")}


def moment(at: datetime) -> str:
    return at.strftime("%Y-%m-%d %H:%M")


def ban_length(until: datetime) -> str:
    if until == FOR_GOOD:
        return gettext("for good")
    return gettext("until %(moment)s UTC") % {"moment": moment(until)}


def url_of(row: Model) -> str:
    return reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_change", args=[row.pk])


def link(row: Model | None) -> str:
    return format_html('<a href="{}"><bdi>{}</bdi></a>', url_of(row), row) if row else "–"


def first_names(game: Any) -> str:
    """For a game from `queries.games`."""
    names = [(label,) for label in labels_for(seat.player.name for seat in game.first_seats)]
    shown = names if len(names) <= NAMES_SHOWN else [*names[:NAMES_SHOWN], ("…",)]
    return format_html_join(", ", "<bdi>{}</bdi>", shown)


def game_link(record: Record) -> str:
    if record.game_id:
        url = reverse("admin:games_game_change", args=[record.game_id])
        return format_html('<a href="{}">{}</a>', url, record.game_code)
    if record.game_uuid:
        purged = gettext("%(code)s (purged)") % {"code": record.game_code}
        return format_html('<span title="{}">{}</span>', record.game_uuid, purged)
    return "–"


def account_link(action: Action) -> str:
    return link(None if action.kind in Action.ON_GAMES else action.account)


def about(report: Report) -> str:
    if subject := subjects.registered.get(report.subject_kind):
        return format_html("{}: <bdi>{}</bdi>", subject.label, report.name)
    if not report.name:
        return gettext("the whole game")
    if report.game_id and not report.player_id:
        return format_html("{}: <bdi>{}</bdi>", gettext("the whole game"), report.name)
    return format_html("<bdi>{}</bdi>", report.name)


def what_changed(action: Action) -> str:
    if action.new_name:
        return format_html("<bdi>{}</bdi> → <bdi>{}</bdi>", action.name, action.new_name)
    return ban_length(action.until) if action.until else format_html("<bdi>{}</bdi>", action.name)
