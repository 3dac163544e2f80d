"""What the consent screen sends."""

from dataclasses import dataclass
from typing import Annotated

from authlib.oauth2 import OAuth2Error
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext
from msgspec import UNSET, UnsetType
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import ValidationError

from spyn_api.accounts import integrations
from spyn_api.accounts.actor import Actor
from spyn_api.db.transaction import write_transaction
from spyn_api.http import fields
from spyn_api.http.limits import CHANGES, Limit
from spyn_api.http.schema import ANY_BODY, operation
from spyn_api.http.view import CodeGuessingView, Json
from spyn_api.oauth import clients
from spyn_api.oauth.grants import plain_user_code
from spyn_api.oauth.models import Grant
from spyn_api.oauth.server import Server
from spyn_api.refusal import Refusal


def _parameter(help_text: str, max_length: int = 200) -> fields.Text:
    return fields.Text(
        required=False,
        allow_blank=True,
        trim_whitespace=False,
        max_length=max_length,
        help_text=help_text,
    )


def _user_code(*, required: bool) -> fields.Text:
    help_text = "What the device shows. Case, spaces and dashes don't matter."
    return fields.Text(required=required, max_length=64, help_text=help_text)


class FindDeviceRequest(fields.Strict):
    user_code = _user_code(required=True)


class ConsentRequest(fields.Strict):
    """Either the parameters of an authorization request, or a device's `user_code`."""

    response_type = _parameter("`code`.")
    client_id = _parameter("Any name that the frontend gives itself.")
    redirect_uri = _parameter("HTTPS, loopback HTTP, or an app's reverse-domain scheme.", 2000)
    scope = _parameter("Of `read`, `play`, `friends` and `leagues`, with spaces between.")
    state = _parameter("Sent back to the frontend as it is.", 2000)
    code_challenge = _parameter("As in RFC 7636.")
    code_challenge_method = _parameter("`S256`.")
    user_code = _user_code(required=False)
    approve = fields.Boolean(required=False, help_text="False denies it. True by default.")

    def validate(self, attrs: Json) -> Json:
        if "user_code" in attrs:
            if attrs.keys() - {"user_code", "approve"}:
                message = gettext("Send a device's code, or an authorization request, not both.")
                raise ValidationError({"user_code": [message]})
        elif not clients.may_redirect_to(attrs.get("redirect_uri", "")):
            message = gettext(
                "Send an HTTPS address, HTTP on loopback, or an app's scheme such as "
                "com.example.dice:/back, in ASCII and with no fragment."
            )
            raise ValidationError({"redirect_uri": [message]})
        return attrs


@dataclass
class Consent:
    redirect_to: Annotated[str | UnsetType, "Where to send the browser. Absent for a device."] = (
        UNSET
    )


@dataclass
class DeviceClaim:
    """What a device asks for."""

    client: Annotated[str, "The name that it gave itself, which nobody has checked."]
    scopes: Annotated[list[str], "What its token would allow."]


def _with_code(typed: str) -> QuerySet[Grant]:
    return Grant.objects.filter(user_code=plain_user_code(typed), expires_at__gt=timezone.now())


def _no_such_code() -> Refusal:
    return Refusal(
        "code_not_found",
        "No device is waiting with this code. Check it, or ask the device for a new one.",
        field="user_code",
    )


class FindDeviceView(CodeGuessingView):
    scope = "read"
    permission_classes = []

    @operation(
        "findDevice",
        "Accounts",
        limit=CHANGES,
        request=FindDeviceRequest,
        responses={200: DeviceClaim},
        errors=["code_not_found", *ANY_BODY],
    )
    def post(self, request: Request) -> Response:
        """Find what a device asks for, by the code that it shows. Wrong codes are limited."""
        found = _with_code(self.body(FindDeviceRequest)["user_code"])
        if (grant := found.filter(account=None, denied=False).first()) is None:
            raise _no_such_code()
        return Response(DeviceClaim(grant.client_id, clients.with_read(grant.scope)))


class ConsentsView(CodeGuessingView):
    scope = "full"
    permission_classes = []

    @operation(
        "createConsent",
        "Accounts",
        limit=Limit("consents", "consents_by_address", shared=True),
        request=ConsentRequest,
        responses={201: Consent},
        errors=["code_not_found", "not_authenticated", "user_needed", *ANY_BODY],
        token_optional=True,
    )
    def post(self, request: Request) -> Response:
        """Let a frontend or a device use your account, or deny it. The consent screen sends this.

        Approving takes a full token, and denying takes none. A frontend never calls this: it
        starts from `/.well-known/oauth-authorization-server`.
        """
        body = self.body(ConsentRequest)
        approver = self.caller if body.pop("approve", True) else None
        if approver:
            integrations.check_is_user(approver)
        self.headers["Cache-Control"] = "no-store"
        with write_transaction():
            if "user_code" in body:
                _answer_device(body["user_code"], approver)
                return Response(Consent(), 201)
            return Response(Consent(_redirect(Server(request), body, approver)), 201)


def _answer_device(typed: str, approver: Actor | None) -> None:
    """The first answer stands, and can be sent again."""
    if (grant := _with_code(typed).select_for_update().first()) is None:
        raise _no_such_code()
    if grant.denied or grant.account_id:
        if grant.account_id != (approver and approver.id):
            raise _no_such_code()
    elif approver:
        grant.approve(approver)
    else:
        grant.denied = True
    grant.save()


def _redirect(server: Server, parameters: Json, approver: Actor | None) -> str:
    """A faulty request is refused here: RFC 9700 warns against redirecting it to a stranger."""
    try:
        grant = server.get_consent_grant(parameters, approver)
    except OAuth2Error as error:
        message = gettext("This sign-in request is faulty: %(fault)s")
        fault = f"{error.error}. {error.get_error_description()}"
        raise ValidationError([message % {"fault": fault}]) from None
    return server.create_authorization_response(grant.request, approver, grant)["Location"]
