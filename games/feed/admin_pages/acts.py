"""What can be done to an app. Only superusers handle keys."""

from typing import Any

from django import forms
from django.db import IntegrityError
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from rest_framework.serializers import ValidationError

from games.admin.acts.page import ActPage, ReasonForm
from games.feed.models import App
from games.feed.webhooks import delivery
from games.moderation.context import ModerationContext
from games.moderation.models import Action
from spyn_api.accounts.integrations import create_app
from spyn_api.accounts.models import Account, Token, digest_of
from spyn_api.db.transaction import write_transaction
from spyn_api.http import fields


class AppAct(ActPage):
    key_id: int | None = None  # of the key that is made or revoked, for the audit entry

    def subject(self) -> Account:
        return get_object_or_404(App.objects.apps(), pk=self.kwargs["app"])

    def change(self, values: dict[str, Any]) -> Account | None:
        """Returns the app, if anything changed."""
        raise NotImplementedError

    def act(self, moderation: ModerationContext, values: dict[str, Any]) -> None:
        with write_transaction():
            if app := self.change(values):
                key = f"#{self.key_id}" if self.key_id else ""
                moderation.record(self.kind, account=app, name=app.name, new_name=key)


class NewKeyAct(AppAct):
    secret: str | None = None

    def note_key(self, secret: str) -> None:
        self.secret, self.key_id = secret, Token.objects.get(digest=digest_of(secret)).pk

    def act(self, moderation: ModerationContext, values: dict[str, Any]) -> None:
        try:
            super().act(moderation, values)
        except IntegrityError:  # a second click is rolled back, and its key with it
            self.secret = None
            raise

    def done(self, entry: Action) -> HttpResponse:
        """A key is shown in the answer itself, since a message would be stored on its way."""
        self.back = reverse("admin:feed_app_change", args=[entry.account_id])
        revoke = reverse("admin:revoke_key", args=[entry.account_id, entry.new_name.lstrip("#")])
        context = self.get_context_data(key=self.secret, number=entry.new_name, revoke=revoke)
        return TemplateResponse(self.request, "feed/key.html", context)


class NewAppForm(ReasonForm):
    field_order = ["name"]
    name = forms.CharField(label=_("Name"))

    def clean_name(self) -> str:
        try:
            return str(fields.Name().run_validation(self.cleaned_data["name"]))
        except ValidationError as error:
            raise forms.ValidationError(list(map(str, error.detail))) from None


class CreateApp(NewKeyAct):
    kind = Action.Kind.CREATE_APP
    form_class = NewAppForm
    explanation = _("An app can make any number of users, and act as each of them.")

    def way_back(self) -> str:
        return reverse("admin:feed_app_changelist")

    def label(self) -> str:
        return gettext("A new app")

    def change(self, values: dict[str, Any]) -> Account:
        app, secret = create_app(values["name"])
        self.note_key(secret)
        return app


class AddKey(NewKeyAct):
    kind = Action.Kind.ADD_KEY
    explanation = _("Its other keys go on working until they are revoked.")

    def change(self, values: dict[str, Any]) -> Account:
        self.note_key((app := self.subject()).issue_token())
        return app


class RevokeKey(AppAct):
    kind = Action.Kind.REVOKE_KEY
    explanation = _("The key stops working at once. The tokens of the app's users go on.")

    def label(self) -> str:
        return gettext("Key %(key)s of %(app)s") % {
            "key": self.kwargs["key"],
            "app": self.subject(),
        }

    def obstacle(self) -> str | None:
        if not self.subject().tokens.filter(pk=self.kwargs["key"]).exists():
            return gettext("The app has no such key.")
        return None

    def change(self, values: dict[str, Any]) -> Account | None:
        app, self.key_id = self.subject(), self.kwargs["key"]
        return app if app.tokens.filter(pk=self.kwargs["key"]).delete()[0] else None


class Suspend(AppAct):
    kind, permission = Action.Kind.SUSPEND_APP, "moderation.ban_account"
    explanation = _(
        "Its keys, its users' tokens and its webhooks stop at once. Its users keep their seats, "
        "and clocks go on running."
    )

    def obstacle(self) -> str | None:
        return gettext("The app is already suspended.") if self.subject().suspended_at else None

    def change(self, values: dict[str, Any]) -> Account | None:
        running = App.objects.filter(pk=self.kwargs["app"], suspended_at=None)
        return self.subject() if running.update(suspended_at=timezone.now()) else None


class Resume(AppAct):
    kind, permission = Action.Kind.RESUME_APP, "moderation.ban_account"
    explanation = _("Its keys and its users' tokens work again, and its webhooks catch up.")

    def obstacle(self) -> str | None:
        return None if self.subject().suspended_at else gettext("The app is not suspended.")

    def change(self, values: dict[str, Any]) -> Account | None:
        suspended = App.objects.filter(pk=self.kwargs["app"]).exclude(suspended_at=None)
        delivery.wake(self.subject().webhooks.all())
        return self.subject() if suspended.update(suspended_at=None) else None
