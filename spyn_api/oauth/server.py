"""Authlib's authorization server, with our tokens, bans and names."""

from collections.abc import Mapping
from typing import Any

from authlib.oauth2 import rfc6749, rfc9207
from authlib.oauth2.rfc6749.requests import BasicOAuth2Payload
from django.http import HttpRequest
from rest_framework.response import Response
from rest_framework.serializers import ValidationError

from spyn_api.accounts import tokens
from spyn_api.accounts.models import Token, digest_of
from spyn_api.http import fields
from spyn_api.oauth import clients, grants
from spyn_api.oauth.clients import Client
from spyn_api.refusal import Refusal


class _Request(rfc6749.OAuth2Request[Client, Any]):
    def __init__(self, parameters: Mapping[str, str]):
        # Authlib only checks this address for TLS, which `SPYN_HTTPS` sees to for every route.
        super().__init__("POST", "https://spyn")
        self.payload = BasicOAuth2Payload(parameters)

    @property
    def form(self) -> Mapping[str, str]:
        return self.payload.data


class _Issuer(rfc9207.IssuerParameter):
    def __init__(self, issuer: str):
        self.issuer = issuer

    def get_issuer(self) -> str:
        return self.issuer


def issuer_of(request: HttpRequest) -> str:
    return request.build_absolute_uri("/").removesuffix("/")


class Server(rfc6749.AuthorizationServer[Client, Any, Response]):
    """One for each request. Its methods take that request's parameters, as a dict."""

    defer_anonymous_errors = False

    def __init__(self, request: HttpRequest):
        super().__init__(clients.SCOPES)
        self.issuer = issuer_of(request)
        self.register_grant(grants.CodeGrant, [grants.S256Only()])
        self.register_grant(grants.DeviceGrant)
        self.register_endpoint(grants.DeviceEndpoint)
        self.register_extension(_Issuer(self.issuer))

    def create_oauth2_request(self, request: Any) -> _Request:
        return request if isinstance(request, _Request) else _Request(request)

    def query_client(self, client_id: str) -> Client | None:
        """A device's id is shown to the player, so it is held to the rules for a name."""
        try:
            return Client(fields.Name(max_length=clients.MAX_CLIENT_ID).run_validation(client_id))
        except ValidationError:
            return None

    def generate_token(self, *args: Any, **kwargs: Any) -> dict[str, Any]:
        request = kwargs["request"]
        grant = request.authorization_code or request.credential
        name = clients.name_in(grant.redirect_uri) if grant.redirect_uri else grant.client_id
        scopes = " ".join(clients.with_read(grant.scope))
        try:
            secret = tokens.sign_in(request.user, client=name, scopes=scopes)
        except Refusal as refusal:
            raise rfc6749.InvalidGrantError(f"The account can't sign in: {refusal.code}.") from None
        grant.issued_token = Token.objects.get(digest=digest_of(secret)).pk
        return {"access_token": secret, "token_type": "Bearer", "scope": grant.scope}

    def save_token(self, token: dict[str, Any], request: Any) -> None:
        """`generate_token` has stored its digest."""

    def send_signal(self, name: str, *args: Any, **kwargs: Any) -> None:
        pass

    def handle_response(self, status: int | None, body: Any, headers: list[Any]) -> Response:
        return Response(body, status, headers=dict(headers))
