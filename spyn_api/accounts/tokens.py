"""Giving a device a token, directly or through a link."""

import secrets
from datetime import datetime, timedelta

from django.db.models import Q
from django.utils import timezone

from spyn_api.accounts.actor import Actor
from spyn_api.accounts.models import (
    MAX_TOKENS,
    SCOPED_TOKEN_LASTS,
    Account,
    Link,
    Token,
    check_app_runs,
    digest_of,
)
from spyn_api.db.transaction import write_transaction
from spyn_api.refusal import Refusal

LINK_LASTS = timedelta(minutes=10)
_EXPIRED_AT_ONCE = 100


def sign_in(
    account: Account, label: str = "", client: str | None = None, scopes: str | None = None
) -> str:
    """Returns the new token. The caller holds the account's lock."""
    account.check_standing()
    if account.app:
        check_app_runs(account.app.suspended_at, account.app.banned_until)
    token = account.issue_token(label, client, scopes)
    # Each kind is capped apart, so that no frontend pushes out a guest's only full token.
    oldest = (
        account.tokens.filter(scopes__isnull=not scopes).order_by("-id").values("id")[MAX_TOKENS:]
    )
    Token.objects.filter(id__in=oldest).delete()
    return token


def lapsed() -> Q:
    """Tokens with scopes that have gone unused for too long."""
    return Q(scopes__isnull=False, last_used_on__lt=timezone.now().date() - SCOPED_TOKEN_LASTS)


def make_link(actor: Actor) -> tuple[str, datetime]:
    secret, now = secrets.token_urlsafe(32), timezone.now()
    with write_transaction():
        # Only this adds links, so the expired ones need no job of their own.
        expired = Link.objects.select_for_update(skip_locked=True).filter(expires_at__lt=now)
        Link.objects.filter(pk__in=[link.pk for link in expired[:_EXPIRED_AT_ONCE]]).delete()
        link = Link.objects.create(
            digest=digest_of(secret),
            account_id=actor.id,
            token_id=actor.token_id or 0,
            expires_at=now + LINK_LASTS,
        )
    return secret, link.expires_at


def redeem_link(pasted: str, label: str) -> tuple[Account, str]:
    """Takes the secret, or a whole address that ends in it."""
    secret = pasted.rstrip("/").rpartition("/")[2]
    usable = Link.objects.filter(
        pk=digest_of(secret), expires_at__gt=timezone.now(), token_id__in=Token.objects.values("id")
    )
    if link := usable.first():
        with write_transaction():
            account = Account.objects.select_for_update(no_key=True).get(pk=link.account_id)
            if usable.delete()[0]:  # of two devices that race, one deletes it
                return account, sign_in(account, label)
    raise Refusal("invalid_link", "This link is used, expired or unknown. Make a new one.")
