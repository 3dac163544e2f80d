import hashlib
import secrets
import unicodedata
from datetime import UTC, datetime
from typing import Any

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from spyn_api.db.folding import FoldedName
from spyn_api.refusal import Refusal

FOR_GOOD = datetime(9999, 1, 1, tzinfo=UTC)
MAX_USERNAME_LENGTH = 150
MAX_TOKENS = 100


class AccountManager(BaseUserManager["Account"]):
    def get_by_natural_key(self, username: str | None) -> "Account":
        return self.get(username=Account.normalize_username(username or ""))

    def create_guest(self, name: str) -> "Account":
        account = self.model(name=name)
        account.set_unusable_password()
        account.save()
        return account

    def create_superuser(self, username: str, password: str | None) -> "Account":
        account = self.model(name=username, is_staff=True, is_superuser=True)
        account.username = Account.normalize_username(username)
        account.set_password(password)
        account.save()
        return account


class Account(AbstractBaseUser, PermissionsMixin):
    """A guest has only a name. A username and password let it sign in on another device.

    A deleted account stays as an empty row, which reports and the audit log still point to.
    """

    name = models.CharField(_("name"), max_length=200)
    folded_name = FoldedName(db_default="")
    username = models.CharField(  # noqa: DJ001 (unique, and guests have none)
        _("username"),
        max_length=MAX_USERNAME_LENGTH,
        unique=True,
        null=True,
        validators=[UnicodeUsernameValidator()],
    )
    is_staff = models.BooleanField(default=False)
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    banned_until = models.DateTimeField(null=True)
    deleted_at = models.DateTimeField(null=True)
    public = models.BooleanField(db_default=False)  # whether anyone may read its profile
    # The account of the app that this one belongs to. An app's own account points at itself.
    app = models.ForeignKey("self", models.PROTECT, null=True, related_name="users")
    ref = models.CharField(max_length=200, null=True)  # noqa: DJ001 (the app's own id for a user)

    objects = AccountManager()

    USERNAME_FIELD = "username"

    class Meta:
        verbose_name = _("account")
        verbose_name_plural = _("accounts")

    def __str__(self) -> str:
        return self.name

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        """Phones capitalise the first letter and add a space, so neither counts."""
        return username and unicodedata.normalize("NFKC", username.strip()).lower()

    def set_password(self, raw_password: str | None) -> None:
        super().set_password(raw_password and as_any_keyboard_types(raw_password))

    def check_password(self, raw_password: str) -> bool:
        return super().check_password(as_any_keyboard_types(raw_password))

    @property
    def is_banned(self) -> bool:
        return self.banned_until is not None and self.banned_until > timezone.now()

    @property
    def is_active(self) -> bool:  # type: ignore[override]
        return self.deleted_at is None and not self.is_banned

    def check_standing(self) -> None:
        if self.deleted_at:
            raise invalid_token()
        check_not_banned(self.banned_until)

    def issue_token(self, label: str = "") -> str:
        """Returns the secret, which is stored only as its digest."""
        secret = f"spyn_{secrets.token_urlsafe(32)}"
        Token.objects.create(account=self, digest=digest_of(secret), label=label)
        return secret


class Token(models.Model):
    account = models.ForeignKey(Account, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    label = models.CharField(max_length=200, db_default="")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Token {self.pk}"


class IdempotencyKey(models.Model):
    pk = models.CompositePrimaryKey("account", "key")
    account = models.ForeignKey(Account, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=255)
    fingerprint = models.CharField(max_length=64)
    created_at = models.DateTimeField(db_index=True)
    answer = models.TextField()  # with no names or secrets in it
    subject = models.UUIDField(null=True)  # what a repeat is read from, which must be kept for it

    class Meta:
        db_table = "games_idempotencykey"  # as released

    def __str__(self) -> str:
        return self.key


class RateCounter(models.Model):
    """How often someone has done something since their window opened."""

    key = models.CharField(max_length=64, primary_key=True)  # a digest of what, and who
    count = models.PositiveIntegerField()
    ends_at = models.BigIntegerField(db_index=True)  # Unix time

    def __str__(self) -> str:
        return self.key


def digest_of(secret: str) -> str:
    # A fast hash is enough for 256 random bits.
    return hashlib.sha256(secret.encode()).hexdigest()


def as_any_keyboard_types(password: str) -> str:
    return unicodedata.normalize("NFKC", password)


def invalid_token() -> Refusal:
    return Refusal(
        "invalid_token",
        "This token is unknown or revoked. Send Authorization: Bearer <token>, "
        "with a token from POST /api/v1/accounts.",
    )


def check_not_banned(until: datetime | None) -> None:
    if until == FOR_GOOD:
        raise Refusal("banned", "This account is banned. Ask whoever runs this server.")
    if until and until > timezone.now():
        raise Refusal(
            "banned",
            "This account is banned until %(until)s. Come back then.",
            until=until.strftime("%Y-%m-%d %H:%M UTC"),
        )
