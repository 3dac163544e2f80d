"""Refusals as pages of the admin, each with a way back."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext


def page(request: HttpRequest, context: dict[str, Any], status: int, why: str) -> HttpResponse:
    title = gettext("Not found") if status == 404 else gettext("Not allowed")
    shown = context | {"title": title, "why": why}
    return render(request, "moderation/error.html", shown, status=status)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Django's `CSRF_FAILURE_VIEW`."""
    why = gettext("This form is out of date, or cookies are off. Open its page again.")
    return page(request, {}, 403, why)
