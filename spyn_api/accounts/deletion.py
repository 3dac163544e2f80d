"""Deleting an account: it is shut at once, and then each app erases what it holds."""

from django.utils import timezone

from spyn_api.accounts import hooks
from spyn_api.accounts.models import Account, IdempotencyKey
from spyn_api.db.folding import named
from spyn_api.db.transaction import write_transaction

ERASED_ACCOUNT = "Deleted account"


def delete_account(account_id: int) -> None:
    with write_transaction():
        _empty(Account.objects.select_for_update(no_key=True).get(pk=account_id))
    for erase in hooks.on_deletion:
        erase(account_id)


def _empty(account: Account) -> None:
    account.tokens.all().delete()
    account.groups.clear()
    IdempotencyKey.objects.filter(account=account).delete()
    account.set_unusable_password()
    Account.objects.filter(pk=account.pk).update(
        **named(ERASED_ACCOUNT),
        username=None,
        password=account.password,
        is_staff=False,
        is_superuser=False,
        last_login=None,
        deleted_at=timezone.now(),
    )
