from typing import Any

from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.admin import filters, queries, search, wording
from games.admin.read_only import ReadOnlyAdmin, column, moment_column
from games.moderation.models import Action
from spyn_api.accounts.models import Account


class ActionAdmin(ReadOnlyAdmin):
    title = _("Audit log")
    list_display = [
        moment_column(_("when")),
        "moderator_name",
        "kind",
        column(_("details"), wording.what_changed),
        column(_("game"), wording.game_link),
        column(_("account"), wording.account_link),
        "reason",
    ]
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

    def page(self, request: HttpRequest, row: Action) -> dict[str, Any]:
        return {"actions": [row]}
