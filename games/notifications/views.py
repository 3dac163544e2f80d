from typing import Any

from drf_spectacular.utils import OpenApiResponse
from rest_framework.request import Request
from rest_framework.response import Response

from games.feed.views import FeedQuery, SourceView
from games.notifications import shapes, writing
from games.notifications.reading import NOTIFICATIONS
from spyn_api.http import fields
from spyn_api.http.limits import CHANGES, READS
from spyn_api.http.schema import ANY_CHANGE, completions, operation


class MarkReadRequest(fields.Strict):
    upto = fields.Text(max_length=40, help_text="A `cursor`, or `now` for all so far.")


class _NotificationsView(SourceView):
    source, scope = NOTIFICATIONS, "friends"


class NotificationsView(_NotificationsView):
    @operation(
        "listNotifications",
        "Notifications",
        limit=READS,
        parameters=[FeedQuery],
        responses={200: shapes.NotificationPage},
        errors=["cursor_expired", "not_authenticated"],
    )
    def get(self, request: Request) -> Response:
        """Read what you have been told, oldest first.

        An app's key alone gets those of all its users. None is missed or repeated, and each is
        kept for seven days.
        """
        return self.answer(shapes.NotificationPage)


class MarkReadView(_NotificationsView):
    @operation(
        "markNotificationsRead",
        "Notifications",
        limit=CHANGES,
        request=MarkReadRequest,
        responses={204: OpenApiResponse(description="They are marked, for all your devices.")},
        errors=ANY_CHANGE,
    )
    def post(self, request: Request) -> Response:
        """Mark your notifications read, up to a cursor. Those that are read aren't pushed."""
        upto = self.body(MarkReadRequest)["upto"]
        source = self.source
        position = source.now() if upto == "now" else self.position(upto, "upto", source.newest())

        def mark() -> str:
            writing.mark_read(self.caller.id, position)
            return ""

        self.once(mark)
        return Response(status=204)


def _describe_delivery(document: dict[str, Any]) -> None:
    """A webhook's message is as for the feed, but for its entries."""
    schemas, like = document["components"]["schemas"], document["webhooks"]["feedEntries"]["post"]
    entries = schemas["NotificationPage"]["properties"]["results"]
    schemas["NotificationMessage"] = schemas["WebhookMessage"] | {
        "properties": {"results": entries}
    }
    content = {"application/json": {"schema": {"$ref": "#/components/schemas/NotificationMessage"}}}
    delivery = like | {
        "operationId": "receiveNotifications",
        "summary": "Notifications of your app's users",
        "description": "Spyn sends this to a webhook whose `source` is `notifications`.",
        "tags": ["Notifications"],
        "requestBody": {"required": True, "content": content},
    }
    document["webhooks"]["notifications"] = {"post": delivery}


completions.append(_describe_delivery)
