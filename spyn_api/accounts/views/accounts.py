from django.contrib.auth.hashers import check_password
from django.core import exceptions
from django.utils import timezone
from django.utils.translation import gettext
from drf_spectacular.utils import OpenApiResponse
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import ValidationError

from spyn_api.accounts import credentials, serializers
from spyn_api.accounts.deletion import delete_account
from spyn_api.accounts.hooks import check_names
from spyn_api.accounts.models import Account, IdempotencyKey, as_any_keyboard_types
from spyn_api.db.folding import named
from spyn_api.db.transaction import write_transaction
from spyn_api.http import idempotency
from spyn_api.http.limits import Limit
from spyn_api.http.schema import ANY_BODY, ANY_CHANGE, operation
from spyn_api.http.view import ApiView, Json


class TokenGivingView(ApiView):
    def with_token(self, account: Account, token: str) -> Response:
        self.headers["Cache-Control"] = "no-store"  # DRF puts these over the response's own
        answer = serializers.AccountWithToken({"account": account, "token": token})
        return Response(answer.data, 201)


class AccountsView(TokenGivingView):
    permission_classes = []

    @operation(
        "createAccount",
        "Accounts",
        limit=Limit(by_address="accounts", shared=True),
        request=serializers.CreateAccountRequest,
        responses={201: serializers.AccountWithToken},
        errors=ANY_BODY,
    )
    def post(self, request: Request) -> Response:
        """Create a guest account. It takes no e-mail address or password: keep the token."""
        body = self.body(serializers.CreateAccountRequest)
        with write_transaction():
            account = Account.objects.create_guest(body["name"])
            token = account.issue_token()
        return self.with_token(account, token)


class OwnAccountView(ApiView):
    permission_classes = [IsAuthenticated]
    secret_fields = ("password", "current_password")

    @operation(
        "getAccount", "Accounts", responses={200: serializers.Account}, errors=["not_authenticated"]
    )
    def get(self, request: Request) -> Response:
        """Read the account that the token belongs to."""
        return Response(serializers.Account(Account.objects.get(pk=self.caller.id)).data)

    @operation(
        "updateAccount",
        "Accounts",
        limit=Limit("account_changes", shared=True),
        request=serializers.UpdateAccountRequest,
        responses={200: serializers.Account},
        errors=["username_taken", "name_locked", *ANY_CHANGE],
    )
    def patch(self, request: Request) -> Response:
        """Change your name, or set a username and password for `createToken`.

        Seats already taken keep their names. Changing a password revokes your other tokens.
        """
        body = self.body(serializers.UpdateAccountRequest)
        # A repeat can't be checked as the first was: its `current_password` is now the old one.
        repeat = self._key_is_taken()
        new_hash = None if repeat else self._validate(body)
        # `act` runs for a repeat only if its key has expired this instant.
        first_hash = self.once(
            lambda: self._update(body, self._validate(body) if repeat else new_hash)
        )
        if "password" in body and first_hash != new_hash:
            same = check_password(as_any_keyboard_types(body["password"]), first_hash)
            idempotency.Claim(reused=not same).check_not_reused()
        return self.get(request)

    def _key_is_taken(self) -> bool:
        if (key := self.idempotency_key()) is None:
            return False
        kept = IdempotencyKey.objects.filter(created_at__gte=timezone.now() - idempotency.KEPT_FOR)
        return kept.filter(account=key.account_id, key=key.value).exists()

    def _validate(self, body: Json) -> str | None:
        """Returns the hash of the new password, if one was sent."""
        sent = {"username", "password"} & body.keys()
        username = Account.objects.get(pk=self.caller.id).username
        if sent and username:
            credentials.check_owner(self.request, username, body.get("current_password"))
        elif len(sent) == 1:
            message = gettext("Send a username and a password together the first time.")
            raise ValidationError({name: [message] for name in {"username", "password"} - sent})
        if "password" not in body:
            return None
        try:
            return credentials.hashed(body.get("username") or username or "", body["password"])
        except exceptions.ValidationError as error:
            raise ValidationError({"password": error.messages}) from None

    def _update(self, body: Json, new_hash: str | None) -> str:
        own = Account.objects.filter(pk=self.caller.id)
        account = own.select_for_update(no_key=True).get()
        account.check_standing()
        if "name" in body:
            check_names(account.pk, [body["name"]])
            own.update(**named(body["name"]))
        if "username" in body:
            credentials.take_username(account, body["username"])
        if new_hash:
            own.update(password=new_hash)
            if account.has_usable_password():
                account.tokens.exclude(pk=self.caller.token_id or 0).delete()
        return new_hash or ""

    @operation(
        "deleteAccount",
        "Accounts",
        responses={204: OpenApiResponse(description="The account is gone, and its tokens too.")},
        errors=["not_authenticated"],
    )
    def delete(self, request: Request) -> Response:
        """Delete your account, for good.

        Its seats are freed or resigned and its names erased. The other players keep their games.
        """
        delete_account(self.caller.id)
        return Response(status=204)
