"""What the routes of accounts and apps answer with."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated

from spyn_api.accounts import models
from spyn_api.http.shapes import NextPage, Timestamp, Url, timestamp


@dataclass
class Account:
    id: Annotated[int, "Never changes, and is never reused."]
    name: Annotated[str, "The default name of this account's seats."]
    username: Annotated[str | None, "Null for a guest."]
    created_at: Annotated[Timestamp, "When the account was created."]
    public: Annotated[bool, "Whether anyone may read its profile."]


@dataclass
class AccountWithToken:
    account: Account
    token: Annotated[str, "Shown this once. Send it as `Authorization: Bearer`."]


@dataclass
class Token:
    """A token, without its secret."""

    id: Annotated[int, "For `revokeToken`."]
    label: Annotated[str, "As given to `createToken`, or empty."]
    created_at: Annotated[Timestamp, "When the token was issued."]
    current: Annotated[bool, "Whether this request was made with it."]
    client: Annotated[str | None, "With scopes: the host that it went to, or a device's own claim."]
    scopes: Annotated[list[str] | None, "What it allows. Null for a full token."]
    last_used_on: Annotated[date | None, "In UTC. Null if no use has been recorded."]


@dataclass
class TokenPage:
    results: Annotated[list[Token], "Newest first."]
    next: Annotated[Url | None, "Null: one page holds them all."]


@dataclass
class SignInLink:
    link: Annotated[str, "A secret, shown this once. Send it to `createToken`."]
    expires_at: Annotated[Timestamp, "When it stops working."]


@dataclass
class AppUser:
    """One of an app's users."""

    id: Annotated[int, "The user's account."]
    ref: Annotated[str, "The app's own id for the user."]
    name: Annotated[str, "The default name of the user's seats."]
    banned: Annotated[bool, "Whether the app's ban is in force."]
    banned_until: Annotated[Timestamp | None, "When the app's ban ends, if it does."]
    banned_by_moderator: Annotated[bool, "A ban that the app can't lift."]


@dataclass
class AppUserPage:
    results: Annotated[list[AppUser], "In the order of their refs."]
    next: NextPage


def account(row: models.Account) -> Account:
    return Account(row.pk, row.name, row.username, timestamp(row.created_at), row.public)


def token(row: models.Token, current_id: int | None) -> Token:
    scopes, current = row.scopes.split() if row.scopes else None, row.pk == current_id
    return Token(
        row.pk, row.label, timestamp(row.created_at), current, row.client, scopes, row.last_used_on
    )


def app_user(row: models.Account) -> AppUser:
    until = row.app_banned_until if row.is_banned_by_app else None
    ends = timestamp(until) if until and until != models.FOR_GOOD else None
    return AppUser(row.pk, row.ref or "", row.name, row.is_banned_by_app, ends, row.is_banned)
