from typing import Any

from django.utils.translation import gettext
from drf_spectacular.utils import OpenApiResponse
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import IntegerField, RegexField, ValidationError
from rest_framework.utils.urls import replace_query_param

from spyn_api.accounts import aftermath, bans, deletion, integrations, serializers, shapes, tokens
from spyn_api.accounts.authentication import is_ref
from spyn_api.accounts.models import FOR_GOOD, REF_PATTERN, Account
from spyn_api.accounts.views.accounts import TokenGivingView
from spyn_api.db.transaction import write_transaction
from spyn_api.http import fields
from spyn_api.http.limits import READS, Limit
from spyn_api.http.schema import ANY_BODY, ANY_CHANGE, completions, describe_path, operation
from spyn_api.http.shapes import Url

APP_CHANGES = Limit("app_changes")
_ENDS_GAMES = Limit("app_changes", heavy=True)
_REF = {"type": "string", "pattern": REF_PATTERN}

describe_path(
    "/app/users/{ref}", _REF, "Your own id for the user: 1 to 200 characters of `A-Za-z0-9_.:@-`."
)


def _describe_spyn_user(document: dict[str, Any]) -> None:
    document["components"].setdefault("parameters", {})["SpynUser"] = {
        "in": "header",
        "name": "Spyn-User",
        "schema": _REF,
        "description": "With an app's key: the `ref` of the user to act as.",
    }
    for path, operations in document["paths"].items():
        if not path.startswith("/api/v1/app/"):
            for described in operations.values():
                reference = {"$ref": "#/components/parameters/SpynUser"}
                described.setdefault("parameters", []).append(reference)


completions.append(_describe_spyn_user)


class AppView(TokenGivingView):
    """A route for an app's key alone."""

    permission_classes = [IsAuthenticated]

    def check_permissions(self, request: Any) -> None:
        super().check_permissions(request)
        if self.viewer:
            integrations.check_is_app(self.viewer)


class UsersQuery(fields.Shared):
    after = RegexField(REF_PATTERN, required=False, help_text="Start after this `ref`.")
    limit = IntegerField(min_value=1, max_value=1000, default=200, help_text="Page size.")


class UsersView(AppView):
    @operation(
        "listUsers",
        "Apps",
        limit=READS,
        parameters=[UsersQuery],
        responses={200: shapes.AppUserPage},
        errors=["not_authenticated"],
    )
    def get(self, request: Request) -> Response:
        """List your app's users."""
        query = self.query(UsersQuery)
        users = Account.objects.filter(
            app=self.caller.id, ref__gt=query.get("after", ""), deleted_at=None
        )
        found = [shapes.app_user(user) for user in users.order_by("ref")[: query["limit"] + 1]]
        page, following = found[: query["limit"]], None
        if len(found) > len(page):
            url = request.build_absolute_uri()
            following = Url(replace_query_param(url, "after", page[-1].ref))
        return Response(shapes.AppUserPage(page, following))


class _UserView(AppView):
    def user(self, *, lock: bool = False) -> Account:
        return integrations.find_user(self.caller.id, self.kwargs["ref"], lock=lock)


class UserView(_UserView):
    @operation(
        "putUser",
        "Apps",
        limit=APP_CHANGES,
        request=serializers.PutUserRequest,
        responses={200: shapes.AppUser, 201: shapes.AppUser},
        errors=["name_locked", *ANY_CHANGE],
    )
    def put(self, request: Request, ref: str) -> Response:
        """Make one of your app's users, or rename it.

        Then send your key with `Spyn-User: <ref>` to act as that user on any other route.
        """
        if not is_ref(ref):
            message = gettext("Send 1 to 200 characters of A-Z, a-z, 0-9 and _.:@-.")
            raise ValidationError({"ref": [message]})
        name = self.body(serializers.PutUserRequest)["name"]
        status = self.once(
            lambda: "201" if integrations.put_user(self.caller.id, ref, name) else "200"
        )
        return Response(shapes.app_user(self.user()), int(status))

    @operation(
        "getUser",
        "Apps",
        limit=READS,
        responses={200: shapes.AppUser},
        errors=["not_authenticated"],
    )
    def get(self, request: Request, ref: str) -> Response:
        """Read one of your app's users."""
        return Response(shapes.app_user(self.user()))

    @operation(
        "deleteUser",
        "Apps",
        limit=_ENDS_GAMES,
        responses={204: OpenApiResponse(description="The user is gone, and its tokens too.")},
        errors=["not_authenticated", "idempotency_key_reused"],
    )
    def delete(self, request: Request, ref: str) -> Response:
        """Delete a user for good, as `deleteAccount` does.

        The `ref` can be used again. A moderator's ban passes to whoever gets it.
        """

        def shut() -> str:
            deletion.shut(user := self.user(lock=True))
            return str(user.pk)

        aftermath.follow_up.finish(int(self.once(shut)))
        return Response(status=204)


class UserTokensView(_UserView):
    @operation(
        "createUserToken",
        "Apps",
        limit=APP_CHANGES,
        request=serializers.CreateUserTokenRequest,
        responses={201: shapes.AccountWithToken},
        errors=["not_authenticated", *ANY_BODY],
    )
    def post(self, request: Request, ref: str) -> Response:
        """Get a token for a user's own device, which can then call the API without your backend."""
        label = self.body(serializers.CreateUserTokenRequest).get("label", "")
        with write_transaction():
            user = self.user(lock=True)
            token = tokens.sign_in(user, label)
        return self.with_token(user, token)


class UserBanView(_UserView):
    @operation(
        "banUser",
        "Apps",
        limit=_ENDS_GAMES,
        request=serializers.BanUserRequest,
        responses={200: shapes.AppUser},
        errors=ANY_CHANGE,
    )
    def put(self, request: Request, ref: str) -> Response:
        """Ban a user, on every device. Its seats are freed or resigned."""
        until = min(self.body(serializers.BanUserRequest).get("until") or FOR_GOOD, FOR_GOOD)

        def impose() -> str:
            bans.impose(user_id := self.user(lock=True).pk, until, by_app=True)
            return str(user_id)

        aftermath.follow_up.finish(int(self.once(impose)))
        return Response(shapes.app_user(self.user()))

    @operation(
        "unbanUser",
        "Apps",
        limit=APP_CHANGES,
        responses={204: OpenApiResponse(description="The app has no ban on the user.")},
        errors=["not_authenticated", "idempotency_key_reused"],
    )
    def delete(self, request: Request, ref: str) -> Response:
        """Lift your ban on a user. A moderator's stays."""

        def lift() -> str:
            Account.objects.filter(pk=self.user().pk).update(app_banned_until=None)
            return ""

        self.once(lift)
        return Response(status=204)
