from typing import Any
from urllib.parse import urlsplit

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games.admin import queries, wording
from games.admin.read_only import SHOWN_ON_A_PAGE, ReadOnlyAdmin, moment_column
from games.feed.models import App, Webhook
from games.moderation.models import Report

_STATES = {
    "active": pgettext_lazy("webhook", "active"),
    "retrying": pgettext_lazy("webhook", "retrying"),
    "paused": pgettext_lazy("webhook", "paused"),
}
_FAILURES = {
    "timeout": _("no answer in time"),
    "unknown_host": _("the name can't be resolved"),
    "address_refused": _("the address is not allowed"),
    "connection": _("no connection, or a bad certificate"),
}


class AppAdmin(ReadOnlyAdmin):
    title = _("Apps")
    list_display = [
        "id",
        "name",
        "standing",
        "user_count",
        "open_reports",
        "hooks",
        moment_column(_("created")),
    ]
    list_display_links = ["id", "name"]
    ordering = ["-id"]
    change_list_template = "feed/apps.html"
    page_template = "feed/app.html"

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("accounts.view_account")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return App.objects.apps().order_by("-id").prefetch_related("webhooks")

    @admin.display(description=_("standing"))
    def standing(self, app: App) -> str:
        if app.suspended_at:
            return gettext("suspended since %(moment)s") % {
                "moment": wording.moment(app.suspended_at)
            }
        return gettext("banned") if app.is_banned else gettext("running")

    @admin.display(description=_("users"))
    def user_count(self, app: App) -> int:
        return app.users.filter(deleted_at=None).exclude(pk=app.pk).count()

    @admin.display(description=_("open reports"))
    def open_reports(self, app: App) -> int:
        return Report.objects.filter(account__app=app, status=Report.Status.OPEN).count()

    @admin.display(description=_("webhooks"))
    def hooks(self, app: App) -> str:
        return ", ".join(_state(hook, app) for hook in app.webhooks.all()) or "–"

    def page(self, request: HttpRequest, row: App) -> dict[str, Any]:
        return {
            "app": row,
            "standing": self.standing(row),
            "user_count": self.user_count(row),
            "open_reports": self.open_reports(row),
            "keys": row.tokens.order_by("id"),
            "webhooks": [_shown(hook, row) for hook in row.webhooks.order_by("created_at")],
            "reports": queries.reports().filter(account__app=row)[:SHOWN_ON_A_PAGE],
            "actions": queries.actions().filter(account=row)[:SHOWN_ON_A_PAGE],
        }


def _state(hook: Webhook, app: App) -> str:
    if app.suspended_at or app.is_banned:
        return pgettext("webhook", "stopped with its app")
    return str(_STATES[hook.state])


def _shown(hook: Webhook, app: App) -> dict[str, Any]:
    return {
        "host": urlsplit(hook.url).netloc,  # the path may hold a secret of the app's
        "id": hook.pk,
        "created_at": hook.created_at,
        "state": _state(hook, app),
        "failed_at": hook.failed_at,
        "failure": _FAILURES.get(hook.failure, f"HTTP {hook.failure_status}"),
    }
