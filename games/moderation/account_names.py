"""An account's own name, which its profile and the leaderboard show."""

from django.utils.translation import gettext_lazy as _

from games.moderation import names
from games.moderation.subjects import Named, Subject
from spyn_api.accounts.models import Account

KIND = "account"


def _describe(key: str) -> Named | None:
    number = int(key) if key.isdecimal() and len(key) <= 18 else 0
    account = Account.objects.filter(pk=number, deleted_at=None).first()
    return Named(account.name, account.pk) if account else None


# Barring a name renames its author's account, so there is no more to do here.
SUBJECT = Subject(_("Account name"), _describe, lambda key: names.plain_name(1), lambda *chosen: ())
