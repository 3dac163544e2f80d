import threading
from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated

from django.utils import timezone
from drf_spectacular.utils import OpenApiResponse
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.sandbox import clock, dice, state
from games.store.load import load_game
from spyn_api.http import fields
from spyn_api.http.limits import Limit
from spyn_api.http.schema import ANY_BODY, operation
from spyn_api.http.shapes import Timestamp, timestamp
from spyn_api.http.view import ApiView

MAX_FACES = 10_000
MAX_SECONDS = 366 * 86400

_SLOW = Limit(heavy=True)
_one_at_a_time = threading.Lock()


class ChooseDiceRequest(fields.Strict):
    game = serializers.UUIDField(help_text="The id of a game with server dice.")
    faces = fields.List(
        child=fields.Integer(min_value=1, max_value=6),
        max_length=MAX_FACES,
        help_text="Six for each seat's starting life, then the free dice of each throw.",
    )


class MoveClockRequest(fields.Strict):
    seconds = fields.Integer(
        max_value=MAX_SECONDS, help_text="With 0, it only finishes what is due already."
    )


@dataclass
class SandboxTime:
    now: Annotated[Timestamp, "The server's time, which goes on running from here."]


class _SandboxView(ApiView):
    scope = "read"
    authentication_classes = []  # a client may still be sending a token from before a reset
    permission_classes = []


class DiceView(_SandboxView):
    @operation(
        "chooseDice",
        "Sandbox",
        request=ChooseDiceRequest,
        responses={204: OpenApiResponse(description="The faces are chosen.")},
        errors=["game_not_found", "server_dice_only", *ANY_BODY],
    )
    def post(self, request: Request) -> Response:
        """Choose a game's next dice, in place of any that were chosen before.

        Its export then fails the check of its dice.
        """
        body = self.body(ChooseDiceRequest)
        dice.choose(load_game(body["game"]), body["faces"])
        return Response(status=204)


class ClockView(_SandboxView):
    @operation(
        "moveClock",
        "Sandbox",
        limit=_SLOW,
        request=MoveClockRequest,
        responses={200: SandboxTime},
        errors=ANY_BODY,
    )
    def post(self, request: Request) -> Response:
        """Move the server's time on. It answers once all that fell due has happened."""
        seconds = self.body(MoveClockRequest)["seconds"]
        with _one_at_a_time:
            clock.move_on(timedelta(seconds=seconds))
        return Response(SandboxTime(timestamp(timezone.now())))


class ResetView(_SandboxView):
    @operation(
        "resetSandbox",
        "Sandbox",
        limit=_SLOW,
        responses={204: OpenApiResponse(description="All is as at the start.")},
    )
    def post(self, request: Request) -> Response:
        """Forget all accounts and games, and put the clock back. The app's key stays."""
        with _one_at_a_time:
            state.reset()
        return Response(status=204)
