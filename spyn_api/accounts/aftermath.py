"""The work that follows a ban or a deletion. It comes in short batches, and survives a crash."""

from spyn_api.accounts import hooks
from spyn_api.accounts.models import Account, IdempotencyKey
from spyn_api.db import resuming
from spyn_api.db.transaction import write_transaction

_KEYS_AT_ONCE = 500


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
    return resuming.resume_next(Account.objects.all(), finish)


def _forget_keys(account_id: int) -> None:
    own = IdempotencyKey.objects.filter(account=account_id)
    while keys := list(own.values_list("key", flat=True)[:_KEYS_AT_ONCE]):
        with write_transaction():
            own.filter(key__in=keys).delete()
