"""The work that follows a ban or a deletion. It comes in short batches, and survives a crash."""

from spyn_api.accounts import hooks
from spyn_api.accounts.models import Account, IdempotencyKey
from spyn_api.db.transaction import write_transaction
from spyn_api.jobs.tasks import task

_KEYS_AT_ONCE = 500


@task("accounts.follow_up")
def follow_up(account_id: int) -> None:
    account = Account.objects.get(pk=account_id)
    if account.deleted_at:
        steps = [*hooks.on_deletion, _forget_keys]
    else:
        steps = [] if account.is_active else hooks.on_ban
    for step in steps:
        step(account_id)


def _forget_keys(account_id: int) -> None:
    own = IdempotencyKey.objects.filter(account=account_id)
    while keys := list(own.values_list("key", flat=True)[:_KEYS_AT_ONCE]):
        with write_transaction():
            own.filter(key__in=keys).delete()
