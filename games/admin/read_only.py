"""A list and a page for each row, and no form that edits one, whoever is signed in."""

import re
from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.views.decorators.http import require_safe

from games.admin import wording

SHOWN_ON_A_PAGE = 20  # of what belongs to a row; the rest is a link away
_ID = re.compile(r"[0-9]{1,18}|[0-9a-f]{8}-[0-9a-f-]{27}")  # longer numbers overflow on SQLite


def column(label: Any, show: Callable[[Any], object]) -> Any:
    return admin.display(description=label)(lambda row: show(row))


def moment_column(label: Any, field: str = "created_at") -> Any:
    shown = column(label, lambda row: wording.moment(getattr(row, field)))
    shown.__name__ = "moment"  # Django names the cells' CSS class after it
    return shown


class ReadOnlyAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    actions = None
    list_per_page = 50
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    sortable_by = ()  # each list has the one order that an index gives
    lookups: tuple[str, ...] = ()  # by id, for links from other pages
    title: Any
    page_template: str

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_change_permission = has_delete_permission = has_add_permission

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django would allow any column, and `?seed__startswith=` could then find out a seed."""
        if any(lookup == getattr(shown, "parameter_name", None) for shown in self.list_filter):
            return True
        return lookup in self.lookups and bool(_ID.fullmatch(value))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        if (typed := search_term.strip()) and (found := self.search(typed)) is not None:
            return queryset.filter(found), False
        return super().get_search_results(request, queryset, typed)

    def search(self, typed: str) -> Q | None:
        """Replaces Django's search. `search_fields` then serves only to show the search box."""
        return None

    def get_urls(self) -> list[URLPattern]:
        name, guard = f"{self.opts.app_label}_{self.opts.model_name}", self.admin_site.admin_view
        return [
            path("", guard(self.changelist_view), name=f"{name}_changelist"),
            path("<key>/change/", guard(require_safe(self.page_view)), name=f"{name}_change"),
        ]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": self.title})

    def page_view(self, request: HttpRequest, key: str) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if (row := self.get_object(request, key)) is None:
            raise Http404
        context = self.admin_site.each_context(request) | {"opts": self.opts, "title": str(row)}
        return TemplateResponse(request, self.page_template, context | self.page(request, row))

    def page(self, request: HttpRequest, row: Any) -> dict[str, Any]:
        raise NotImplementedError
