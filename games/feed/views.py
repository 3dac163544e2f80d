from collections.abc import Callable
from typing import Any

import msgspec
from django.http import HttpResponse
from django.utils.functional import cached_property
from django.utils.translation import gettext
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, OpenApiResponse
from rest_framework import serializers
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from games.api.queries import Query, wait_field
from games.feed import shapes
from games.feed.reading import FEED
from games.feed.sources import Page, Positions, Source
from games.live.polls import TopicPoll
from games.live.sse import CONTENT_TYPE, TopicStream
from spyn_api.http.limits import READS
from spyn_api.http.schema import operation
from spyn_api.http.shapes import Url
from spyn_api.http.view import ApiView
from spyn_api.refusal import Refusal

PAGE_SIZE = 200

_FRAME = (
    'id: 42\ndata: {"cursor":"42","game":"0b0c1f5e-6f0e-4a53-9d0a-3c4b1f2a7e11","ref":null,'
    '"user":null,'
    '"event":{"seq":9,"move":4,"type":"turn_started","at":"2026-01-31T20:15:00.000000Z",'
    '"seat":1,"player":2,"actor":1,"number":2}}\n\n'
)


class StartQuery(Query):
    after = serializers.CharField(
        required=False,
        allow_blank=True,
        help_text="A `cursor`, or `now` to skip all so far. Without it, the oldest entry kept is "
        "the first.",
    )


class FeedQuery(StartQuery):
    limit = serializers.IntegerField(
        min_value=1, max_value=1000, default=PAGE_SIZE, help_text="Page size."
    )
    wait = wait_field("If there is no entry yet, wait this many seconds for one.")


class SourceView(ApiView):
    scope = "read"
    permission_classes = [IsAuthenticated]
    source: Source = FEED

    @cached_property
    def positions(self) -> Positions:
        return self.source.positions(self.caller.id)

    def position(self, cursor: str, field: str, newest: int) -> int:
        is_a_number = cursor.isascii() and cursor.isdecimal() and len(cursor) <= 18
        if not is_a_number or int(cursor) > newest:
            message = gettext("Send a cursor that this feed has given you, or now.")
            raise serializers.ValidationError({field: [message]})
        return int(cursor)

    def page(self, after: str | None, limit: int, field: str = "after") -> Page:
        if after == "now":
            return Page([], self.source.now(), more=False)
        newest, expired, own = self.positions
        position = self.position(after, field, newest) if after else 0
        if own <= position:
            page, has_expired = Page([], newest, more=False), position < expired
        else:
            page = self.source.page(self.caller.id, position, newest, limit)
            has_expired = self.source.has_expired(position)  # also if they did so meanwhile
        if after and has_expired:
            raise Refusal(
                "cursor_expired",
                "Entries are kept for seven days, and this cursor is older. "
                "Read the feed with after=now, and then your games again.",
            )
        return page

    def answer(self, shape: Callable[[list[Any], str, Url | None], object]) -> Response:
        """The page that a `FeedQuery` asks for, which waits if it is empty."""
        request = self.request
        query = self.query(FeedQuery)
        page = self.page(query.get("after"), query["limit"])
        cursor = str(page.position)
        following = None
        if page.more:
            following = Url(replace_query_param(request.build_absolute_uri(), "after", cursor))
        response = Response(shape(page.entries, cursor, following))
        if query["wait"] and not (page.entries or page.more):
            mark = None if query.get("after") == "now" else self.positions.own
            poll = TopicPoll(
                request, query["wait"], self.source.topic, self.caller.id, mark, after=cursor
            )
            poll.attach_to(response)
        return response


class FeedView(SourceView):
    @operation(
        "readFeed",
        "Feed",
        limit=READS,
        parameters=[FeedQuery],
        responses={200: shapes.FeedPage},
        errors=["cursor_expired", "not_authenticated"],
    )
    def get(self, request: Request) -> Response:
        """Read what has happened in all your games, oldest first.

        An app's key gets every event of its users' games. An account gets its own turns and seats,
        and each start, end, rematch and change of hands. No entry is missed or repeated, and each
        is kept for seven days.
        """
        return self.answer(shapes.FeedPage)


class FeedStreamView(SourceView):
    @operation(
        "streamFeed",
        "Feed",
        limit=READS,
        parameters=[
            StartQuery,
            OpenApiParameter(
                "Last-Event-ID", str, "header", description="A `cursor`, which overrides `after`."
            ),
        ],
        responses={
            (200, CONTENT_TYPE): OpenApiResponse(
                str,
                "Server-Sent Events: `id` is the `cursor`, and `data` the entry.",
                [OpenApiExample("A turn", _FRAME, media_type=CONTENT_TYPE)],
            )
        },
        errors=["cursor_expired", "not_authenticated"],
    )
    def get(self, request: Request) -> HttpResponse:
        """Follow your feed as Server-Sent Events.

        The entries are those of `readFeed`. The stream ends when its token stops working.
        """
        after, field = self.query(StartQuery).get("after"), "after"
        if last_id := request.headers.get("Last-Event-ID"):
            after, field = last_id, "Last-Event-ID"
        page = self.page(after, PAGE_SIZE, field)
        frames = b"".join(
            b"id: %s\ndata: %s\n\n" % (entry.cursor.encode(), msgspec.json.encode(entry))
            for entry in page.entries
        )
        if not frames and (page.more or after == "now"):
            frames = b"id: %d\n\n" % page.position  # so that a reconnection leaves no gap
        return TopicStream(request, self.source.topic, self.caller.id, str(page.position)).response(
            frames
        )
