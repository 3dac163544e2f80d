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
from games.matchmaking.terms import MAX_PLAYERS, SHORTEST_LASTING_TURN, TURN_SECONDS, Terms
from games.rules import options as o
from spyn_api.http import fields
from spyn_api.http.limits import Limit
from spyn_api.http.schema import ANY_CHANGE, describe_path, operation
from spyn_api.http.shapes import NextPage, Timestamp, timestamp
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
    lasting = fields.Boolean(
        required=False,
        help_text="Wait seven days with nobody asking, beside your other seeks. It needs "
        "`turn_seconds` of 3600 or more, and its match gives that long to get ready.",
    )

    def validate(self, attrs: Json) -> Json:
        terms = _terms(attrs)
        if attrs.get("lasting") and terms.turn_seconds < SHORTEST_LASTING_TURN:
            message = gettext("A lasting seek needs a clock of an hour or more.")
            raise serializers.ValidationError({"turn_seconds": [message]})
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
    terms.pop("lasting", None)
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
        "asked for it, or seven days if it is `lasting`.",
    ]
    game: Annotated[UUID | None, "Once `matched`, the game: send it `ready` by its `ready_by`."]
    held_until: Annotated[
        Timestamp | None, "After missed matches, when the seek enters the pool; otherwise null."
    ]
    expires_at: Annotated[Timestamp | None, "While a `lasting` seek waits: when it stops."]
    lasting: Annotated[bool, "Whether it waits with nobody asking."]
    players: Annotated[int, "How many play."]
    rated: Annotated[bool, "Whether the result moves ratings."]
    rules: Annotated[o.Rules, "The house rules."]
    turn_seconds: Annotated[int, "The clock of each turn."]


@dataclass(frozen=True, slots=True)
class SeekPage:
    """Your seeks that wait."""

    results: Annotated[list[Seek], "Newest first. One page holds them all."]
    next: NextPage


def _show(seek: models.Seek) -> Seek:
    status = seek.current_status
    held = status == "waiting" and seek.starts_at > timezone.now()
    return Seek(
        id=seek.pk,
        status=status,
        game=seek.game_id,
        held_until=timestamp(seek.starts_at) if held else None,
        expires_at=timestamp(seek.expires_at) if seek.lasting and status == "waiting" else None,
        lasting=seek.lasting,
        **vars(Terms.parse(seek.terms)),
    )


class SeeksView(ApiView):
    scope = "play"

    @operation(
        "listSeeks",
        "Ratings",
        responses={200: SeekPage},
        errors=["not_authenticated"],
        limit=_ASKING,
    )
    def get(self, request: Request) -> Response:
        """List your seeks that are waiting. This keeps none of them alive."""
        return Response(SeekPage([*map(_show, seeks.waiting(self.caller))], None))

    @operation(
        "createSeek",
        "Ratings",
        request=SeekRequest,
        responses={201: Seek},
        errors=["chaining_needs_hit_faces", "too_many_seeks", *ANY_CHANGE],
        limit=Limit("seeks", "seeks_by_address"),
    )
    def post(self, request: Request) -> Response:
        """Look for rivals. This replaces your ordinary seek, or a `lasting` one on the same terms.

        Seeks with equal terms are matched at once within 200 points of rating, the nearest first,
        and with anyone after 20 seconds. Wait for yours with `GET /seeks/{id}?wait=25`.
        """
        body = self.body(SeekRequest)
        terms, lasting = _terms(body), body.get("lasting", False)
        o.check_rules(terms.rules)

        def create() -> str:
            return json.encode(_show(seeks.create(self.caller, terms, lasting))).decode()

        return Response(json.decode(self.once(create)), 201)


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
        """Read your seek. That keeps an ordinary one waiting for another minute."""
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
