"""Leagues, for moderators: finding one, and replacing its names."""

from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.admin.read_only import ReadOnlyAdmin
from games.admin.site import LINKS, site
from games.leagues.models import League, Member
from spyn_api.db.folding import fold


@admin.register(League, site=site)
class LeagueAdmin(ReadOnlyAdmin):
    title = _("Leagues")
    list_display = ["name", "created_at"]
    search_fields = ["folded_name"]
    search_help_text = _("The name of a league, or of one of its members.")
    page_template = "leagues/admin_page.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[League]:
        return League.objects.filter(deleted=False).order_by("-created_at")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[League], search_term: str
    ) -> tuple[QuerySet[League], bool]:
        if not (term := fold(search_term.replace("\0", ""))):
            return queryset, False
        with_member = Member.objects.filter(folded_name__contains=term).values("league")
        return queryset.filter(Q(folded_name__contains=term) | Q(pk__in=with_member)), False

    def page(self, request: HttpRequest, row: League) -> dict[str, Any]:
        members = row.members.select_related("account", "named_by").defer("tally").order_by("pk")
        return {"league": row, "members": members}


LINKS.append(("leagues_league_changelist", _("Leagues")))
