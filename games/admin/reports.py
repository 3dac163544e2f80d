from typing import Any

from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from games.admin import filters, offers, queries, search, wording
from games.admin.read_only import SHOWN_ON_A_PAGE, ReadOnlyAdmin, column, moment_column
from games.moderation.models import Report
from spyn_api.accounts.models import Account


class ReportAdmin(ReadOnlyAdmin):
    title = _("Reports")
    list_display = [
        "__str__",
        column(_("about"), wording.about),
        column(_("reason"), lambda report: Truncator(report.reason).chars(80)),
        column(_("game"), wording.game_link),
        column(_("reporter"), lambda report: wording.link(report.reporter)),
        "status",
        moment_column(_("created")),
    ]
    list_filter = [filters.ReportStatus, filters.Date]
    lookups = ("account", "reporter", "game")
    search_fields = ["name"]
    search_help_text = _("A number, part of a name or a reason, or a game's id, code or link.")
    page_template = "moderation/report.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        against = "account" in request.GET
        return queries.reports().filter(queries.blames_its_account() if against else Q())

    def search(self, typed: str) -> Q:
        return search.records(typed) | search.by_number(typed)

    def page(self, request: HttpRequest, row: Report) -> dict[str, Any]:
        assert isinstance(request.user, Account)
        others = queries.reports_against(row.account_id or 0).exclude(pk=row.pk)
        offence = offers.offence_in(row)
        offered = offers.for_report(row, offence, request.user)
        return {
            "report": row,
            "offence": offence,
            "offers": [(offer[0].label, _url(offer)) for offer in offered],
            "replace_current": offence and _url(offers.replacement(row)),
            "former_names": queries.former_names().filter(player=row.player_id)[:SHOWN_ON_A_PAGE],
            "others": others[:SHOWN_ON_A_PAGE],
            "actions": queries.answers_to(row)[:SHOWN_ON_A_PAGE],
        }


def _url(offer: offers.Offer) -> str:
    return reverse(f"admin:{offer[1]}", args=offer[2])
