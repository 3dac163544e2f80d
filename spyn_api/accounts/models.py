import hashlib
import secrets
import unicodedata
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import Any

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from spyn_api.accounts.usernames import fold_username, stored_username, validate_username
from spyn_api.db.folding import FoldedName, bar_keys
from spyn_api.db.transaction import write_transaction
from spyn_api.refusal import Refusal

FOR_GOOD = datetime(9999, 1, 1, tzinfo=UTC)
MAX_USERNAME_LENGTH = 150
MAX_TOKENS = 100  # of each kind: full, and with scopes
SCOPED_TOKEN_LASTS = timedelta(days=90)  # unused
REF_PATTERN = "^[A-Za-z0-9_.:@-]{1,200}$"


class AccountManager(BaseUserManager["Account"]):
    def get_by_natural_key(self, username: str | None) -> "Account":
        if (account := self.with_username(username or "")) is None:
            raise self.model.DoesNotExist
        return account

    def with_username(self, typed: str) -> "Account | None":
        """The exact spelling wins, since 0.1 let in usernames that now fold alike."""
        exact = Account.normalize_username(typed)
        found = self.filter(Q(username=exact) | Q(folded_username=fold_username(typed)))
        return min(found, key=lambda account: account.username != exact, default=None)

    def apps(self) -> "models.QuerySet[Account]":
        return self.filter(app=models.F("pk"))

    def create_guest(self, name: str) -> "Account":
        account = self.model(name=name, seen_at=timezone.now())
        account.set_unusable_password()
        account.save()
        return account

    def create_superuser(self, username: str, password: str | None) -> "Account":
        account = self.model(name=username, is_staff=True, is_superuser=True)
        account.username = stored_username(username)
        account.folded_username = fold_username(username)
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
        validators=[validate_username],
    )
    # Null too for the younger of two accounts from 0.1 whose usernames fold alike.
    folded_username = models.TextField(unique=True, null=True)  # noqa: DJ001
    is_staff = models.BooleanField(default=False)
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    banned_until = models.DateTimeField(null=True)  # by a moderator
    app_banned_until = models.DateTimeField(null=True)  # by the app that it belongs to
    session_epoch = models.IntegerField(db_default=0)  # raised to end its sessions in the admin
    deleted_at = models.DateTimeField(null=True)
    seen_at = models.DateTimeField(null=True)  # about its last request: see `usage`
    public = models.BooleanField(db_default=False)  # whether anyone may read its profile
    # The account of the app that this one belongs to. An app's own account points at itself.
    app = models.ForeignKey("self", models.PROTECT, null=True, related_name="users")
    ref = models.CharField(max_length=200, null=True)  # noqa: DJ001 (the app's own id for a user)
    suspended_at = models.DateTimeField(null=True)  # for an app; it stops its users too

    objects = AccountManager()

    USERNAME_FIELD = "username"

    class Meta:
        verbose_name = _("account")
        verbose_name_plural = _("accounts")
        constraints = [
            models.UniqueConstraint(
                name="account_ref", fields=["app", "ref"], condition=Q(ref__isnull=False)
            )
        ]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        """A password changed in the admin or by `changepassword` signs every device out."""
        # Django keeps `_password` from `set_password` until the save, but not for a mere rehash.
        if self._state.adding or getattr(self, "_password", None) is None:
            super().save(*args, **kwargs)
            return
        with write_transaction():
            super().save(*args, **kwargs)
            self.revoke_tokens()

    def get_session_auth_hash(self) -> str:
        return f"{super().get_session_auth_hash()}{self.session_epoch or ''}"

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
        """By a moderator. `is_active` takes the app's ban in as well."""
        return in_force(self.banned_until)

    @property
    def is_banned_by_app(self) -> bool:
        return in_force(self.app_banned_until)

    @property
    def is_app(self) -> bool:
        return self.app_id == self.pk

    @property
    def is_active(self) -> bool:  # type: ignore[override]
        return not (self.deleted_at or self.is_banned or self.is_banned_by_app)

    def check_standing(self) -> None:
        if self.deleted_at:
            raise invalid_token()
        check_not_banned(self.banned_until, self.app_banned_until)

    def issue_token(
        self, label: str = "", client: str | None = None, scopes: str | None = None
    ) -> str:
        """Returns the secret, which is stored only as its digest."""
        secret = f"spyn_{secrets.token_urlsafe(32)}"
        self.tokens.create(
            digest=digest_of(secret),
            label=label,
            client=client,
            scopes=scopes,
            last_used_on=timezone.localdate(),
        )
        return secret

    def revoke_tokens(self, *, but: int | None = None) -> None:
        self.tokens.exclude(pk=but or 0).delete()
        self.links.all().delete()


class Token(models.Model):
    """A bearer token. Those of an app's own account are its keys."""

    account = models.ForeignKey(Account, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    label = models.CharField(max_length=200, db_default="")
    # Both are null for a full token. The scopes have spaces between them, and include `read`.
    client = models.CharField(max_length=255, null=True)  # noqa: DJ001
    scopes = models.CharField(max_length=100, null=True)  # noqa: DJ001
    last_used_on = models.DateField(null=True)
    created_at = models.DateTimeField(default=timezone.now)


class Link(models.Model):
    """A secret that gives another device a token of the account, once."""

    digest = models.CharField(max_length=64, primary_key=True)
    account = models.ForeignKey(Account, models.CASCADE, related_name="links")
    token_id = models.BigIntegerField()  # that asked for it, and must still exist when it is used
    expires_at = models.DateTimeField(db_index=True)


class BarredName(models.Model):
    """A name that a moderator took from this account, which it can't give to anything again."""

    pk = models.CompositePrimaryKey("account", "folded_name")
    account = models.ForeignKey(Account, models.CASCADE, related_name="+", db_index=False)
    folded_name = models.TextField()

    class Meta:
        db_table = "games_barredname"  # as released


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


class RateCounter(models.Model):
    """How often someone has done something since their window opened."""

    key = models.CharField(max_length=64, primary_key=True)  # a digest of what, and who
    count = models.PositiveIntegerField()
    ends_at = models.BigIntegerField(db_index=True)  # Unix time


def digest_of(secret: str) -> str:
    # A fast hash is enough for 256 random bits.
    return hashlib.sha256(secret.encode()).hexdigest()


def check_names(account_id: int | None, names: Iterable[str | None]) -> None:
    """Every name or title that an account chooses comes here. An empty one is no name."""
    barred = {*BarredName.objects.filter(account=account_id).values_list("folded_name", flat=True)}
    if barred and any(barred & bar_keys(name) for name in names if name):
        raise Refusal("name_locked", "A moderator replaced this name. Choose another.")


def as_any_keyboard_types(password: str) -> str:
    return unicodedata.normalize("NFKC", password)


def invalid_token() -> Refusal:
    return Refusal(
        "invalid_token",
        "This token is unknown or revoked. Send Authorization: Bearer <token>, "
        "with a token from POST /api/v1/accounts.",
    )


def in_force(until: datetime | None) -> bool:
    return until is not None and until > timezone.now()


def in_good_standing(path: str = "") -> Q:
    """`Account.is_active` as a filter. From another model, `path` is such as `account__`."""
    now = timezone.now()
    good = Q((f"{path}deleted_at", None))
    for ban in ("banned_until", "app_banned_until"):
        good &= Q((f"{path}{ban}", None)) | Q((f"{path}{ban}__lte", now))
    return good


def check_not_banned(by_moderator: datetime | None, by_app: datetime | None = None) -> None:
    until = max(filter(in_force, (by_moderator, by_app)), default=None)  # type: ignore[type-var]
    if until is None:
        return
    if until != FOR_GOOD:
        raise Refusal(
            "banned",
            "This account is banned until %(until)s. Come back then.",
            until=until.strftime("%Y-%m-%d %H:%M UTC"),
        )
    if until == by_moderator:
        raise Refusal("banned", "This account is banned. Ask whoever runs this server.")
    raise Refusal("banned", "This account is banned. Ask whoever runs the app that it belongs to.")


def check_app_runs(suspended_at: datetime | None, banned_until: datetime | None) -> None:
    """A ban on an app's own account stops the app as a suspension does."""
    if suspended_at or in_force(banned_until):
        raise Refusal("app_suspended", "This app is suspended. Ask whoever runs this server.")
