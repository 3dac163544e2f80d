"""Usernames and passwords: checking them, and setting them."""

from django.contrib.auth.password_validation import validate_password
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils.translation import gettext
from rest_framework.serializers import ValidationError

from spyn_api.accounts.models import Account
from spyn_api.accounts.usernames import fold_username, stored_username
from spyn_api.http import throttles
from spyn_api.refusal import Refusal


def account_with(request: HttpRequest, username: str, password: str) -> Account | None:
    """Each password sent to the API comes here, and so counts towards the limits on guessing."""
    folded = fold_username(username)  # or each spelling would have guesses of its own
    throttles.admit_login(request, folded)
    account = Account.objects.with_username(username)
    if account is None:
        Account().set_password(password)  # takes as long as a wrong password would
    elif account.check_password(password):
        return account
    throttles.count_wrong_password(request, folded)
    return None


def check_owner(request: HttpRequest, username: str, current_password: str | None) -> None:
    """A borrowed phone must not be enough to take an account over."""
    if not (current_password and account_with(request, username, current_password)):
        message = gettext("Send the password that the account has now.")
        raise ValidationError({"current_password": [message]})


def hashed(username: str, password: str) -> str:
    """Raises Django's ValidationError. Slow on purpose, so call it outside a transaction."""
    draft = Account(username=username)
    validate_password(password, draft)
    draft.set_password(password)
    return draft.password


def take_username(account: Account, username: str) -> None:
    if Account.normalize_username(username) == account.username:
        return  # it stays the account's own, even if an older one folds alike
    try:
        with transaction.atomic():
            Account.objects.filter(pk=account.pk).update(
                username=stored_username(username), folded_username=fold_username(username)
            )
    except IntegrityError:
        raise Refusal(
            "username_taken", "Another account has this username. Choose another.", field="username"
        ) from None
