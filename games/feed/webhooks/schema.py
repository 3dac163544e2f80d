"""The request that a webhook's receiver gets, in the OpenAPI document."""

from typing import Any

from games.feed.shapes import WebhookMessage

_HEADERS = {
    "webhook-id": "The same for each attempt at one message.",
    "webhook-timestamp": "The time of this attempt, in Unix seconds.",
    "webhook-signature": "`v1,` and an HMAC by the webhook's `secret`, as in Standard Webhooks. "
    "For a day after `renewWebhookSecret` there are several, with spaces between.",
}


def describe_delivery(document: dict[str, Any]) -> None:
    name, schemas = WebhookMessage.__name__, document["components"]["schemas"]
    # No route answers with it, so drf-spectacular has not met it.
    results = schemas["FeedPage"]["properties"]["results"] | {
        "description": "Up to 100, oldest first. A test message has none."
    }
    schemas[name] = {
        "type": "object",
        "description": WebhookMessage.__doc__,
        "properties": {"results": results},
        "required": ["results"],
    }
    headers = [
        {"in": "header", "name": header, "required": True, "description": text}
        | {"schema": {"type": "string"}}
        for header, text in _HEADERS.items()
    ]
    content = {"application/json": {"schema": {"$ref": f"#/components/schemas/{name}"}}}
    delivery = {
        "operationId": "receiveFeedEntries",
        "summary": "Entries of your app's feed",
        "description": "Spyn sends this to the URL given to `createWebhook`.",
        "tags": ["Feed"],
        "parameters": headers,
        "requestBody": {"required": True, "content": content},
        "responses": {
            "200": {"description": "Any 2xx moves the webhook on. Others are tried again."},
            "410": {"description": "Pauses the webhook."},
        },
    }
    document["webhooks"] = {"feedEntries": {"post": delivery}}
