"""Signing in. django-axes locks a username at one address; the rate limits do the rest."""

from typing import Any

from django.conf import settings
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.sessions.backends.db import SessionStore
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext

from games.rules.refusal import Refusal
from spyn_api.accounts.usernames import fold_username
from spyn_api.http import throttles


class LoginForm(AdminAuthenticationForm):
    def clean(self) -> dict[str, Any]:
        assert self.request is not None
        username = fold_username(self.cleaned_data.get("username", ""))
        try:
            throttles.admit_login(self.request, username)
            try:
                super().clean()
            except ValidationError:
                throttles.count_wrong_password(self.request, username)
                raise
        except Refusal as refusal:
            raise ValidationError(gettext(refusal.message) % refusal.values) from None
        SessionStore.clear_expired()  # only a sign-in adds one, so they need no job of their own
        return self.cleaned_data


def attempted_username(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Folded, so that all the ways to spell a username share its five tries."""
    typed = (credentials or {}).get("username") or request.POST.get("username", "")
    return fold_username(typed)[:255].replace("\0", "")


def locked_out(request: HttpRequest, *details: object) -> HttpResponse:
    seconds = int(settings.AXES_COOLOFF_TIME.total_seconds())
    context = {
        "title": gettext("Sign-in is locked"),
        "site_title": "Spyn",
        "minutes": seconds // 60,
    }
    response = render(request, "moderation/locked_out.html", context, status=429)
    response["Retry-After"] = str(seconds)
    return response
