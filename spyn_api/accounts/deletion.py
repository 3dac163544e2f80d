"""Deleting an account: it is shut at once, and then each app erases what it holds."""

from django.utils import timezone

from spyn_api.accounts import aftermath
from spyn_api.accounts.models import Account, digest_of
from spyn_api.db.folding import named
from spyn_api.db.transaction import write_transaction

ERASED_ACCOUNT = "Deleted account"


def delete_account(account_id: int) -> None:
    with write_transaction():
        shut(Account.objects.select_for_update(no_key=True).get(pk=account_id))
    aftermath.follow_up.finish(account_id)


def shut(account: Account) -> None:
    """The caller holds the account's lock, and finishes `aftermath.follow_up` afterwards."""
    if account.deleted_at:
        return
    account.revoke_tokens()
    account.groups.clear()
    account.set_unusable_password()
    Account.objects.filter(pk=account.pk).update(
        **named(ERASED_ACCOUNT),
        username=None,
        folded_username=None,
        password=account.password,
        ref=banned_ref(account.ref) if account.ref and account.is_banned else None,
        public=False,
        is_staff=False,
        is_superuser=False,
        last_login=None,
        seen_at=None,
        deleted_at=timezone.now(),
    )
    aftermath.follow_up.begin(account.pk)


def banned_ref(ref: str) -> str:
    """What a deleted user keeps of its `ref`, so that a moderator's ban outlasts the deletion."""
    return f"#{digest_of(ref)}"  # no ref has a #
