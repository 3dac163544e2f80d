from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.admin import filters, queries, wording
from games.admin.read_only import SHOWN_ON_A_PAGE, ReadOnlyAdmin
from games.store.listing import Filters, find_games
from spyn_api.accounts.actor import Actor
from spyn_api.accounts.models import Account
from spyn_api.db.folding import fold

_MAX_ID_DIGITS = 18


class AccountAdmin(ReadOnlyAdmin):
    title = _("Accounts")
    list_display = ["id", "name", "username", "standing", "created"]
    list_display_links = ["id", "name"]
    list_filter = [filters.Standing, filters.Date]
    ordering = ["-id"]
    search_fields = ["name"]  # turns the box on; `get_search_results` does the search
    search_help_text = _("An id, or part of a name or username.")
    change_list_template = "moderation/accounts.html"
    page_template = "moderation/account.html"

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Account], search_term: str
    ) -> tuple[QuerySet[Account], bool]:
        if not (typed := search_term.strip()):
            return queryset, False
        found = Q(username__contains=Account.normalize_username(typed))
        if folded := fold(typed):
            found |= Q(folded_name__contains=folded)
        if typed.isdecimal() and len(typed) <= _MAX_ID_DIGITS:
            found |= Q(id=int(typed))
        return queryset.filter(found), False

    @admin.display(description=_("standing"))
    def standing(self, account: Account) -> str:
        if account.deleted_at:
            return gettext("deleted")
        if account.banned_until and account.is_banned:
            length = wording.ban_length(account.banned_until)
            return gettext("banned %(length)s") % {"length": length}
        if account.is_staff:
            return gettext("superuser") if account.is_superuser else gettext("moderator")
        return gettext("player") if account.username else gettext("guest")

    @admin.display(description=_("created"))
    def created(self, account: Account) -> str:
        return wording.moment(account.created_at)

    def page(self, request: HttpRequest, row: Account) -> dict[str, Any]:
        newest = find_games(Actor(row.pk), Filters(mine=True), None, SHOWN_ON_A_PAGE)
        return {
            "account": row,
            "standing": self.standing(row),
            "games": queries.games().filter(id__in=[game_id for _at, game_id in newest]),
            "reports": queries.reports().filter(account=row)[:SHOWN_ON_A_PAGE],
            "reports_made": queries.reports().filter(reporter=row)[:SHOWN_ON_A_PAGE],
            "actions": queries.actions().filter(account=row)[:SHOWN_ON_A_PAGE],
        }
