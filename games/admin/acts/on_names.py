from functools import cached_property
from typing import Any

from django import forms
from django.http import Http404
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from rest_framework.serializers import ValidationError

from games.admin.acts.on_games import GameAct, PlayerAct
from games.admin.acts.page import ActPage, ReasonForm
from games.admin.wording import url_of
from games.models import MAX_TITLE_LENGTH
from games.moderation import replacing, subjects
from games.moderation.actions import Kind, ModerationContext
from games.moderation.models import Report
from games.moderation.replacing import Offence
from spyn_api.accounts.models import Account
from spyn_api.http import fields


class NameForm(ReasonForm):
    field_order = ["name"]
    rules = fields.Name()
    name = forms.CharField(
        label=_("New name"), required=False, help_text=_("Leave it empty for one like “Player 2”.")
    )

    def clean_name(self) -> str:
        try:
            name = self.cleaned_data["name"]
            return str(name and self.rules.run_validation(name))
        except ValidationError as error:
            raise forms.ValidationError([str(message) for message in error.detail]) from None


class TitleForm(NameForm):
    rules = fields.Name(max_length=MAX_TITLE_LENGTH)
    name = forms.CharField(
        label=_("New title"), required=False, help_text=_("Leave it empty for no title.")
    )


class Replace(ActPage):
    kind, permission = Kind.REPLACE_NAME, "moderation.replace_name"
    template_name = "moderation/replace.html"
    explanation = _(
        "It goes from here and from wherever else its author used it, and they can't use it again."
    )

    def find_offence(self) -> Offence:
        raise NotImplementedError

    def replace(self, moderation: ModerationContext, new: str) -> None:
        raise NotImplementedError

    @property
    def reported(self) -> Report | None:
        """With `?current`, it answers a report by replacing the name that has come since."""
        return None if "current" in self.request.GET else self.report

    @cached_property
    def offence(self) -> Offence:
        return self.find_offence()

    def author(self) -> Account | None:
        return Account.objects.filter(pk=self.offence.name.author_id or 0).first()

    def obstacle(self) -> str | None:
        return (
            gettext("There is nothing left to replace.") if self.offence.is_dealt_with() else None
        )

    def seen(self) -> str:
        return self.offence.name.text

    def act(self, moderation: ModerationContext, values: dict[str, Any]) -> None:
        self.replace(moderation, values.get("name", ""))


class ReplaceName(Replace, PlayerAct):
    form_class = NameForm

    def label(self) -> str:
        return GameAct.label(self)

    def find_offence(self) -> Offence:
        return replacing.in_name(self.player, self.reported)

    def replace(self, moderation: ModerationContext, new: str) -> None:
        replacing.replace_name(moderation, self.offence, self.subject(), self.player, new)


class ReplaceTitle(Replace, GameAct):
    kind, form_class = Kind.REPLACE_TITLE, TitleForm

    def find_offence(self) -> Offence:
        return replacing.in_title(self.subject(), self.reported)

    def replace(self, moderation: ModerationContext, new: str) -> None:
        replacing.replace_title(moderation, self.offence, self.subject(), new)


class ReplaceSubject(Replace):
    """A name that is no player's: see `games.moderation.subjects`."""

    def way_back(self) -> str:
        current = self.offence.current
        if self.kwargs["kind"] not in subjects.registered or not (
            current or self.offence.name.text
        ):
            raise Http404
        if self.report:
            return url_of(self.report)
        return (current and current.admin_url) or reverse("admin:moderation_action_changelist")

    def label(self) -> str:
        return str(subjects.registered[self.kwargs["kind"]].label)

    def find_offence(self) -> Offence:
        return replacing.in_subject(self.kwargs["kind"], self.kwargs["subject"], self.reported)

    def replace(self, moderation: ModerationContext, new: str) -> None:
        replacing.replace_subject(
            moderation, self.offence, self.kwargs["kind"], self.kwargs["subject"]
        )
