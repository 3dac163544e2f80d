import base64
import secrets
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext
from drf_spectacular.utils import OpenApiResponse
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import ValidationError

from games.feed import shapes, sources
from games.feed.models import Webhook
from games.feed.webhooks import addresses, delivery, schema
from games.jobs import outbox
from spyn_api.accounts.models import Account
from spyn_api.accounts.views.app_users import APP_CHANGES, AppView
from spyn_api.db.transaction import write_transaction
from spyn_api.http import fields
from spyn_api.http.limits import READS, Limit
from spyn_api.http.schema import ANY_BODY, completions, describe_path, operation
from spyn_api.refusal import Refusal

MAX_WEBHOOKS = 10

describe_path("/app/webhooks/{id}", UUID, "From `createWebhook`.")
completions.append(schema.describe_delivery)


class CreateWebhookRequest(fields.Strict):
    url = fields.Text(max_length=2000, help_text="HTTPS, at a public address.")
    source = fields.Choice(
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
        known = sources.registered[attrs.setdefault("source", "feed")].types
        if "types" in attrs:
            attrs["types"] = list(dict.fromkeys(attrs["types"]))
            if not set(attrs["types"]) <= set(known):
                message = gettext("Send one of: %(choices)s.") % {"choices": ", ".join(known)}
                raise ValidationError({"types": [message]})
        return attrs

    def validate_url(self, text: str) -> str:
        return addresses.check_url(text)


class WebhooksView(AppView):
    @operation(
        "createWebhook",
        "Feed",
        limit=Limit("webhook_changes", shared=True, heavy=True),  # it waits for a name server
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
        secret = f"whsec_{base64.b64encode(secrets.token_bytes(32)).decode()}"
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


class WebhookView(_OneWebhookView):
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
        limit=Limit("webhook_changes", shared=True),
        responses={200: shapes.Webhook},
        errors=["not_found", "not_authenticated", "idempotency_key_reused"],
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Try a paused or failing webhook again now. It goes on from the message that failed."""

        def resume() -> str:
            for source in sources.registered.values():
                source.reserve(0)  # waits for entries under way, which took it for paused
            found = self.matching().update(due_at=timezone.now(), attempts=0, failing_since=None)
            delivery.wake(self.matching())
            return self.check_found(found)

        self.once(resume)
        self.check_found(hooks := list(self.matching()))
        return Response(shapes.webhook(hooks[0]))
