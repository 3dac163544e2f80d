"""The moderators' page on fair play, and taking an account off the leaderboard."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.generic import TemplateView

from games.admin.acts.on_accounts import AccountAct
from games.admin.site import ACCOUNT_PANELS, ACTS, LINKS
from games.moderation.actions import Kind, ModerationContext
from games.ratings import fair_play, leaderboard
from games.ratings.models import RatingRow
from spyn_api.db.transaction import write_transaction


class FairPlay(TemplateView):
    site: admin.AdminSite | None = None
    template_name = "ratings/fair_play.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        assert self.site is not None
        if not self.request.user.has_perm("accounts.view_account"):
            raise PermissionDenied
        barred = RatingRow.objects.filter(barred=True, account__deleted_at=None)
        return self.site.each_context(self.request) | {
            "title": gettext("Fair play"),
            "near_perfect": fair_play.near_perfect(),
            "pairs": fair_play.feeding_pairs(),
            "barred": barred.select_related("account").order_by("-pk")[: fair_play.SHOWN],
            "limits": {
                "days": fair_play.PERIOD.days,
                "decisions": fair_play.ENOUGH_DECISIONS,
                "missed": f"{fair_play.NEAR_PERFECT:.1%}",
                "duels": fair_play.ENOUGH_MEETINGS,
                "won": f"{fair_play.ONE_SIDED:.0%}",
                "given_up": f"{fair_play.GIVEN_UP:.0%}",
            },
        }


class _Barring(AccountAct):
    permission = "moderation.ban_account"
    barred: bool
    needless: Any  # said when the account already is as this act would leave it

    def obstacle(self) -> str | None:
        is_barred = RatingRow.objects.filter(pk=self.subject().pk, barred=True).exists()
        return str(self.needless) if is_barred == self.barred else None

    def act(self, moderation: ModerationContext, values: dict[str, Any]) -> None:
        account = self.subject()
        with write_transaction():
            if leaderboard.set_barred(account.pk, self.barred):
                moderation.record(self.kind, account=account, name=account.name)


class Unrank(_Barring):
    kind, barred = Kind.UNRANK, True
    explanation = _("It keeps its rating and can go on playing, but the leaderboard leaves it out.")
    needless = _("This account is already off the leaderboard.")


class Rerank(_Barring):
    kind, barred = Kind.RERANK, False
    explanation = _("It is listed again if it is public and has played enough.")
    needless = _("This account was not taken off the leaderboard.")


LINKS.append(("fair_play", _("Fair play")))
ACCOUNT_PANELS.append("ratings/account.html")
ACTS += [
    ("fair_play", "fair-play/", FairPlay),
    ("unrank", "accounts/account/<int:account>/unrank/", Unrank),
    ("rerank", "accounts/account/<int:account>/rerank/", Rerank),
]
