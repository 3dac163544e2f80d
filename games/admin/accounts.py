from typing import Any

from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.admin import filters, offers, queries, search, wording
from games.admin.read_only import SHOWN_ON_A_PAGE, ReadOnlyAdmin, moment_column
from games.moderation.models import Action
from games.store.listing import Filters, find_games
from spyn_api.accounts.actor import Actor
from spyn_api.accounts.models import Account
from spyn_api.accounts.usernames import fold_username

_REPLACEMENTS = (Action.Kind.REPLACE_NAME, Action.Kind.REPLACE_TITLE)


class AccountAdmin(ReadOnlyAdmin):
    title = _("Accounts")
    list_display = ["id", "name", "username", "standing", moment_column(_("created"))]
    list_display_links = ["id", "name"]
    list_filter = [filters.AccountStatus, filters.Date]
    ordering = ["-id"]
    search_fields = ["name"]
    search_help_text = _("An id, or part of a username or a name, even a replaced one.")
    change_list_template = "moderation/accounts.html"
    page_template = "moderation/account.html"

    def search(self, typed: str) -> Q:
        replaced = Action.objects.filter(search.by_name(typed), kind__in=_REPLACEMENTS)
        found = search.by_name(typed) | search.by_number(typed)
        found |= Q(pk__in=replaced.values("account"))
        found |= Q(username__contains=Account.normalize_username(typed))
        if folded := fold_username(typed):
            found |= Q(folded_username__contains=folded)
        return found

    @admin.display(description=_("standing"))
    def standing(self, account: Account) -> str:
        if account.deleted_at:
            return gettext("deleted")
        if account.banned_until and account.is_banned:
            length = wording.ban_length(account.banned_until)
            return gettext("banned %(length)s") % {"length": length}
        if account.is_banned_by_app:
            return gettext("banned by its app")
        if account.app_id:
            return gettext("app") if account.is_app else gettext("user of an app")
        if account.is_staff:
            return gettext("superuser") if account.is_superuser else gettext("moderator")
        return gettext("player") if account.username else gettext("guest")

    def page(self, request: HttpRequest, row: Account) -> dict[str, Any]:
        newest = find_games(Actor(row.pk), Filters(mine=True), None, SHOWN_ON_A_PAGE)
        assert isinstance(request.user, Account)
        entries = queries.actions().filter(queries.about_its_account(), account=row)
        return {
            "may_sanction": offers.may_sanction(request.user, row),
            "account": row,
            "standing": self.standing(row),
            "games": queries.games().filter(id__in=[game_id for _at, game_id in newest]),
            "reports": queries.reports_against(row.pk)[:SHOWN_ON_A_PAGE],
            "reports_made": queries.reports().filter(reporter=row)[:SHOWN_ON_A_PAGE],
            "actions": entries.filter(kind__in=Action.SANCTIONS)[:SHOWN_ON_A_PAGE],
            "other_actions": entries.exclude(kind__in=Action.SANCTIONS)[:SHOWN_ON_A_PAGE],
        }
