from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from games.admin import filters, offers, queries, search, wording
from games.admin.read_only import SHOWN_ON_A_PAGE, ReadOnlyAdmin
from games.moderation.models import Report
from spyn_api.accounts.models import Account


class ReportAdmin(ReadOnlyAdmin):
    title = _("Reports")
    list_display = ["__str__", "about", "excerpt", "in_game", "made_by", "status", "created"]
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

    @admin.display(description=_("about"))
    def about(self, report: Report) -> str:
        return wording.about(report)

    @admin.display(description=_("reason"))
    def excerpt(self, report: Report) -> str:
        return Truncator(report.reason).chars(80)

    @admin.display(description=_("game"))
    def in_game(self, report: Report) -> str:
        return wording.game_link(report)

    @admin.display(description=_("reporter"))
    def made_by(self, report: Report) -> str:
        return wording.link(report.reporter)

    @admin.display(description=_("created"))
    def created(self, report: Report) -> str:
        return wording.moment(report.created_at)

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
            "others": others[:SHOWN_ON_A_PAGE],
            "actions": queries.actions().filter(report=row)[:SHOWN_ON_A_PAGE],
        }


def _url(offer: offers.Offer) -> str:
    return reverse(f"admin:{offer[1]}", args=offer[2])
