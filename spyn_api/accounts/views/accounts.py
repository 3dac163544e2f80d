from dataclasses import replace

from django.contrib.auth.hashers import check_password
from django.core import exceptions
from django.utils import timezone
from django.utils.translation import gettext
from drf_spectacular.utils import OpenApiResponse
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import ValidationError

from spyn_api.accounts import credentials, hooks, integrations, serializers, shapes
from spyn_api.accounts.deletion import delete_account
from spyn_api.accounts.models import (
    Account,
    IdempotencyKey,
    as_any_keyboard_types,
    check_names,
    digest_of,
)
from spyn_api.db.folding import named
from spyn_api.db.transaction import write_transaction
from spyn_api.http import idempotency, throttles
from spyn_api.http.limits import CHANGES, READS, Limit
from spyn_api.http.schema import ANY_BODY, ANY_CHANGE, operation
from spyn_api.http.view import ApiView, Json


class TokenGivingView(ApiView):
    scope = read_scope = "full"

    def with_token(self, account: Account, token: str) -> Response:
        return self.with_secret(shapes.AccountWithToken(shapes.account(account), token))

    def with_secret(self, answer: object) -> Response:
        self.headers["Cache-Control"] = "no-store"  # DRF puts these over the response's own
        return Response(answer, 201)


class AccountsView(TokenGivingView):
    scope = "read"
    permission_classes = []

    @operation(
        "createAccount",
        "Accounts",
        limit=Limit(by_address="accounts", shared=True),
        request=serializers.CreateAccountRequest,
        responses={201: shapes.AccountWithToken},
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
    scope = "full"
    permission_classes = [IsAuthenticated]
    secret_fields = ("password", "current_password")

    @operation(
        "getAccount",
        "Accounts",
        limit=READS,
        responses={200: shapes.Account},
        errors=["not_authenticated"],
    )
    def get(self, request: Request) -> Response:
        """Read the account that the token belongs to."""
        return Response(shapes.account(Account.objects.get(pk=self.caller.id)))

    @operation(
        "updateAccount",
        "Accounts",
        limit=Limit("account_changes", shared=True),
        request=serializers.UpdateAccountRequest,
        responses={200: shapes.Account},
        errors=["username_taken", "name_locked", "user_needed", *ANY_CHANGE],
    )
    def patch(self, request: Request) -> Response:
        """Change your name, who sees your profile, or your username and password.

        Seats already taken keep their names. Changing a password revokes your other tokens; a
        guest's first password doesn't.
        """
        integrations.check_is_user(self.caller)
        body = self.body(serializers.UpdateAccountRequest)
        # A repeat can't be checked as the first was: its `current_password` is now the old one.
        repeat = self._key_is_taken()
        new_hash = None if repeat else self._validate(body)
        # `act` runs for a repeat only if its key has expired this instant.
        first_digest = self.once(
            lambda: self._update(body, self._validate(body) if repeat else new_hash)
        )
        account = Account.objects.get(pk=self.caller.id)
        # A repeat's password can be compared for as long as the first one is still in force.
        ours = account.password == new_hash
        if "password" in body and not ours and first_digest == digest_of(account.password):
            same = check_password(as_any_keyboard_types(body["password"]), account.password)
            idempotency.Claim(reused=not same).check_not_reused()
        return Response(shapes.account(account))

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
        throttles.enter_heavy_lane(self.request, self.payer)
        try:
            return credentials.hashed(body.get("username") or username or "", body["password"])
        except exceptions.ValidationError as error:
            raise ValidationError({"password": error.messages}) from None

    def _update(self, body: Json, new_hash: str | None) -> str:
        """Returns a digest of the new hash, which without its salt can test no password."""
        own = Account.objects.filter(pk=self.caller.id)
        account = own.select_for_update(no_key=True).get()
        account.check_standing()
        if "name" in body:
            check_names(account.pk, [body["name"]])
            own.update(**named(body["name"]))
        if "username" in body:
            credentials.take_username(account, body["username"])
        if body.get("public", account.public) != account.public:
            own.update(public=body["public"])
            for tell in hooks.on_visibility_change:
                tell(account.pk)
        if new_hash:
            own.update(password=new_hash)
            if account.has_usable_password():
                account.revoke_tokens(but=self.caller.token_id)
        return digest_of(new_hash) if new_hash else ""

    @operation(
        "deleteAccount",
        "Accounts",
        limit=replace(CHANGES, heavy=True),
        responses={204: OpenApiResponse(description="The account is gone, and its tokens too.")},
        errors=["not_authenticated", "user_needed"],
    )
    def delete(self, request: Request) -> Response:
        """Delete your account, for good.

        Its seats are freed or resigned and its names erased. The other players keep their games.
        """
        integrations.check_is_user(self.caller)
        delete_account(self.caller.id)
        return Response(status=204)
