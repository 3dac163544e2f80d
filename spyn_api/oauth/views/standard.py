"""What OAuth libraries call. The RFCs fix its forms and errors, so the schema leaves it out."""

from authlib.oauth2 import OAuth2Error, rfc6749, rfc8628
from authlib.oauth2.rfc6749.util import extract_basic_authorization
from django.http import HttpRequest, JsonResponse, QueryDict
from django.views.decorators.http import require_safe
from rest_framework.request import Request
from rest_framework.response import Response

from spyn_api.accounts.models import Token, digest_of
from spyn_api.db.transaction import write_transaction
from spyn_api.http.limits import CHANGES, Limit
from spyn_api.http.schema import undescribed
from spyn_api.http.view import ApiView
from spyn_api.oauth.clients import SCOPES
from spyn_api.oauth.grants import DeviceEndpoint
from spyn_api.oauth.server import Server, issuer_of

_ANY_ORIGIN = {"Access-Control-Allow-Origin": "*"}


@require_safe
def metadata(request: HttpRequest) -> JsonResponse:
    """RFC 8414."""
    issuer = issuer_of(request)
    document = {
        "issuer": issuer,
        "authorization_endpoint": f"{issuer}/authorize",
        "token_endpoint": f"{issuer}/api/v1/oauth/token",
        "device_authorization_endpoint": f"{issuer}/api/v1/oauth/device",
        "revocation_endpoint": f"{issuer}/api/v1/oauth/revoke",
        "service_documentation": f"{issuer}/api/v1/docs",
        "scopes_supported": SCOPES,
        "response_types_supported": ["code"],
        "response_modes_supported": ["query"],
        "grant_types_supported": ["authorization_code", rfc8628.DEVICE_CODE_GRANT_TYPE],
        "code_challenge_methods_supported": ["S256"],
        "token_endpoint_auth_methods_supported": ["none"],
        "revocation_endpoint_auth_methods_supported": ["none"],
        "authorization_response_iss_parameter_supported": True,
    }
    return JsonResponse(document, headers=_ANY_ORIGIN)


class _FormView(ApiView):
    scope = "read"
    authentication_classes = []
    permission_classes = []

    @property
    def default_response_headers(self) -> dict[str, str]:
        return _ANY_ORIGIN | {"Cache-Control": "no-store"}

    def form(self) -> dict[str, str]:
        sent = QueryDict(self.raw_body)
        if any(len(values) > 1 for _, values in sent.lists()):
            raise rfc6749.InvalidRequestError("Send each parameter once.")
        if self.raw_body.lstrip().startswith(b"{"):
            raise rfc6749.InvalidRequestError("Send a form-encoded body, not JSON.")
        # Some libraries put even a public client's id in the header.
        client_id, _ = extract_basic_authorization(self.request.headers)
        return {"client_id": client_id or ""} | {name: str(sent[name]) for name in sent}

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, OAuth2Error):
            return Response(dict(exc.get_body()), exc.status_code)
        return super().handle_exception(exc)


class TokenView(_FormView):
    @undescribed(CHANGES)
    def post(self, request: Request) -> Response:
        form = self.form()
        with write_transaction():  # it commits with an error too, which may have revoked a token
            return Server(request).create_token_response(form)


class DeviceView(_FormView):
    @undescribed(Limit(by_address="device_codes_by_address", shared=True))
    def post(self, request: Request) -> Response:
        form = self.form()
        with write_transaction():
            return Server(request).create_endpoint_response(DeviceEndpoint.ENDPOINT_NAME, form)


class RevokeView(_FormView):
    @undescribed(CHANGES)
    def post(self, request: Request) -> Response:
        """RFC 7009. With no client secrets, having the token is the only proof there is."""
        if not (secret := self.form().get("token")):
            raise rfc6749.InvalidRequestError("Missing 'token' in request.")
        if token := Token.objects.filter(digest=digest_of(secret)).first():
            if not token.scopes:
                raise rfc6749.errors.UnsupportedTokenTypeError(
                    "DELETE /tokens/{id} revokes a full token."
                )
            with write_transaction():
                token.delete()
        return Response({})
