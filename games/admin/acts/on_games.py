from typing import Any

from django import forms
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from rest_framework.serializers import ValidationError

from games.admin import queries
from games.admin.acts.page import ActPage, ReasonForm
from games.models import Game, Player
from games.moderation import actions
from games.moderation.actions import Kind, ModerationContext
from spyn_api.http import fields


class GameAct(ActPage):
    def subject(self) -> Game:
        return get_object_or_404(queries.games(), pk=self.kwargs["game"])

    def label(self) -> str:
        return gettext("Game %(code)s") % {"code": self.subject().code}


class Cancel(GameAct):
    kind, permission = Kind.CANCEL_GAME, "moderation.cancel_game"
    explanation = _("The game ends now, with no winner. This can't be undone.")

    def act(self, moderation: ModerationContext, values: dict[str, Any]) -> None:
        actions.cancel_game(moderation, self.subject().id)


class Unlist(GameAct):
    kind, permission = Kind.UNLIST_GAME, "moderation.unlist_game"
    explanation = _("The game goes on, and its code still works. Its host can't list it again.")

    def act(self, moderation: ModerationContext, values: dict[str, Any]) -> None:
        actions.unlist_game(moderation, self.subject().id)


class PlayerAct(GameAct):
    def player(self) -> Player:
        series = self.subject().series_id
        return get_object_or_404(Player, series=series, number=self.kwargs["player"])

    def label(self) -> str:
        return f"{super().label()}: {self.player().name}"


class Remove(PlayerAct):
    kind, permission = Kind.REMOVE_PLAYER, "moderation.remove_player"
    explanation = _("A waiting game frees the seat. In play it is resigned, which can't be undone.")

    def act(self, moderation: ModerationContext, values: dict[str, Any]) -> None:
        actions.remove_player(moderation, self.subject().id, self.player().number)


class NameForm(ReasonForm):
    field_order = ["name"]
    name = forms.CharField(
        label=_("New name"), required=False, help_text=_("Leave it empty for one like “Player 2”.")
    )

    def clean_name(self) -> str:
        try:
            name = self.cleaned_data["name"]
            return str(name and fields.Name().run_validation(name))
        except ValidationError as error:
            raise forms.ValidationError([str(message) for message in error.detail]) from None


class ReplaceName(PlayerAct):
    kind, permission = Kind.REPLACE_NAME, "moderation.replace_name"
    form_class = NameForm
    explanation = _(
        "The name goes from this game, its other rounds, and wherever else the same account uses "
        "it. The player can't be renamed again, and the account can't take the name back."
    )

    def act(self, moderation: ModerationContext, values: dict[str, Any]) -> None:
        actions.replace_name(moderation, self.subject(), self.player(), values["name"])
