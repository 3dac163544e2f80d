from datetime import timedelta
from typing import Any

from django import forms
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.core.exceptions import PermissionDenied
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.admin.acts.page import ActPage, ReasonForm
from games.admin.wording import url_of
from games.moderation import actions, departures
from games.moderation.actions import Kind, ModerationContext
from games.moderation.locking import oldest_first
from games.rules.refusal import Refusal
from games.store.load import load_games
from spyn_api.accounts import credentials
from spyn_api.accounts.models import FOR_GOOD, MAX_USERNAME_LENGTH, Account
from spyn_api.db.transaction import write_transaction

GAMES_PREVIEWED = 100


class AccountAct(ActPage):
    def subject(self) -> Account:
        account = get_object_or_404(Account, pk=self.kwargs["account"], deleted_at=None)
        # Nobody locks themselves out, and moderators don't settle quarrels by banning each other.
        if account == self.moderator or (account.is_staff and not self.moderator.is_superuser):
            raise PermissionDenied
        return account


class BanForm(ReasonForm):
    field_order = ["days"]
    days = forms.TypedChoiceField(
        label=_("Length"),
        coerce=int,
        initial=7,
        choices=[
            (1, _("A day")),
            (7, _("A week")),
            (30, _("30 days")),
            (365, _("A year")),
            (0, _("For good")),
        ],
    )


class Ban(AccountAct):
    kind, permission = Kind.BAN, "moderation.ban_account"
    form_class = BanForm
    template_name = "moderation/ban.html"
    explanation = _("Its tokens stop working at once. Lifting the ban gives no seat back.")

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        account_id = self.subject().pk
        ids = oldest_first(departures.open_games_of(account_id))
        games = load_games(ids[:GAMES_PREVIEWED])
        plans = [(game, plan) for game in games if (plan := departures.plan(game, account_id))]
        touched = [
            {
                "id": game.id,
                "code": game.code,
                "status": game.state.status,
                "plan": plan,
                "names": [game.members[game.state.players[seat]].name for seat in plan.seats],
            }
            for game, plan in plans
        ]
        return super().get_context_data(touched=touched, more=len(ids) - len(games), **kwargs)

    def act(self, moderation: ModerationContext, values: dict[str, Any]) -> None:
        until = timezone.now() + timedelta(days=values["days"]) if values["days"] else FOR_GOOD
        actions.ban(moderation, self.subject(), until)


class Unban(AccountAct):
    kind, permission = Kind.UNBAN, "moderation.ban_account"
    explanation = _("Its tokens work again. The seats that it lost stay lost.")

    def act(self, moderation: ModerationContext, values: dict[str, Any]) -> None:
        actions.unban(moderation, self.subject())


class Appoint(AccountAct):
    kind = Kind.APPOINT
    explanation = _("The account can then sign in here with its username and password.")

    def act(self, moderation: ModerationContext, values: dict[str, Any]) -> None:
        if not self.subject().username:
            raise Refusal("invalid", "A guest can't sign in. It needs a username and a password.")
        actions.set_moderator(moderation, self.subject(), moderates=True)


class StandDown(AccountAct):
    kind = Kind.STAND_DOWN
    explanation = _("The account can no longer sign in here. It can still play.")

    def act(self, moderation: ModerationContext, values: dict[str, Any]) -> None:
        actions.set_moderator(moderation, self.subject(), moderates=False)


class NewModeratorForm(ReasonForm):
    field_order = ["username", "password"]
    username = forms.CharField(
        label=_("Username"),
        max_length=MAX_USERNAME_LENGTH // 4,  # normalising may lengthen it
        validators=[UnicodeUsernameValidator()],
    )
    password = forms.CharField(
        label=_("Password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        help_text=_("They can change it once they have signed in."),
    )

    def clean_password(self) -> str:
        """Returns its hash."""
        values = self.cleaned_data
        return credentials.hashed(values.get("username", ""), values["password"])


class NewModerator(ActPage):
    kind = Kind.APPOINT
    form_class = NewModeratorForm
    explanation = _("To appoint someone who has an account already, go to that account's page.")

    def subject(self) -> Account:
        return self.moderator

    def label(self) -> str:
        return gettext("A new account")

    def act(self, moderation: ModerationContext, values: dict[str, Any]) -> None:
        with write_transaction():
            account = Account.objects.create(name=values["username"], password=values["password"])
            credentials.take_username(account, Account.normalize_username(values["username"]))
            actions.set_moderator(moderation, account, moderates=True)
        self.back = url_of(account)
