from dataclasses import replace

from drf_spectacular.utils import OpenApiParameter, OpenApiResponse
from rest_framework.request import Request
from rest_framework.response import Response

from spyn_api.accounts import credentials, integrations, serializers, shapes, tokens
from spyn_api.accounts.models import Account, Token
from spyn_api.accounts.views.accounts import TokenGivingView
from spyn_api.db.transaction import write_transaction
from spyn_api.http import fields
from spyn_api.http.limits import CHANGES, READS, Limit
from spyn_api.http.schema import ANY_BODY, operation
from spyn_api.http.shapes import timestamp
from spyn_api.http.view import ApiView
from spyn_api.refusal import Refusal


def _wrong_credentials() -> Refusal:
    return Refusal("invalid_credentials", "The username or the password is wrong. Check both.")


class TokensView(TokenGivingView):
    permission_classes = []

    @operation(
        "listTokens",
        "Accounts",
        limit=READS,
        responses={200: shapes.TokenPage},
        errors=["not_authenticated"],
    )
    def get(self, request: Request) -> Response:
        """List your tokens, without their secrets: your devices, and connected frontends."""
        own = Token.objects.filter(account=self.caller.id).exclude(tokens.lapsed()).order_by("-id")
        results = [shapes.token(token, self.caller.token_id) for token in own]
        return Response(shapes.TokenPage(results, None))

    @operation(
        "createToken",
        "Accounts",
        limit=replace(CHANGES, heavy=True),
        request=serializers.CreateTokenRequest,
        responses={201: shapes.AccountWithToken},
        errors=["invalid_credentials", "invalid_link", *ANY_BODY],
    )
    def post(self, request: Request) -> Response:
        """Sign in on another device, with a username and password or with a link.

        `updateAccount` sets the first two, and `createLink` makes a link. An account keeps its 100
        newest tokens.
        """
        body = self.body(serializers.CreateTokenRequest)
        label = body.get("label", "")
        if "link" in body:
            return self.with_token(*tokens.redeem_link(body["link"], label))
        found = credentials.account_with(request, body["username"], body["password"])
        if found is None:
            raise _wrong_credentials()
        with write_transaction():
            account = Account.objects.select_for_update(no_key=True).get(pk=found.pk)
            if account.password != found.password:  # changed while it was being checked
                raise _wrong_credentials()
            token = tokens.sign_in(account, label)
        return self.with_token(account, token)


class LinksView(TokenGivingView):
    @operation(
        "createLink",
        "Accounts",
        limit=Limit("links", shared=True),
        responses={201: shapes.SignInLink},
        errors=["not_authenticated", "user_needed", *ANY_BODY],
    )
    def post(self, request: Request) -> Response:
        """Make a link that signs one more device in, to show as a QR code for example.

        The other device sends it to `createToken`. It works once, within ten minutes, and only
        while the token that asked for it does.
        """
        integrations.check_is_user(self.caller)
        self.body(fields.Strict)
        secret, expires_at = tokens.make_link(self.caller)
        return self.with_secret(shapes.SignInLink(secret, timestamp(expires_at)))


class TokenView(ApiView):
    scope = "full"

    @operation(
        "revokeToken",
        "Accounts",
        limit=CHANGES,
        parameters=[OpenApiParameter("id", int, "path", description="From `listTokens`.")],
        responses={204: OpenApiResponse(description="The token no longer works.")},
        errors=["not_found", "not_authenticated", "user_needed", "idempotency_key_reused"],
    )
    def delete(self, request: Request, id: int) -> Response:
        """Revoke one of your tokens. A guest who revokes its only one loses the account."""
        integrations.check_is_user(self.caller)

        def revoke() -> str:
            removed, _ = Token.objects.filter(account=self.caller.id, id=id).delete()
            if not removed:
                raise Refusal("not_found", "You have no such token. GET /api/v1/tokens lists them.")
            return ""

        self.once(revoke)
        return Response(status=204)
