import secrets
from functools import cached_property
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import IntegrityError
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.generic import FormView

from games.admin.wording import url_of
from games.moderation import obstacles
from games.moderation.context import ModerationContext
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
    # A new value each time that the page is opened, so that a double click can be recognised.
    nonce = forms.CharField(widget=forms.HiddenInput, required=False, initial=secrets.token_hex)
    seen = forms.CharField(widget=forms.HiddenInput, required=False, strip=False)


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
        """The object acted on. The moderator is then sent to its page. Raises 404, or 403."""
        raise NotImplementedError

    def act(self, moderation: ModerationContext, values: dict[str, Any]) -> None:
        raise NotImplementedError

    def obstacle(self) -> str | None:
        """Why the action can't apply now, which the page then says in place of its form."""
        return None

    def seen(self) -> str:
        """What the moderator decides on. If it changes before they submit, nothing is done."""
        return ""

    def label(self) -> str:
        return str(self.subject())

    def way_back(self) -> str:
        return url_of(self.report or self.subject())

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
        self.back = self.way_back()
        return super().dispatch(request, *args, **kwargs)

    def get_initial(self) -> dict[str, Any]:
        return {"seen": self.seen()}

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        assert self.site is not None
        page = {"title": self.kind.label, "subtitle": self.label(), "back": self.back}
        return self.site.each_context(self.request) | super().get_context_data(**page, **kwargs)

    def form_valid(self, form: forms.Form) -> HttpResponse:
        values, submission = form.cleaned_data, self._submission()
        moderation = ModerationContext(self.moderator, values["reason"], self.report, submission)
        try:
            if not _entry_of(submission):
                obstacles.refuse(self.obstacle())
                obstacles.refuse(obstacles.has_changed(values["seen"] or self.seen(), self.seen()))
                self.act(moderation, values)
        except (Refusal, IntegrityError) as error:
            # The first click may have committed while this one waited for its lock.
            if not _entry_of(submission):
                if not isinstance(error, Refusal):
                    raise
                form.add_error(None, gettext(error.message) % error.values)
                return self.form_invalid(form)
        if entry := _entry_of(submission):
            return self.done(entry)
        messages.info(self.request, gettext("That was so already, and nothing changed."))
        return redirect(self.back)

    def done(self, entry: Action) -> HttpResponse:
        """The answer to the click that made this entry, and to a second one."""
        messages.success(self.request, gettext("Done, and recorded in the audit log."))
        return redirect(self.back)

    def _submission(self) -> str:
        sent = sorted(item for item in self.request.POST.items() if item[0] != "password")
        nonce = self.request.POST.get("nonce") or secrets.token_hex()
        text = repr((self.moderator.pk, self.request.path, nonce, sent))
        return salted_hmac("submission", text, algorithm="sha256").hexdigest()


def _entry_of(submission: str) -> Action | None:
    return Action.objects.filter(submission=submission).first()
