from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.admin import filters, queries, search, wording
from games.admin.read_only import ReadOnlyAdmin
from games.moderation.models import Action
from spyn_api.accounts.models import Account


class ActionAdmin(ReadOnlyAdmin):
    title = _("Audit log")
    list_display = ["when", "moderator_name", "kind", "details", "in_game", "of_account", "reason"]
    list_filter = [filters.ActionKind, filters.Date]
    lookups = ("account", "game")
    search_fields = ["name"]
    search_help_text = _("Part of a name or a reason, a moderator, or a game's id, code or link.")
    page_template = "moderation/action.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Action]:
        of_account = "account" in request.GET
        return queries.actions().filter(queries.about_its_account() if of_account else Q())

    def search(self, typed: str) -> Q:
        moderator = Q(moderator_name=Account.normalize_username(typed))
        return search.records(typed) | Q(new_name__icontains=typed) | moderator

    @admin.display(description=_("when"))
    def when(self, action: Action) -> str:
        return wording.moment(action.created_at)

    @admin.display(description=_("details"))
    def details(self, action: Action) -> str:
        return wording.what_changed(action)

    @admin.display(description=_("game"))
    def in_game(self, action: Action) -> str:
        return wording.game_link(action)

    @admin.display(description=_("account"))
    def of_account(self, action: Action) -> str:
        return wording.account_link(action)

    def page(self, request: HttpRequest, row: Action) -> dict[str, Any]:
        return {"actions": [row]}
