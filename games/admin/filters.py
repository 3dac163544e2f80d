"""The filters beside the lists."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.admin import wording
from games.moderation.models import Action, Report

STALLED_AFTER = timedelta(hours=1)

Conditions = dict[str, tuple[Any, Q]]


def stalled() -> Q:
    return Q(status="playing", updated_at__lt=timezone.now() - STALLED_AFTER)


class OneOf(admin.SimpleListFilter):
    parameter_name: str
    labels: dict[str, Any]  # of the values of the column that `parameter_name` names

    def conditions(self) -> Conditions:
        """The label and the condition for each value."""
        return {one: (label, Q((self.parameter_name, one))) for one, label in self.labels.items()}

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [(value, label) for value, (label, _condition) in self.conditions().items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if not (value := self.value()):
            return queryset
        if (chosen := self.conditions().get(value)) is None:
            raise IncorrectLookupParameters
        return queryset.filter(chosen[1])


class GameStatus(OneOf):
    title, parameter_name, labels = _("status"), "status", wording.STATUSES

    def conditions(self) -> Conditions:
        return super().conditions() | {"stalled": (_("stalled"), stalled())}


class Dice(OneOf):
    title, parameter_name, labels = _("dice"), "dice", wording.DICE


class ReportStatus(OneOf):
    title, parameter_name, labels = _("status"), "status", dict(Report.Status.choices)


class ActionKind(OneOf):
    title, parameter_name, labels = _("action"), "kind", dict(Action.Kind.choices)


class AccountStatus(OneOf):
    title, parameter_name = _("standing"), "standing"

    def conditions(self) -> Conditions:
        return {
            "banned": (_("banned"), Q(banned_until__gt=timezone.now())),
            "moderator": (_("moderator"), Q(is_staff=True)),
            "deleted": (_("deleted"), Q(deleted_at__isnull=False)),
        }


class Date(OneOf):
    """A recent span, or any one day from a date picker."""

    title, parameter_name = _("date"), "date"
    template = "moderation/date_filter.html"

    def conditions(self) -> Conditions:
        today = timezone.now().replace(hour=0, minute=0, second=0, microsecond=0)
        conditions: Conditions = {
            "today": (_("Today"), Q(created_at__gte=today)),
            "week": (_("Past 7 days"), Q(created_at__gte=today - timedelta(days=7))),
            "month": (_("Past 30 days"), Q(created_at__gte=today - timedelta(days=30))),
        }
        with suppress(ValueError, OverflowError):
            day = datetime.strptime(typed := self.value() or "", "%Y-%m-%d").replace(tzinfo=UTC)
            span = Q(created_at__gte=day, created_at__lt=day + timedelta(days=1))
            conditions[typed] = typed, span
        return conditions

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        self.others = [item for item in request.GET.items() if item[0] not in ("date", "p", "e")]
        return super().lookups(request, model_admin)
