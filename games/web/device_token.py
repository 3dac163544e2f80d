"""A cookie from which this device gets its token back, after the browser has cleared its storage.

It holds the token encrypted, so it is no token itself, and only our own origin can use it.
"""

from base64 import urlsafe_b64encode
from typing import Any, NamedTuple

import msgspec
from cryptography.fernet import Fernet, InvalidToken
from django.utils.crypto import salted_hmac
from rest_framework.request import Request
from rest_framework.response import Response

from spyn_api.accounts import integrations, shapes
from spyn_api.accounts.models import Account, digest_of
from spyn_api.http.limits import CHANGES
from spyn_api.http.schema import undescribed
from spyn_api.http.view import ApiView
from spyn_api.refusal import Refusal

COOKIE = "spyn_device"
_LASTS_SECONDS = 400 * 86400  # the most that browsers allow. Each visit renews it.


class _Kept(NamedTuple):
    token: str
    account_id: int
    password: str | None  # a digest of its hash, to tell later that it has changed


def _cipher() -> Fernet:
    return Fernet(urlsafe_b64encode(salted_hmac(COOKIE, "", algorithm="sha256").digest()))


def _password_of(account: Account) -> str | None:
    return digest_of(account.password) if account.has_usable_password() else None


def _is_from_our_own_page(request: Request) -> bool:
    """The browser's word holds whatever a proxy does to `Host`, but plain HTTP doesn't get it."""
    if site := request.headers.get("Sec-Fetch-Site"):
        return site == "same-origin"
    return request.headers.get("Origin") == f"{request.scheme}://{request.get_host()}"


class DeviceTokenView(ApiView):
    """It belongs to the reference client, and is no part of the API."""

    scope = "full"
    permission_classes = []

    def check_permissions(self, request: Any) -> None:
        super().check_permissions(request)
        self.headers["Cache-Control"] = "no-store"
        if not _is_from_our_own_page(request):
            raise Refusal("bad_request", "Only this server's own page can send this.")

    @undescribed(CHANGES)
    def put(self, request: Request) -> Response:
        """Keeps the request's token in the cookie."""
        integrations.check_is_user(self.caller)
        account, response = Account.objects.get(pk=self.caller.id), Response(status=204)
        kept = _Kept(
            request.headers["Authorization"].split()[-1], account.pk, _password_of(account)
        )
        response.set_cookie(
            COOKIE,
            _cipher().encrypt(msgspec.json.encode(kept)).decode(),
            max_age=_LASTS_SECONDS,
            path=request.path,
            secure=request.is_secure() or request.headers.get("Origin", "").startswith("https:"),
            httponly=True,
            samesite="Strict",
        )
        return response

    @undescribed(CHANGES)
    def post(self, request: Request) -> Response:
        """Gives `{account, token}`, or once `{ended}` with why the token stopped, or `{}`."""
        try:
            sealed = request.COOKIES.get(COOKIE, "").encode()
            kept = msgspec.json.decode(_cipher().decrypt(sealed), type=_Kept)
        except InvalidToken:
            return Response({})
        account = Account.objects.filter(pk=kept.account_id, deleted_at=None).first()
        if account and account.tokens.filter(digest=digest_of(kept.token)).exists():
            return Response(shapes.AccountWithToken(shapes.account(account), kept.token))
        response = Response({"ended": _why_it_ended(kept, account)})
        response.delete_cookie(COOKIE, request.path)
        return response


def _why_it_ended(kept: _Kept, account: Account | None) -> str:
    if account is None:
        return "deleted"
    return "removed" if kept.password in (None, _password_of(account)) else "password"
