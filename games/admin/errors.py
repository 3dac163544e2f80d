"""Refusals as pages of the admin, each with a way back."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext


def forbidden(request: HttpRequest, context: dict[str, Any]) -> HttpResponse:
    why = gettext("Your account may not do this. Ask a superuser.")
    return _page(request, context, 403, gettext("Not allowed"), why)


def not_found(request: HttpRequest, context: dict[str, Any]) -> HttpResponse:
    why = gettext("There is no such page. What it showed may have been deleted or purged.")
    return _page(request, context, 404, gettext("Not found"), why)


def bad_filter(request: HttpRequest, context: dict[str, Any]) -> HttpResponse:
    why = gettext("This list has no such filter. Use those beside it.")
    return _page(request, context, 400, gettext("Not allowed"), why)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Django's `CSRF_FAILURE_VIEW`."""
    why = gettext("This form is out of date, or cookies are off. Open its page again.")
    return _page(request, {}, 403, gettext("Not allowed"), why)


def _page(
    request: HttpRequest, context: dict[str, Any], status: int, title: str, why: str
) -> HttpResponse:
    page = context | {"title": title, "why": why}
    return render(request, "moderation/error.html", page, status=status)
