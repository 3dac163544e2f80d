from datetime import UTC
from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from spyn_api.accounts.actor import Actor
from spyn_api.accounts.models import check_not_banned, digest_of, invalid_token
from spyn_api.db import sql

# Every request runs this, and building it with the ORM would cost more than running it.
_CALLER = """
    SELECT a.id, a.name, t.id, a.app_id, a.banned_until FROM accounts_token t
    JOIN accounts_account a ON a.id = t.account_id WHERE t.digest = %s
"""


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Any, None] | None:
        header = request.META.get("HTTP_AUTHORIZATION")
        if header is None:
            return None
        scheme, _, secret = header.strip().partition(" ")
        (rows,) = sql.run([(_CALLER, [digest_of(secret.strip())])])
        if not rows or scheme.lower() != "bearer":
            raise invalid_token()
        *caller, banned_until = rows[0]
        check_not_banned(banned_until and banned_until.replace(tzinfo=UTC))
        return Actor(*caller), None


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "bearer"

    def get_security_definition(self, auto_schema: object) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer", "description": "From `createAccount`."}
