from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext
from drf_spectacular.utils import OpenApiResponse
from msgspec import json
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.queries import Query, wait_field
from games.api.requests import RulesRequest
from games.live.polls import TopicPoll
from games.matchmaking import models, seeks
from games.matchmaking.matcher import SEEKS
from games.matchmaking.terms import MAX_PLAYERS, TURN_SECONDS, Terms
from games.rules import options as o
from spyn_api.http import fields
from spyn_api.http.limits import Limit
from spyn_api.http.schema import ANY_CHANGE, describe_path, operation
from spyn_api.http.shapes import Timestamp, timestamp
from spyn_api.http.view import ApiView, Json

describe_path("/seeks/{id}", int, "The seek's id.")

_ASKING = Limit("seek_reads")


class SeekRequest(fields.Strict):
    """Only seeks with equal terms are matched."""

    players = fields.Integer(
        min_value=o.MIN_PLAYERS,
        max_value=MAX_PLAYERS,
        required=False,
        help_text="How many play, you included; 2 by default.",
    )
    rated = fields.Boolean(
        required=False,
        help_text="Whether the result moves ratings. A rated game has the plain rules, 60 seconds "
        "a turn and no advice. Off by default.",
    )
    rules = RulesRequest(required=False)
    turn_seconds = fields.Integer(
        min_value=o.MIN_TURN_SECONDS,
        max_value=o.MAX_TURN_SECONDS,
        required=False,
        help_text="The clock of each turn; 60 by default.",
    )

    def validate(self, attrs: Json) -> Json:
        terms = _terms(attrs)
        # With terms of their own, two friends would always be matched with each other.
        if terms.rated and terms.rules != o.Rules():
            message = gettext("A rated game takes the plain rules. Leave this out.")
            raise serializers.ValidationError({"rules": [message]})
        if terms.rated and terms.turn_seconds != TURN_SECONDS:
            message = gettext("A rated game takes 60 seconds a turn. Leave this out.")
            raise serializers.ValidationError({"turn_seconds": [message]})
        return attrs


def _terms(body: Json) -> Terms:
    terms: Json = body | {"rules": o.Rules(**body.get("rules", {}))}
    return Terms(**terms)


class SeekQuery(Query):
    wait = wait_field("While the seek is `waiting`, wait this many seconds for that to change.")


@dataclass(frozen=True, slots=True)
class Seek:
    """A wish for a game with strangers."""

    id: Annotated[int, "The seek's id."]
    status: Annotated[
        models.SeekStatus,
        "`cancelled` if it was withdrawn or replaced; `expired` after a minute in which nobody "
        "asked for it.",
    ]
    game: Annotated[UUID | None, "Once `matched`, the game: send it `ready` within 30 seconds."]
    held_until: Annotated[
        Timestamp | None, "After missed matches, when the seek enters the pool; otherwise null."
    ]


def _show(seek: models.Seek) -> Seek:
    status = seek.current_status
    held = status == "waiting" and seek.starts_at > timezone.now()
    return Seek(seek.pk, status, seek.game_id, timestamp(seek.starts_at) if held else None)


class SeeksView(ApiView):
    scope = "play"

    @operation(
        "createSeek",
        "Ratings",
        request=SeekRequest,
        responses={201: Seek},
        errors=["chaining_needs_hit_faces", *ANY_CHANGE],
        limit=Limit("seeks", "seeks_by_address"),
    )
    def post(self, request: Request) -> Response:
        """Look for rivals. This replaces your waiting seek, if you have one.

        Seeks with equal terms are matched at once within 200 points of rating, the nearest first,
        and with anyone after 20 seconds. Wait for yours with `GET /seeks/{id}?wait=25`.
        """
        terms = _terms(self.body(SeekRequest))
        o.check_rules(terms.rules)
        answer = self.once(lambda: json.encode(_show(seeks.create(self.caller, terms))).decode())
        return Response(json.decode(answer), 201)


class SeekView(ApiView):
    scope = read_scope = "play"

    @operation(
        "getSeek",
        "Ratings",
        parameters=[SeekQuery],
        responses={200: Seek},
        errors=["not_authenticated", "seek_not_found"],
        limit=_ASKING,
    )
    def get(self, request: Request, id: int) -> Response:
        """Read your seek. That keeps it waiting for another minute."""
        seek, wait = seeks.find(self.caller, id), self.query(SeekQuery)["wait"]
        seeks.keep_alive(seek, timedelta(seconds=wait))
        response = Response(shown := _show(seek))
        if wait and shown.status == "waiting":
            TopicPoll(request, wait, SEEKS, seek.pk).attach_to(response)
        return response

    @operation(
        "withdrawSeek",
        "Ratings",
        responses={204: OpenApiResponse(description="The seek no longer waits.")},
        errors=["not_authenticated", "idempotency_key_reused", "seek_not_found", "seek_matched"],
        limit=_ASKING,
    )
    def delete(self, request: Request, id: int) -> Response:
        """Withdraw your seek. One that is cancelled or expired stays as it is."""

        def withdraw() -> str:
            seeks.withdraw(self.caller, id)
            return ""

        self.once(withdraw)
        return Response(status=204)
