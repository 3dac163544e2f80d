"""Authlib's two grants, on our `Grant`. The token endpoint calls them in a transaction."""

from datetime import timedelta
from typing import Any

from authlib.oauth2 import rfc6749, rfc7636, rfc8628
from django.utils import timezone

from spyn_api.accounts.models import Account, Token, digest_of
from spyn_api.oauth.clients import Client
from spyn_api.oauth.models import CODE_LASTS, Grant

POLL_SECONDS = 5


def _locked(code: str, *, of_a_device: bool) -> Any:
    grants = Grant.objects.select_for_update()
    return grants.filter(pk=digest_of(code), user_code__isnull=not of_a_device)


def _consenting(grant: Grant) -> Account:
    account = Account.objects.select_for_update(no_key=True).get(pk=grant.account_id or 0)
    if not grant.still_stands(account):
        raise rfc6749.InvalidGrantError("The consent has been withdrawn.")
    return account


class S256Only(rfc7636.CodeChallenge):
    SUPPORTED_CODE_CHALLENGE_METHOD = ["S256"]


class CodeGrant(rfc6749.AuthorizationCodeGrant[Client, Any, Any]):
    TOKEN_ENDPOINT_AUTH_METHODS = ["none"]

    def save_authorization_code(self, code: str, request: Any) -> None:
        grant = Grant(
            digest=digest_of(code),
            client_id=request.client.client_id,
            scope=request.scope,
            redirect_uri=request.payload.redirect_uri,
            code_challenge=request.payload.data["code_challenge"],
        )
        grant.approve(request.user)
        grant.save(force_insert=True)

    def query_authorization_code(self, code: str, client: Client) -> Any:
        unused = _locked(code, of_a_device=False).filter(issued_token=None)
        return unused.filter(client_id=client.client_id, expires_at__gt=timezone.now()).first()

    def authenticate_user(self, authorization_code: Grant) -> Account:
        return _consenting(authorization_code)

    def delete_authorization_code(self, authorization_code: Grant) -> None:
        """It stays, marked with its token, in case it is sent again."""
        authorization_code.save()

    def revoke_authorization_code_tokens(self, code: str, client: Client) -> None:
        for grant in _locked(code, of_a_device=False):
            Token.objects.filter(pk=grant.issued_token or 0).delete()


class DeviceGrant(rfc8628.DeviceCodeGrant[Client, Any, Any]):
    TOKEN_ENDPOINT_AUTH_METHODS = ["none"]

    def query_device_credential(self, device_code: str) -> Any:
        return _locked(device_code, of_a_device=True).first()

    def query_user_grant(self, user_code: str) -> tuple[Account | None, bool] | None:
        grant = Grant.objects.get(user_code=user_code)
        if grant.denied:
            return None, False
        return (_consenting(grant), True) if grant.account_id else None

    def should_slow_down(self, credential: Grant) -> bool:
        now, slack = timezone.now(), 1
        if credential.polled_at and now - credential.polled_at < timedelta(
            seconds=POLL_SECONDS - slack
        ):
            return True
        credential.polled_at = now
        credential.save()
        return False

    def delete_device_credential(self, credential: Grant) -> None:
        credential.delete()


def plain_user_code(typed: str) -> str:
    """Case, spaces and dashes don't matter."""
    return "".join(filter(str.isalnum, typed)).upper()


class DeviceEndpoint(rfc8628.DeviceAuthorizationEndpoint[Client, Any]):
    CLIENT_AUTH_METHODS = ["none"]
    EXPIRES_IN, INTERVAL = int(CODE_LASTS.total_seconds()), POLL_SECONDS
    server: Any

    def get_verification_uri(self) -> str:
        return f"{self.server.issuer}/device"

    def generate_user_code(self) -> str:
        while Grant.objects.filter(user_code=plain_user_code(code := super().generate_user_code())):
            pass
        return code

    def save_device_credential(self, client_id: str, scope: Any, data: dict[str, Any]) -> None:
        Grant.objects.create(
            digest=digest_of(data["device_code"]),
            user_code=plain_user_code(data["user_code"]),
            client_id=client_id,
            scope=scope,
        )
