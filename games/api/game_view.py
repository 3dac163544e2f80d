"""What the views of a game share: reading its id, and calling a command with the body."""

import hashlib
import re
from collections.abc import Callable, Sequence
from typing import Any
from uuid import UUID

from django.utils.http import parse_etags
from rest_framework.exceptions import ValidationError
from rest_framework.response import Response
from rest_framework.utils.urls import remove_query_param, replace_query_param

from games.play import outbox
from games.play.command import Command
from games.rules.refusal import Refusal
from games.shapes.answers import Result, show_result
from games.shapes.game import Game, show_game
from games.store.game import StoredGame
from games.store.load import game_not_found, load_game
from spyn_api.http import throttles
from spyn_api.http.json import JsonRenderer
from spyn_api.http.limits import CHANGES, Limit
from spyn_api.http.schema import ANY_CHANGE, Handler, operation
from spyn_api.http.shapes import Url
from spyn_api.http.view import ApiView, SerializerClass

FEED_ENTRIES_PER_MOVE = 10  # a change that a crowd is told of counts as several moves

_ANY_GAME_CHANGE = [
    *("game_not_found", "not_a_player", "stale_version", "precondition_failed", "game_over"),
    *("log_full", "result_locked", *ANY_CHANGE),
]


def change_operation(
    name: str,
    tag: str,
    request: Any,
    errors: Sequence[str],
    status: int = 200,
    limit: Limit = CHANGES,
    **more: Any,
) -> Callable[[Handler], Handler]:
    errors = [*errors, *_ANY_GAME_CHANGE]
    return operation(
        name, tag, request=request, responses={status: Result}, errors=errors, limit=limit, **more
    )


def etag_of(shown: Game) -> str:
    return f'"{hashlib.sha256(JsonRenderer().render(shown)).hexdigest()[:32]}"'


def names_etag(header: str, etag: str) -> bool:
    """A proxy that compresses marks our tags: nginx with `W/`, and Caddy with `-gzip` or so."""
    return any(re.sub(r"^W/|-\w+", "", tag) in (etag, "*") for tag in parse_etags(header))


class GameView(ApiView):
    scope = "play"

    def game_id(self) -> UUID:
        try:
            return UUID(self.kwargs["id"])
        except ValueError:
            raise game_not_found() from None

    def game(self) -> StoredGame:
        return load_game(self.game_id())

    def page_url(self, **parameters: object) -> Url:
        url = remove_query_param(self.request.build_absolute_uri(), "wait")
        for name, value in parameters.items():
            url = replace_query_param(url, name, str(value))
        return Url(url)

    def perform(
        self, command: Command, request: SerializerClass, status: int = 200, **path: Any
    ) -> Response:
        """The fields of the body, and `path`, are the command's arguments."""
        game_id = self.game_id()
        try:
            body, key = self.body(request), self.idempotency_key()
        except (ValidationError, Refusal):
            command.permit(load_game(game_id), self.caller)  # a 404 or 403 comes before a 400
            raise
        precondition = self._check_if_match if "HTTP_IF_MATCH" in self.request.META else None
        outcome = command(self.caller, game_id, key=key, precondition=precondition, **body, **path)
        if moves := outbox.deliveries(outcome.game, outcome.rows) // FEED_ENTRIES_PER_MOVE:
            throttles.charge(self.payer, CHANGES, moves)
        return Response(show_result(outcome, self.caller), status)

    def _check_if_match(self, game: StoredGame) -> None:
        if not names_etag(
            self.request.META["HTTP_IF_MATCH"], etag_of(show_game(game, self.caller))
        ):
            raise Refusal(
                "precondition_failed",
                "The game no longer has that ETag. Read it again before you act.",
            )
