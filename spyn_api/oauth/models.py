from datetime import datetime, timedelta

from django.db import models
from django.utils import timezone

from spyn_api.accounts.actor import Actor
from spyn_api.accounts.models import Account, Token

CODE_LASTS = timedelta(minutes=10)


def _in_ten_minutes() -> datetime:
    return timezone.now() + CODE_LASTS


class Grant(models.Model):
    """An authorization code or a device's code, which is exchanged for one token."""

    digest = models.CharField(max_length=64, primary_key=True)
    client_id = models.CharField(max_length=255)
    scope = models.CharField(max_length=100)
    expires_at = models.DateTimeField(default=_in_ten_minutes, db_index=True)

    # For an authorization code:
    redirect_uri = models.TextField(blank=True)
    code_challenge = models.CharField(max_length=128, blank=True)
    code_challenge_method = "S256"
    # For a device:
    user_code = models.CharField(max_length=8, null=True, unique=True)  # noqa: DJ001
    polled_at = models.DateTimeField(null=True)
    denied = models.BooleanField(default=False)

    # Who consented, with which token, and under which password: see `still_stands`.
    account = models.ForeignKey(Account, models.CASCADE, null=True, related_name="+")
    approved_with = models.BigIntegerField(null=True)
    account_hash = models.CharField(max_length=100, blank=True)
    issued_token = models.BigIntegerField(null=True)

    def approve(self, actor: Actor) -> None:
        self.account = Account.objects.get(pk=actor.id)
        self.approved_with = actor.token_id
        self.account_hash = self.account.get_session_auth_hash()

    def still_stands(self, account: Account) -> bool:
        """A consent goes with its token, and with a new password, a ban or a deletion."""
        token = Token.objects.filter(pk=self.approved_with or 0)
        return self.account_hash == account.get_session_auth_hash() and token.exists()

    # What Authlib asks of a code:

    def get_client_id(self) -> str:
        return self.client_id

    def get_redirect_uri(self) -> str:
        return self.redirect_uri

    def get_scope(self) -> str:
        return self.scope

    def get_user_code(self) -> str | None:
        return self.user_code

    def is_expired(self) -> bool:
        return self.expires_at <= timezone.now()
