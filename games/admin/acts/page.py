from functools import cached_property
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.generic import FormView

from games.admin.wording import url_of
from games.moderation.actions import ModerationContext
from games.moderation.models import MAX_REASON_LENGTH, Action, Report
from games.rules.refusal import Refusal
from spyn_api.accounts.models import Account


class ReasonForm(forms.Form):
    reason = forms.CharField(
        label=_("Reason"),
        max_length=MAX_REASON_LENGTH,
        widget=forms.Textarea({"rows": 3}),
        help_text=_("For the audit log. Players don't see it."),
    )


class ActPage(FormView):  # type: ignore[type-arg]
    """Says what will happen and asks why. With `?report=`, it is an answer to that report."""

    site: admin.AdminSite | None = None
    template_name = "moderation/act.html"
    form_class = ReasonForm
    http_method_names = ["get", "head", "post"]

    kind: Action.Kind
    permission: str | None = None  # None: superusers alone
    explanation: Any

    def subject(self) -> Model:
        """What is acted on, whose page comes next. Raises 404, or 403."""
        raise NotImplementedError

    def act(self, moderation: ModerationContext, values: dict[str, Any]) -> None:
        raise NotImplementedError

    def label(self) -> str:
        return str(self.subject())

    @property
    def moderator(self) -> Account:
        assert isinstance(self.request.user, Account)
        return self.request.user

    @cached_property
    def report(self) -> Report | None:
        number = self.request.GET.get("report", "")
        return Report.objects.filter(pk=number[:18]).first() if number.isdecimal() else None

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        may = self.permission and self.moderator.has_perm(self.permission)
        if not (may or self.moderator.is_superuser):
            raise PermissionDenied
        self.back = url_of(self.report or self.subject())
        return super().dispatch(request, *args, **kwargs)

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        assert self.site is not None
        page = {"title": self.kind.label, "subtitle": self.label(), "back": self.back}
        return self.site.each_context(self.request) | super().get_context_data(**page, **kwargs)

    def form_valid(self, form: forms.Form) -> HttpResponse:
        values = form.cleaned_data
        try:
            self.act(ModerationContext(self.moderator, values["reason"], self.report), values)
        except Refusal as refusal:
            form.add_error(None, gettext(refusal.message) % refusal.values)
            return self.form_invalid(form)
        messages.success(self.request, gettext("Done, and recorded in the audit log."))
        return redirect(self.back)
