from dataclasses import replace

import msgspec
from django.http import HttpResponse
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, OpenApiResponse
from rest_framework import serializers
from rest_framework.request import Request

from games.api.game_view import GameView
from games.api.queries import Query, own_field
from games.live.batch import read_batches
from games.live.sse import CONTENT_TYPE
from games.live.stream import GameStream, OwnGameStream, frames_of, has_closed
from games.shapes.game import show_game
from spyn_api.http.fields import MAX_INTEGER
from spyn_api.http.limits import READS
from spyn_api.http.schema import operation

_FRAME = (
    'id: 9\ndata: {"seq":9,"move":9,"type":"rolled","at":"2026-01-31T20:15:00.000000Z",'
    '"seat":1,"player":2,"faces":[6,2,5,6,1,4],"kept":[]}\n\n'
)


def _position() -> serializers.IntegerField:
    return serializers.IntegerField(
        min_value=0, max_value=MAX_INTEGER, default=0, help_text="Start after this `seq`."
    )


class StreamQuery(Query):
    after = _position()
    game = serializers.BooleanField(
        default=False,
        help_text="Follow each batch of events with a frame named `game` that holds the game "
        "as a stranger sees it.",
    )
    own = own_field()
    emotes = serializers.BooleanField(
        default=False,
        help_text="Also send a frame named `emote`, `{player, emote}`, for each `sendEmote`.",
    )


class StreamView(GameView):
    @operation(
        "streamEvents",
        "Watching",
        parameters=[
            StreamQuery,
            OpenApiParameter(
                "Last-Event-ID",
                {"type": "integer", "minimum": 0, "maximum": MAX_INTEGER},
                "header",
                description="Start after this `seq`. Browsers send it; it overrides `after`.",
            ),
        ],
        responses={
            (200, CONTENT_TYPE): OpenApiResponse(
                str,
                "Server-Sent Events: `id` is the `seq`, and `data` the event.",
                [OpenApiExample("A throw", _FRAME, media_type=CONTENT_TYPE)],
            ),
            204: OpenApiResponse(description="The game has ended, and nothing is left to send."),
        },
        errors=["game_not_found", "not_authenticated"],
        limit=READS,
        token_optional=True,
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        """Follow a game's events as they happen, with `EventSource` or `curl -N`.

        With no starting point the whole log comes first. A comment is sent every 15 seconds. The
        stream of an ended game closes at its rematch, or after ten minutes.
        """
        game, query = self.game(), self.query(StreamQuery)
        viewer = self.caller if query["game"] and query["own"] else None
        (first,) = read_batches([(game, self._last_event_id(default=query["after"]))])
        if not first.events and has_closed(first.closes_at):
            return HttpResponse(status=204)
        if viewer:
            first = replace(first, game=msgspec.json.encode(show_game(game, viewer)))
        frames = frames_of(first, query["game"]) if first.events or viewer else b""
        stream = (OwnGameStream if viewer else GameStream)(request, game.id, first, query["game"])
        stream.with_emotes = query["emotes"]
        return stream.response(frames)

    def _last_event_id(self, default: int) -> int:
        try:
            return int(
                _position().run_validation(self.request.headers.get("Last-Event-ID") or default)
            )
        except serializers.ValidationError as error:
            raise serializers.ValidationError({"Last-Event-ID": error.detail}) from None
