"""From a request's `Authorization` and `Spyn-User` to its `Actor`, in one query."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django.utils import timezone
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from spyn_api.accounts import usage
from spyn_api.accounts.actor import Actor
from spyn_api.accounts.models import (
    REF_PATTERN,
    SCOPED_TOKEN_LASTS,
    check_app_runs,
    check_not_banned,
    digest_of,
    invalid_token,
)
from spyn_api.db import batch, sql
from spyn_api.refusal import Refusal

# Every request runs one of these, and building it with the ORM would cost more than running it.
_COLUMNS = """
    SELECT a.id, a.name, t.id, t.account_id, app.id, t.scopes, t.last_used_on,
        a.seen_at, a.banned_until, a.app_banned_until, app.suspended_at, app.banned_until,
        t.digest
    FROM accounts_token t
"""
_OWNERS = f"""{_COLUMNS}
    JOIN accounts_account a ON a.id = t.account_id
    LEFT JOIN accounts_account app ON app.id = a.app_id WHERE t.digest
"""
_OWNER = f"{_OWNERS} = %s"
_APP_USER = f"""{_COLUMNS}
    LEFT JOIN accounts_account app ON app.id = t.account_id AND app.app_id = app.id
    LEFT JOIN accounts_account a ON a.app_id = app.id AND a.ref = %s WHERE t.digest = %s
"""


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Any, None] | None:
        header, ref = request.META.get("HTTP_AUTHORIZATION"), request.META.get("HTTP_SPYN_USER")
        if header is not None:
            return _actor(batch.fetch(_token_query(request.META)), ref), None
        if ref is not None:
            raise key_needed()
        return None


def read_with_tokens(
    shared: batch.Batch, environs: Iterable[Mapping[str, Any]], queries: Sequence[sql.Query]
) -> list[list[Any]]:
    """The queries' rows. The same trip puts the requests' tokens at hand, most by one query."""
    own = [*map(_token_query, environs)]
    digests = [values[0] for text, values in own if text == _OWNER]
    is_wanted, values = sql.among(digests, "text")
    of_users = [query for query in own if query[0] == _APP_USER]
    *found, owners = shared.read([*queries, *of_users, (f"{_OWNERS} {is_wanted}", values)])
    rows = {row[-1]: [row] for row in owners}
    shared.keep(((_OWNER, [digest]), rows.get(digest, [])) for digest in digests)
    return found[: len(queries)]


def _token_query(environ: Mapping[str, Any]) -> sql.Query:
    scheme, _, secret = environ.get("HTTP_AUTHORIZATION", "").strip().partition(" ")
    digest = digest_of(secret.strip()) if scheme.lower() == "bearer" else "none"
    if (ref := environ.get("HTTP_SPYN_USER")) is None:
        return _OWNER, [digest]
    return _APP_USER, [ref if is_ref(ref) else None, digest]


def _actor(rows: list[Any], ref: str | None) -> Actor:
    if not rows:
        raise invalid_token()
    account_id, name, token_id, owner_id, app_id, scopes, last_used_on, *times, _ = rows[0]
    if scopes and last_used_on < timezone.now().date() - SCOPED_TOKEN_LASTS:
        raise invalid_token()
    seen_at, banned_until, app_banned_until, *app_standing = map(sql.as_time, times)
    by_key = owner_id == app_id
    if ref is not None and not by_key:
        raise key_needed()
    check_app_runs(*app_standing)
    if account_id is None:
        raise user_not_found()
    check_not_banned(banned_until, app_banned_until)
    allowed = frozenset(scopes.split()) if scopes else None
    actor = Actor(account_id, name, token_id, app_id, by_key=by_key, scopes=allowed)
    usage.note_request(actor, seen_at, last_used_on)
    return actor


def is_ref(text: str) -> bool:
    return bool(re.fullmatch(REF_PATTERN, text))


def key_needed() -> Refusal:
    return Refusal("key_needed", "Only an app can send Spyn-User. Send it with the app's key.")


def user_not_found() -> Refusal:
    return Refusal(
        "user_not_found", "This app has no such user. PUT /api/v1/app/users/{ref} makes one."
    )


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "bearer"

    def get_security_definition(self, auto_schema: object) -> dict[str, str]:
        description = (
            "A token from `createAccount`, an app's key, or a token with scopes from OAuth 2: see "
            "`/.well-known/oauth-authorization-server`. Each operation's `x-scope` names the scope "
            "that it needs; `full` means that no scope allows it."
        )
        return {"type": "http", "scheme": "bearer", "description": description}
