from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import admin
from django.contrib.admin.exceptions import DisallowedModelAdminLookup
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path, reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views import View

from games.admin import errors, filters, queries
from games.admin.accounts import AccountAdmin
from games.admin.acts import on_accounts, on_games, on_names, on_reports
from games.admin.audit_log import ActionAdmin
from games.admin.games import GameAdmin
from games.admin.jobs import failing_jobs, retry_jobs
from games.admin.login import LoginForm
from games.admin.reports import ReportAdmin
from games.models import Game
from games.moderation.models import Action, Report
from spyn_api.accounts.models import Account

SHOWN_FIRST = 10

_GAME, _ACCOUNT = "games/game/<uuid:game>", "accounts/account/<int:account>"
ACTS: list[tuple[str, str, type[View]]] = [
    ("cancel_game", f"{_GAME}/cancel/", on_games.Cancel),
    ("unlist_game", f"{_GAME}/unlist/", on_games.Unlist),
    ("remove_player", f"{_GAME}/players/<int:player>/remove/", on_games.Remove),
    ("replace_name", f"{_GAME}/players/<int:player>/replace-name/", on_names.ReplaceName),
    ("replace_title", f"{_GAME}/replace-title/", on_names.ReplaceTitle),
    ("replace_subject", "names/<slug:kind>/<slug:subject>/replace/", on_names.ReplaceSubject),
    ("ban", f"{_ACCOUNT}/ban/", on_accounts.Ban),
    ("unban", f"{_ACCOUNT}/unban/", on_accounts.Unban),
    ("appoint", f"{_ACCOUNT}/appoint/", on_accounts.Appoint),
    ("stand_down", f"{_ACCOUNT}/stand-down/", on_accounts.StandDown),
    ("new_moderator", "accounts/account/new-moderator/", on_accounts.NewModerator),
    ("resolve_report", "moderation/report/<int:report>/resolve/", on_reports.Resolve),
    ("dismiss_report", "moderation/report/<int:report>/dismiss/", on_reports.Dismiss),
]

# What other concerns add from their `admin_pages`.
LINKS: list[tuple[str, Any]] = []  # in the header: the URL's name, without `admin:`, and a label
ACCOUNT_PANELS: list[str] = []  # templates for an account's page, which get `account`


class ModerationSite(admin.AdminSite):
    site_header = _("Spyn moderation")
    site_title = "Spyn"
    index_template = "moderation/first_page.html"
    login_form = LoginForm
    enable_nav_sidebar = False  # the header has the links

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        links = [(reverse(f"admin:{name}"), label) for name, label in LINKS]
        return super().each_context(request) | {"links": links, "account_panels": ACCOUNT_PANELS}

    def admin_view(self, view: Callable[..., Any], cacheable: bool = False) -> Any:
        """Shows a refusal as an admin page, instead of the API's JSON."""

        @wraps(view)
        def with_error_pages(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            try:
                return view(request, *args, **kwargs)
            except PermissionDenied:
                status, why = 403, _("Your account may not do this. Ask a superuser.")
            except Http404:
                status = 404
                why = _("There is no such page. What it showed may have been deleted or purged.")
            except DisallowedModelAdminLookup:
                status, why = 400, _("This list has no such filter. Use those beside it.")
            return errors.page(request, self.each_context(request), status, str(why))

        return super().admin_view(with_error_pages, cacheable)

    def get_urls(self) -> list[URLPattern | URLResolver]:
        acts = [
            path(route, self.admin_view(page.as_view(site=self)), name=name)
            for name, route, page in ACTS
        ]
        acts.append(path("jobs/retry/", self.admin_view(retry_jobs), name="retry_jobs"))
        # A search by any foreign key, and a redirect to any row: no page here uses them.
        unused = ("autocomplete", "view_on_site")
        return [*acts, *(u for u in super().get_urls() if getattr(u, "name", "") not in unused)]

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        lists = {
            "reports": queries.reports().filter(status=Report.Status.OPEN).order_by("id"),
            "playing": queries.games().filter(status="playing"),
            "stalled": queries.games().filter(filters.stalled()),
            "jobs": failing_jobs(),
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
