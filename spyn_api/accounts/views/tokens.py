from drf_spectacular.utils import OpenApiParameter, OpenApiResponse
from rest_framework.request import Request
from rest_framework.response import Response

from spyn_api.accounts import credentials, serializers
from spyn_api.accounts.models import MAX_TOKENS, Account, Token
from spyn_api.accounts.views.accounts import TokenGivingView
from spyn_api.db.transaction import write_transaction
from spyn_api.http.schema import ANY_BODY, operation
from spyn_api.http.view import ApiView
from spyn_api.refusal import Refusal


def _wrong_credentials() -> Refusal:
    return Refusal("invalid_credentials", "The username or the password is wrong. Check both.")


class TokensView(TokenGivingView):
    permission_classes = []

    @operation(
        "listTokens",
        "Accounts",
        responses={200: serializers.TokenPage},
        errors=["not_authenticated"],
    )
    def get(self, request: Request) -> Response:
        """List your tokens, without their secrets."""
        tokens = Token.objects.filter(account=self.caller.id).order_by("-id")
        results = [
            {**token, "current": token["id"] == self.caller.token_id}
            for token in tokens.values("id", "label", "created_at")
        ]
        return Response({"results": results, "next": None})

    @operation(
        "createToken",
        "Accounts",
        request=serializers.CreateTokenRequest,
        responses={201: serializers.AccountWithToken},
        errors=["invalid_credentials", *ANY_BODY],
    )
    def post(self, request: Request) -> Response:
        """Sign in on another device, with the username and password set by `updateAccount`.

        An account keeps its 100 newest tokens.
        """
        body = self.body(serializers.CreateTokenRequest)
        found = credentials.account_with(request, body["username"], body["password"])
        if found is None:
            raise _wrong_credentials()
        with write_transaction():
            account = Account.objects.select_for_update(no_key=True).get(pk=found.pk)
            if account.password != found.password:  # changed while it was being checked
                raise _wrong_credentials()
            account.check_standing()
            token = account.issue_token(body.get("label", ""))
            oldest = account.tokens.order_by("-id").values("id")[MAX_TOKENS:]
            Token.objects.filter(id__in=oldest).delete()
        return self.with_token(account, token)


class TokenView(ApiView):
    @operation(
        "revokeToken",
        "Accounts",
        parameters=[OpenApiParameter("id", int, "path", description="From `listTokens`.")],
        responses={204: OpenApiResponse(description="The token no longer works.")},
        errors=["not_found", "not_authenticated", "idempotency_key_reused"],
    )
    def delete(self, request: Request, id: int) -> Response:
        """Revoke one of your tokens. A guest who revokes its only one loses the account."""

        def revoke() -> str:
            removed, _ = Token.objects.filter(account=self.caller.id, id=id).delete()
            if not removed:
                raise Refusal("not_found", "You have no such token. GET /api/v1/tokens lists them.")
            return ""

        self.once(revoke)
        return Response(status=204)
