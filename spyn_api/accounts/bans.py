"""Banning an account: it stops at once, and then each app ends what the account has open."""

from collections.abc import Callable
from datetime import datetime

from django.db.models import F

from spyn_api.accounts import aftermath
from spyn_api.accounts.models import Account
from spyn_api.db.transaction import write_transaction


def ban(
    account_id: int,
    until: datetime,
    record: Callable[[], object] = lambda: None,
    check: Callable[[], object] = lambda: None,
) -> None:
    """A moderator's ban. In its transaction `check` runs first, and `record` if it is a change."""
    with write_transaction():
        check()
        if impose(account_id, until):
            record()
    aftermath.follow_up.finish(account_id)


def impose(account_id: int, until: datetime, *, by_app: bool = False) -> bool:
    """Whether anything changed. `aftermath.follow_up.finish` follows the commit."""
    column = {"app_banned_until" if by_app else "banned_until": until}
    account = Account.objects.filter(pk=account_id, deleted_at=None).exclude(**column)
    if changed := account.update(**column, session_epoch=F("session_epoch") + 1):
        aftermath.follow_up.begin(account_id)
    return bool(changed)
