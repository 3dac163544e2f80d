from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.admin import filters, queries, wording
from games.admin.read_only import ReadOnlyAdmin
from games.moderation.models import Action


class ActionAdmin(ReadOnlyAdmin):
    title = _("Audit log")
    list_display = ["when", "moderator_name", "kind", "details", "in_game", "of_account", "reason"]
    list_filter = [filters.ActionKind, filters.Date]
    lookups = ("account", "game")
    page_template = "moderation/action.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Action]:
        return queries.actions()

    @admin.display(description=_("when"))
    def when(self, action: Action) -> str:
        return wording.moment(action.created_at)

    @admin.display(description=_("details"))
    def details(self, action: Action) -> str:
        return wording.what_changed(action)

    @admin.display(description=_("game"))
    def in_game(self, action: Action) -> str:
        return wording.link(action.game)

    @admin.display(description=_("account"))
    def of_account(self, action: Action) -> str:
        return wording.link(action.account)

    def page(self, request: HttpRequest, row: Action) -> dict[str, Any]:
        return {"actions": [row]}
