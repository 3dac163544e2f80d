"""What feeds and webhooks are served as."""

from dataclasses import dataclass
from typing import Annotated, cast
from uuid import UUID

import msgspec

from games.feed import models
from games.feed.webhooks.sending import Reason
from games.shapes.events import Event
from spyn_api.http.shapes import NextPage, Timestamp, Url, timestamp

_Id = Annotated[UUID, "For the routes under `/app/webhooks`."]
_Url = Annotated[str, "Where its messages are posted."]
_Source = Annotated[str, "`feed` or `notifications`."]
_Types = Annotated[list[str] | None, "The types of entry that it is sent; null for all."]


class FeedEntry(msgspec.Struct):
    """An event in one of your games."""

    cursor: Annotated[str, "Send it as `after` to read on from this entry."]
    game: Annotated[UUID, "The game's id."]
    ref: Annotated[str | None, "The game's `ref`, if you may see it."]
    user: Annotated[str | None, "To an app: the `ref` of its user whom the event is about."]
    event: Annotated[Event, "As `listEvents` serves it."]


@dataclass
class FeedPage:
    results: Annotated[list[FeedEntry], "Oldest first."]
    cursor: Annotated[str, "Send it as the next `after`, also when there are no results."]
    next: NextPage


@dataclass
class WebhookMessage:
    """What a webhook is sent."""

    results: Annotated[list[FeedEntry], "Up to 100, oldest first. A test message has none."]


@dataclass
class WebhookWithSecret:
    id: _Id
    url: _Url
    source: _Source
    types: _Types
    secret: Annotated[str, "Shown this once. It verifies each message's `webhook-signature`."]


@dataclass
class WebhookFailure:
    at: Annotated[Timestamp, "When the attempt failed."]
    reason: Annotated[Reason, "What went wrong."]
    status: Annotated[int | None, "The HTTP status, if the receiver answered."]


@dataclass
class WebhookTest:
    ok: Annotated[bool, "Whether the receiver answered with a 2xx."]
    status: Annotated[int | None, "The HTTP status, if the receiver answered."]
    failure: Annotated[Reason | None, "What went wrong, if anything."]


@dataclass
class Webhook:
    id: _Id
    url: _Url
    source: _Source
    types: _Types
    state: Annotated[models.WebhookState, "`resumeWebhook` ends a pause."]
    cursor: Annotated[str, "How far delivery has got. `readFeed` takes it as `after`."]
    retry_at: Annotated[Timestamp | None, "When it will be tried again, while it is `retrying`."]
    last_failure: Annotated[WebhookFailure | None, "It stays after later messages succeed."]


@dataclass
class WebhookPage:
    results: Annotated[list[Webhook], "Oldest first."]
    next: Annotated[Url | None, "Null: one page holds them all."]


def webhook(row: models.Webhook) -> Webhook:
    reason = cast(Reason, row.failure)
    at = row.failed_at
    failure = WebhookFailure(timestamp(at), reason, row.failure_status) if at else None
    retry_at = timestamp(row.due_at) if row.due_at and row.attempts else None
    return Webhook(
        row.pk, row.url, row.source, row.types, row.state, str(row.cursor), retry_at, failure
    )
