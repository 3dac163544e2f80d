import base64
import secrets
from datetime import timedelta
from typing import Any
from uuid import UUID

from asgiref.sync import async_to_sync
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext
from drf_spectacular.utils import OpenApiResponse
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import ValidationError

from games.feed import shapes, sources
from games.feed.models import Webhook
from games.feed.webhooks import addresses, delivery, schema, sending
from games.jobs import outbox
from spyn_api.accounts.models import Account
from spyn_api.accounts.views.app_users import APP_CHANGES, AppView
from spyn_api.db.transaction import write_transaction
from spyn_api.http import fields
from spyn_api.http.limits import READS, Limit
from spyn_api.http.schema import ANY_BODY, ANY_CHANGE, completions, describe_path, operation
from spyn_api.refusal import Refusal

MAX_WEBHOOKS = 10
OLD_SECRET_SIGNS_FOR = timedelta(days=1)
MAX_OLD_SECRETS = 4

_CHANGES = Limit("webhook_changes", shared=True)
_WAITS_FOR_THE_NETWORK = Limit("webhook_changes", shared=True, heavy=True)

describe_path("/app/webhooks/{id}", UUID, "From `createWebhook`.")
completions.append(schema.describe_delivery)


class CreateWebhookRequest(fields.Strict):
    url = fields.Text(max_length=2000, help_text="HTTPS, at a public address.")
    source = fields.Choice(  # type: ignore[assignment]
        list(sources.registered), required=False, help_text="What to send; `feed` by default."
    )
    types = fields.List(
        child=fields.Text(max_length=40),
        required=False,
        min_length=1,
        max_length=100,
        help_text="The types of event or notification to send. Without it, all are sent.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        return _with_checked_types(attrs, attrs.setdefault("source", "feed"))

    def validate_url(self, text: str) -> str:
        return addresses.check_url(text)


class UpdateWebhookRequest(fields.Strict):
    url = fields.Text(max_length=2000, required=False, help_text="HTTPS, at a public address.")
    types = fields.List(
        child=fields.Text(max_length=40),
        required=False,
        allow_null=True,
        min_length=1,
        max_length=100,
        help_text="The types of event or notification to send; null for all.",
    )

    def validate_url(self, text: str) -> str:
        return addresses.check_url(text)


def _with_checked_types(body: dict[str, Any], source: str) -> dict[str, Any]:
    types, known = body.get("types"), sources.registered[source].types
    if types and not set(types) <= set(known):
        message = gettext("Send one of: %(choices)s.") % {"choices": ", ".join(known)}
        raise ValidationError({"types": [message]})
    return body | {"types": list(dict.fromkeys(types))} if types else body


def _new_secret() -> str:
    return f"whsec_{base64.b64encode(secrets.token_bytes(32)).decode()}"


class WebhooksView(AppView):
    @operation(
        "createWebhook",
        "Feed",
        limit=_WAITS_FOR_THE_NETWORK,
        request=CreateWebhookRequest,
        responses={201: shapes.WebhookWithSecret},
        errors=["too_many_webhooks", "not_authenticated", *ANY_BODY],
    )
    def post(self, request: Request) -> Response:
        """Have your app's feed posted to a URL, from now on.

        Messages are signed as Standard Webhooks specifies, and arrive in order and at least once.
        An app can have ten webhooks.
        """
        body = self.body(CreateWebhookRequest)
        outbox.dispatch(wait=True)  # what has been answered so far is not news
        secret = _new_secret()
        with write_transaction():
            app = Account.objects.select_for_update(no_key=True).get(pk=self.caller.id)
            if Webhook.objects.filter(app=app).count() >= MAX_WEBHOOKS:
                raise Refusal(
                    "too_many_webhooks",
                    "An app can have %(most)s webhooks. Delete one first.",
                    most=MAX_WEBHOOKS,
                )
            cursor = sources.registered[body["source"]].reserve(0)  # so that no entry slips by
            hook = Webhook.objects.create(app=app, secret=secret, cursor=cursor, **body)
        return self.with_secret(
            shapes.WebhookWithSecret(hook.pk, hook.url, hook.source, hook.types, secret)
        )

    @operation(
        "listWebhooks",
        "Feed",
        limit=READS,
        responses={200: shapes.WebhookPage},
        errors=["not_authenticated"],
    )
    def get(self, request: Request) -> Response:
        """List your app's webhooks, each with its state and its last failure."""
        hooks = Webhook.objects.filter(app=self.caller.id).order_by("created_at")
        return Response(shapes.WebhookPage([shapes.webhook(hook) for hook in hooks], None))


class _OneWebhookView(AppView):
    def matching(self) -> QuerySet[Webhook]:
        return Webhook.objects.filter(app=self.caller.id, pk=self.kwargs["id"])

    def check_found(self, found: Any) -> str:
        if not found:
            raise Refusal(
                "not_found", "This app has no such webhook. GET /api/v1/app/webhooks lists them."
            )
        return ""

    def webhook(self, *, lock: bool = False) -> Webhook:
        hooks = list(self.matching().select_for_update() if lock else self.matching())
        self.check_found(hooks)
        return hooks[0]

    def resume(self) -> str:
        # Waits for the entries under way, which took it for paused.
        sources.registered[self.webhook().source].reserve(0)
        self.matching().update(due_at=timezone.now(), attempts=0, failing_since=None)
        delivery.wake(self.matching())
        return ""


class WebhookView(_OneWebhookView):
    @operation(
        "updateWebhook",
        "Feed",
        limit=_WAITS_FOR_THE_NETWORK,
        request=UpdateWebhookRequest,
        responses={200: shapes.Webhook},
        errors=["not_found", *ANY_CHANGE],
    )
    def patch(self, request: Request, id: UUID) -> Response:
        """Change a webhook's URL or types. It keeps its cursor and its secret.

        With a `url`, a paused or failing webhook is tried again at once.
        """
        source = self.webhook().source
        body = _with_checked_types(self.body(UpdateWebhookRequest), source)

        def update() -> str:
            if "url" in body:
                self.resume()
            self.matching().update(**body)
            return ""

        self.once(update)
        return Response(shapes.webhook(self.webhook()))

    @operation(
        "deleteWebhook",
        "Feed",
        limit=APP_CHANGES,
        responses={204: OpenApiResponse(description="The webhook is gone.")},
        errors=["not_found", "not_authenticated", "idempotency_key_reused"],
    )
    def delete(self, request: Request, id: UUID) -> Response:
        """Remove a webhook. A message that is on its way may still arrive."""
        self.once(lambda: self.check_found(self.matching().delete()[0]))
        return Response(status=204)


class ResumeView(_OneWebhookView):
    @operation(
        "resumeWebhook",
        "Feed",
        limit=_CHANGES,
        responses={200: shapes.Webhook},
        errors=["not_found", "not_authenticated", "idempotency_key_reused"],
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Try a paused or failing webhook again now. It goes on from the message that failed."""
        self.once(self.resume)
        return Response(shapes.webhook(self.webhook()))


class TestView(_OneWebhookView):
    @operation(
        "testWebhook",
        "Feed",
        limit=_WAITS_FOR_THE_NETWORK,
        responses={200: shapes.WebhookTest},
        errors=["not_found", "not_authenticated"],
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Send a webhook a signed message with no entries, and see how that went.

        It changes nothing, and is not tried again.
        """
        sending.certificates()
        outcome = async_to_sync(delivery.send_test)(self.webhook())
        if isinstance(outcome, int):
            return Response(shapes.WebhookTest(True, outcome, None))
        return Response(shapes.WebhookTest(False, outcome.status, outcome.reason))


class SecretView(_OneWebhookView):
    @operation(
        "renewWebhookSecret",
        "Feed",
        limit=_CHANGES,
        responses={201: shapes.WebhookWithSecret},
        errors=["not_found", "not_authenticated"],
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Give a webhook a new secret. The old one signs beside it for a day."""
        secret, until = _new_secret(), (timezone.now() + OLD_SECRET_SIGNS_FOR).timestamp()
        with write_transaction():
            hook = self.webhook(lock=True)
            # Several, or repeating a request whose answer was lost would end the secret in use.
            old = hook.old_secrets_in_force() | {hook.secret: until}
            newest = sorted(old.items(), key=lambda item: item[1])[-MAX_OLD_SECRETS:]
            self.matching().update(secret=secret, old_secrets=dict(newest))
        return self.with_secret(
            shapes.WebhookWithSecret(hook.pk, hook.url, hook.source, hook.types, secret)
        )
