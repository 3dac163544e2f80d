"""The bodies that the routes of accounts and apps take."""

from datetime import datetime
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext
from rest_framework import serializers

from spyn_api.accounts import models
from spyn_api.accounts.usernames import validate_username
from spyn_api.http import fields

MAX_PASSWORD_LENGTH = 256


class Username(fields.Text):
    def __init__(self, **kwargs: Any):
        super().__init__(
            min_length=1,
            max_length=models.MAX_USERNAME_LENGTH,
            help_text="Letters of any script, digits and `@.+-_`. Case doesn't matter.",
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


def _label() -> Any:
    return fields.Name(
        required=False, help_text="To tell this token from the others, such as `Ana's tablet`."
    )


class CreateAccountRequest(fields.Strict):
    name = fields.Name()


class UpdateAccountRequest(fields.Strict):
    """Only what is sent changes. A guest adds `username` and `password` together."""

    name = fields.Name(required=False, help_text="The default name of seats taken from now on.")
    username = Username(required=False, validators=[validate_username])
    password = _password(
        "Eight characters or more; not a common one, all digits or like the username.",
        required=False,
    )
    current_password = _password("Needed to change a username or password.", required=False)
    public = fields.Boolean(required=False, help_text="Whether anyone may read your profile.")


class CreateUserTokenRequest(fields.Strict):
    label = _label()


class CreateTokenRequest(fields.Strict):
    """Either `username` and `password`, or `link`."""

    username = Username(required=False)
    password = _password("The account's password.", required=False)
    label = _label()
    link = fields.Text(
        required=False,
        max_length=1000,
        help_text="From `createLink`: by itself, or as the end of an address.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        missing = [name for name in ("username", "password") if name not in attrs]
        if "link" not in attrs and missing:
            required = self.error_messages["required"]
            raise serializers.ValidationError({name: [required] for name in missing})
        if "link" in attrs and len(missing) < 2:
            message = gettext("Send a link, or a username and a password, but not both.")
            raise serializers.ValidationError({"link": [message]})
        return attrs


class PutUserRequest(fields.Strict):
    name = fields.Name(help_text="The default name of the user's seats.")


class BanUserRequest(fields.Strict):
    until = serializers.DateTimeField(
        required=False, allow_null=True, help_text="When the ban ends. Without it, it doesn't."
    )

    def validate_until(self, until: datetime | None) -> datetime | None:
        if until and until <= timezone.now():
            raise serializers.ValidationError(gettext("Send a time in the future."))
        return until
