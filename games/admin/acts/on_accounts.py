from datetime import timedelta
from functools import cached_property
from typing import Any

from django import forms
from django.core.exceptions import PermissionDenied
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.admin.acts.page import ActPage, ReasonForm
from games.admin.offers import may_sanction
from games.admin.wording import ban_length, url_of
from games.moderation import actions, departures
from games.moderation.actions import Kind, ModerationContext
from games.store.load import load_games
from spyn_api.accounts import credentials
from spyn_api.accounts.models import FOR_GOOD, MAX_USERNAME_LENGTH, Account
from spyn_api.accounts.usernames import validate_username
from spyn_api.db.transaction import write_transaction

GAMES_PREVIEWED = 100
_AS_IT_IS = -1  # among the lengths of a ban


class AccountAct(ActPage):
    def subject(self) -> Account:
        return self.account

    @cached_property
    def account(self) -> Account:
        account = get_object_or_404(Account, pk=self.kwargs["account"], deleted_at=None)
        if not may_sanction(self.moderator, account):
            raise PermissionDenied
        return account


class BanAct(AccountAct):
    permission = "moderation.ban_account"

    def seen(self) -> str:
        return str(self.account.banned_until)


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


class Ban(BanAct):
    kind = Kind.BAN
    form_class = BanForm
    template_name = "moderation/ban.html"
    explanation = _("Its tokens stop working at once. Lifting the ban gives no seat back.")

    def get_form(self, form_class: Any = None) -> Any:
        """The form is filled in with the ban in force."""
        form, account = super().get_form(form_class), self.subject()
        days = form.fields["days"]
        if account.banned_until == FOR_GOOD:
            days.initial = 0
        elif account.banned_until and account.is_banned:
            label = gettext("As it is: %(length)s") % {"length": ban_length(account.banned_until)}
            days.initial, days.choices = _AS_IT_IS, [(_AS_IT_IS, label), *days.choices]
        return form

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        account_id = self.subject().pk
        retitled = {"title": gettext("Change the ban")} if self.subject().is_banned else {}
        ids = departures.open_games_of(account_id)
        games = load_games(ids[:GAMES_PREVIEWED])
        plans = [(game, plan) for game in games if (plan := departures.plan(game, account_id))]
        touched = [
            {
                "id": game.id,
                "code": game.code,
                "status": game.state.status,
                "plan": plan,
                "names": [game.players[game.state.players[seat]].name for seat in plan.seats],
            }
            for game, plan in plans
        ]
        more = len(ids) - len(games)
        return super().get_context_data(touched=touched, more=more, **kwargs) | retitled

    def act(self, moderation: ModerationContext, values: dict[str, Any]) -> None:
        account, days = self.subject(), values["days"]
        until = timezone.now() + timedelta(days=days) if days else FOR_GOOD
        in_force = account.banned_until
        # The same length, given again within a minute, is the same ban.
        if in_force and (days == _AS_IT_IS or abs(until - in_force) < timedelta(minutes=1)):
            until = in_force
        actions.ban(moderation, account, until)


class Unban(BanAct):
    kind = Kind.UNBAN
    explanation = _("Its tokens work again. The seats that it lost stay lost.")

    def obstacle(self) -> str | None:
        return None if self.subject().is_banned else gettext("This account is not banned.")

    def act(self, moderation: ModerationContext, values: dict[str, Any]) -> None:
        actions.unban(moderation, self.subject())


class Appoint(AccountAct):
    kind = Kind.APPOINT
    explanation = _("The account can then sign in here with its username and password.")

    def obstacle(self) -> str | None:
        if not (account := self.subject()).username:
            return gettext("A guest can't sign in. It needs a username and a password.")
        return gettext("This account is a moderator already.") if account.is_staff else None

    def act(self, moderation: ModerationContext, values: dict[str, Any]) -> None:
        actions.set_moderator(moderation, self.subject(), moderates=True)


class StandDown(AccountAct):
    kind = Kind.STAND_DOWN
    explanation = _("The account can no longer sign in here. It can still play.")

    def obstacle(self) -> str | None:
        return None if self.subject().is_staff else gettext("This account is not a moderator.")

    def act(self, moderation: ModerationContext, values: dict[str, Any]) -> None:
        actions.set_moderator(moderation, self.subject(), moderates=False)


class NewModeratorForm(ReasonForm):
    field_order = ["username", "password"]
    username = forms.CharField(
        label=_("Username"),
        max_length=MAX_USERNAME_LENGTH // 4,  # normalising may lengthen it
        validators=[validate_username],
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
            credentials.take_username(account, values["username"])
            actions.set_moderator(moderation, account, moderates=True)
        self.back = url_of(account)
