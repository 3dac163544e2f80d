from typing import Any

from django.contrib.auth.validators import UnicodeUsernameValidator
from rest_framework import serializers

from spyn_api.accounts import models
from spyn_api.http import fields

MAX_PASSWORD_LENGTH = 256


class Username(fields.Text):
    def __init__(self, **kwargs: Any):
        super().__init__(
            min_length=1,
            max_length=models.MAX_USERNAME_LENGTH,
            help_text="Letters, digits and `@.+-_`. Case doesn't matter.",
            **kwargs,
        )

    def to_internal_value(self, data: Any) -> str:
        typed = super().to_internal_value(data)
        if len(typed) > models.MAX_USERNAME_LENGTH:
            self.fail("max_length", max_length=self.max_length)
        return str(models.Account.normalize_username(typed))


def _password(help_text: str, *, required: bool) -> fields.Text:
    return fields.Text(
        min_length=1,
        max_length=MAX_PASSWORD_LENGTH,
        trim_whitespace=False,
        required=required,
        help_text=help_text,
    )


class CreateAccountRequest(fields.Strict):
    name = fields.Name()


class UpdateAccountRequest(fields.Strict):
    """Only what is sent changes. A guest adds `username` and `password` together."""

    name = fields.Name(required=False, help_text="The default name of seats taken from now on.")
    username = Username(required=False, validators=[UnicodeUsernameValidator()])
    password = _password(
        "Eight characters or more; not a common one, all digits or like the username.",
        required=False,
    )
    current_password = _password("Needed to change a username or password.", required=False)


class CreateTokenRequest(fields.Strict):
    username = Username()
    password = _password("The account's password.", required=True)
    label = fields.Name(  # type: ignore[assignment]
        required=False, help_text="To tell this token from the others, such as `Ana's tablet`."
    )


class Account(serializers.Serializer[Any]):
    id = serializers.IntegerField(help_text="Never changes, and is never reused.")
    name = serializers.CharField(help_text="The default name of this account's seats.")
    username = serializers.CharField(allow_null=True, help_text="Null for a guest.")
    created_at = serializers.DateTimeField(help_text="When the account was created.")


class AccountWithToken(serializers.Serializer[Any]):
    account = Account()
    token = serializers.CharField(help_text="Shown this once. Send it as `Authorization: Bearer`.")


class Token(serializers.Serializer[Any]):
    """A token, without its secret."""

    id = serializers.IntegerField(help_text="For `revokeToken`.")
    label = serializers.CharField(help_text="As given to `createToken`, or empty.")  # type: ignore[assignment]
    created_at = serializers.DateTimeField(help_text="When the token was issued.")
    current = serializers.BooleanField(help_text="Whether this request was made with it.")


class TokenPage(serializers.Serializer[Any]):
    results = Token(many=True, help_text="Newest first.")
    next = serializers.URLField(allow_null=True, help_text="Null: one page holds them all.")
