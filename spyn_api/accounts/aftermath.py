"""The work that follows a ban or a deletion. It comes in short batches, and survives a crash."""

import logging
from datetime import datetime, timedelta

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from spyn_api.accounts import hooks
from spyn_api.accounts.models import Account, IdempotencyKey
from spyn_api.db.transaction import write_transaction

# Work that takes longer may be done by two servers at once, which every hook must bear.
TAKEN_OVER_AFTER = timedelta(seconds=20)
SECONDS_BETWEEN_LOOKS = 10.0
_KEYS_AT_ONCE = 500

logger = logging.getLogger(__name__)


def deadline() -> datetime:
    """For `Account.resume_at`, in the transaction that bans or shuts the account."""
    return timezone.now() + TAKEN_OVER_AFTER


def finish(account_id: int) -> None:
    """Does what is left, if anything. Call it outside any transaction."""
    account = Account.objects.get(pk=account_id)
    if account.resume_at is None:
        return
    if account.deleted_at:
        steps = [*hooks.on_deletion, _forget_keys]
    else:
        steps = [] if account.is_active else hooks.on_ban
    for step in steps:
        step(account_id)
    with write_transaction():
        # A ban or a deletion that came meanwhile has work of its own left.
        Account.objects.filter(
            pk=account_id, session_epoch=account.session_epoch, deleted_at=account.deleted_at
        ).update(resume_at=None)


def resume_interrupted() -> float:
    """One step of a background loop. Returns the seconds until the next."""
    overdue = Account.objects.filter(resume_at__lte=timezone.now())
    account_id = overdue.order_by("resume_at").values_list("pk", flat=True).first()
    if account_id is None:
        return SECONDS_BETWEEN_LOOKS
    with write_transaction():
        claimed = overdue.filter(pk=account_id).update(resume_at=deadline())
    try:
        if claimed:
            finish(account_id)
    except (OperationalError, InterfaceError):
        raise  # no fault of this account's
    except Exception:
        logger.exception("Account %s could not be wound up, and will be tried again.", account_id)
    return 0


def _forget_keys(account_id: int) -> None:
    own = IdempotencyKey.objects.filter(account=account_id)
    while keys := list(own.values_list("key", flat=True)[:_KEYS_AT_ONCE]):
        with write_transaction():
            own.filter(key__in=keys).delete()
