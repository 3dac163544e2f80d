from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.admin import filters, queries
from games.admin.accounts import AccountAdmin
from games.admin.acts import on_accounts, on_games, on_reports
from games.admin.acts.page import ActPage
from games.admin.audit_log import ActionAdmin
from games.admin.games import GameAdmin
from games.admin.login import LoginForm
from games.admin.reports import ReportAdmin
from games.models import Game
from games.moderation.models import Action, Report
from spyn_api.accounts.models import Account

SHOWN_FIRST = 10

_GAME, _ACCOUNT = "games/game/<uuid:game>", "accounts/account/<int:account>"
ACTS: list[tuple[str, str, type[ActPage]]] = [
    ("cancel_game", f"{_GAME}/cancel/", on_games.Cancel),
    ("unlist_game", f"{_GAME}/unlist/", on_games.Unlist),
    ("remove_player", f"{_GAME}/players/<int:player>/remove/", on_games.Remove),
    ("replace_name", f"{_GAME}/players/<int:player>/replace-name/", on_games.ReplaceName),
    ("ban", f"{_ACCOUNT}/ban/", on_accounts.Ban),
    ("unban", f"{_ACCOUNT}/unban/", on_accounts.Unban),
    ("appoint", f"{_ACCOUNT}/appoint/", on_accounts.Appoint),
    ("stand_down", f"{_ACCOUNT}/stand-down/", on_accounts.StandDown),
    ("new_moderator", "accounts/account/new-moderator/", on_accounts.NewModerator),
    ("resolve_report", "moderation/report/<int:report>/resolve/", on_reports.Resolve),
    ("dismiss_report", "moderation/report/<int:report>/dismiss/", on_reports.Dismiss),
]


class ModerationSite(admin.AdminSite):
    site_header = _("Spyn moderation")
    site_title = "Spyn"
    index_template = "moderation/first_page.html"
    login_form = LoginForm
    enable_nav_sidebar = False  # four links fit in the header

    def get_urls(self) -> list[URLPattern | URLResolver]:
        acts = [
            path(route, self.admin_view(page.as_view(site=self)), name=name)
            for name, route, page in ACTS
        ]
        # A search by any foreign key, and a redirect to any row: no page here uses them.
        unused = ("autocomplete", "view_on_site")
        return [*acts, *(u for u in super().get_urls() if getattr(u, "name", "") not in unused)]

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:

        lists = {
            "reports": queries.reports().filter(status=Report.Status.OPEN).order_by("id"),
            "playing": queries.games().filter(status="playing"),
            "stalled": queries.games().filter(filters.stalled()),
        }
        context: dict[str, Any] = {"title": gettext("What needs attention")}
        for name, rows in lists.items():
            context[name] = {"count": rows.count, "first": rows[:SHOWN_FIRST]}
        return super().index(request, context)


site = ModerationSite()
site.register(Game, GameAdmin)
site.register(Account, AccountAdmin)
site.register(Report, ReportAdmin)
site.register(Action, ActionAdmin)
