from dataclasses import dataclass
from typing import Annotated

from django.http.request import split_domain_port
from django.utils.http import urlsafe_base64_decode
from django.utils.translation import get_language, gettext
from drf_spectacular.utils import OpenApiResponse
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.feed.webhooks import addresses
from games.notifications.reading import NOTIFICATIONS
from games.play import standing
from games.push import protocol
from games.push.models import Subscription
from spyn_api.accounts.models import Token, invalid_token
from spyn_api.http import fields
from spyn_api.http.limits import CHANGES, READS, Limit
from spyn_api.http.schema import ANY_CHANGE, describe_path, operation
from spyn_api.http.view import ApiView, Json
from spyn_api.refusal import Refusal

MAX_SUBSCRIPTIONS = 10
_AUTH_BYTES = 16

describe_path("/push/subscriptions/{id}", int, "From `subscribeToPush`.")


@dataclass
class PushKey:
    key: Annotated[str, "The `applicationServerKey`, in URL-safe Base64."]


@dataclass
class PushSubscription:
    id: Annotated[int, "For `unsubscribeFromPush`."]


class PushKeysRequest(fields.Strict):
    p256dh = fields.Text(max_length=100, help_text="The device's public key.")
    auth = fields.Text(max_length=40, help_text="The device's secret.")

    def validate(self, attrs: Json) -> Json:
        try:
            protocol.check_device_key(attrs["p256dh"])
            if len(urlsafe_base64_decode(attrs["auth"])) == _AUTH_BYTES:
                return attrs
        except ValueError:
            pass
        raise serializers.ValidationError(gettext("Send the keys as the browser gave them."))


class SubscribeRequest(fields.Strict):
    """What a browser's `PushSubscription.toJSON()` gives."""

    endpoint = fields.Text(max_length=2000, help_text="HTTPS, at a public address.")
    expirationTime = serializers.FloatField(  # noqa: N815
        required=False, allow_null=True, help_text="Ignored: the push service says when it is gone."
    )
    keys = PushKeysRequest()

    def validate_endpoint(self, text: str) -> str:
        addresses.check_url(text)
        if "[" in text.partition("//")[2].partition("/")[0]:  # VAPID can't name an IPv6 address
            raise serializers.ValidationError(gettext("Send the endpoint as the browser gave it."))
        return text


class _PushView(ApiView):
    scope = "friends"


class KeyView(_PushView):
    @operation("getPushKey", "Notifications", responses={200: PushKey}, limit=READS)
    def get(self, request: Request) -> Response:
        """Read the server's VAPID key, which a browser needs to subscribe."""
        return Response(PushKey(protocol.public_key()))


class SubscriptionsView(_PushView):
    secret_fields = ("keys",)

    @operation(
        "subscribeToPush",
        "Notifications",
        request=SubscribeRequest,
        responses={201: PushSubscription},
        errors=["token_needed", "too_many_subscriptions", *ANY_CHANGE],
        # It waits for a name server.
        limit=Limit("push_subscriptions", "push_subscriptions_by_address", shared=True, heavy=True),
    )
    def post(self, request: Request) -> Response:
        """Have your notifications pushed to this device, in this request's language.

        It replaces the token's earlier subscription, and goes when the token does.
        """
        if self.caller.by_key:
            raise Refusal(
                "token_needed",
                "Subscribe with a token of the user's own. An app can use a webhook.",
            )
        body, cursor = self.body(SubscribeRequest), NOTIFICATIONS.now()
        made = self.once(lambda: str(self._subscribe(body, cursor).pk))
        return Response(PushSubscription(int(made)), 201)

    def _subscribe(self, body: Json, cursor: int) -> Subscription:
        standing.check(self.caller.id)  # its lock also keeps the count true
        token = Token.objects.select_for_update().filter(pk=self.caller.token_id or 0).first()
        if token is None:
            raise invalid_token()
        device = {"endpoint": body["endpoint"], **body["keys"]}
        others = Subscription.objects.exclude(token=token)
        others.filter(**device).delete()  # the browser has changed accounts
        if others.filter(token__account=self.caller.id).count() >= MAX_SUBSCRIPTIONS:
            raise Refusal(
                "too_many_subscriptions",
                "An account can have pushes on %(most)s devices. Sign one out first.",
                most=MAX_SUBSCRIPTIONS,
            )
        site, _ = split_domain_port(self.request.get_host())
        columns = device | {
            "language": get_language(),
            "site": site,
            "attempts": 0,
            "retry_at": None,
        }
        return Subscription.objects.update_or_create(
            columns, columns | {"cursor": cursor}, token=token
        )[0]


class SubscriptionView(_PushView):
    @operation(
        "unsubscribeFromPush",
        "Notifications",
        responses={204: OpenApiResponse(description="Nothing more is pushed to that device.")},
        errors=["not_found", "not_authenticated", "idempotency_key_reused"],
        limit=CHANGES,
    )
    def delete(self, request: Request, id: int) -> Response:
        """End one of your push subscriptions."""

        def unsubscribe() -> str:
            if not Subscription.objects.filter(pk=id, token__account=self.caller.id).delete()[0]:
                raise Refusal("not_found", "You have no such push subscription.")
            return ""

        self.once(unsubscribe)
        return Response(status=204)
