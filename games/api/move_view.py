"""The base of the four moves of a turn, which try `games.play.shortcut` first."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any
from uuid import UUID

from django.db import DatabaseError, InterfaceError
from django.http import HttpResponse
from django.utils.functional import cached_property
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.game_view import GameView
from games.play import shortcut
from games.play.command import Command
from games.play.receipts import Outcome
from games.rules.refusal import Refusal
from games.shapes.answers import show_result
from games.store.recent import recent
from spyn_api.accounts.actor import Actor
from spyn_api.accounts.authentication import BearerAuthentication, still_valid
from spyn_api.db.writes import Write, commit_together
from spyn_api.http.json import JsonRenderer
from spyn_api.http.view import SerializerClass
from spyn_api.server.group_commit import ON_LOOP, NeedsThread

MAX_ACTORS = 20_000
SMALL_GAME = 20  # seats
SMALL_BODY_BYTES = 1000

_MOVE = re.compile(
    r"/api/v1/games/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})/(?:roll|reroll|stand|score)"
)
_actors: dict[tuple[str | None, str | None], Actor] = {}  # by credentials, as last checked


def is_small_move(environ: Mapping[str, Any]) -> bool:
    """Whether it is worth trying on the event loop, which must never be kept for long."""
    found = environ["REQUEST_METHOD"] == "POST" and _MOVE.fullmatch(environ["PATH_INFO"])
    if not found or int(environ.get("CONTENT_LENGTH") or 0) > SMALL_BODY_BYTES:
        return False
    return _credentials_in(environ) in _actors and 0 < recent.seats_of(UUID(found[1])) <= SMALL_GAME


def _credentials_in(environ: Mapping[str, Any]) -> tuple[str | None, str | None]:
    return environ.get("HTTP_AUTHORIZATION"), environ.get("HTTP_SPYN_USER")


class MoveView(GameView):
    """A known caller is taken at their word, until the shortcut's write or `_verify` checks it."""

    _unverified = False

    @cached_property
    def _credentials(self) -> tuple[str | None, str | None]:
        return _credentials_in(self.request.META)

    def perform_authentication(self, request: Request) -> None:
        known = _actors.get(self._credentials)
        if known and request.method == "POST":
            request.user, self._unverified = known, True  # type: ignore[assignment]
        else:
            self._remember(self.viewer)

    def move(self, command: Command, request: SerializerClass) -> HttpResponse:
        game_id = self.game_id()
        if game_id in recent and "HTTP_IF_MATCH" not in self.request.META:
            with suppress(ValidationError, Refusal):
                body, key = self.body(request), self.idempotency_key()
                actor = self.caller
                decided = shortcut.decide(
                    command, actor, game_id, still_valid=still_valid(actor), key=key, **body
                )
                if decided and (response := self._answer(*decided)):
                    return response
        self._leave_the_loop()
        self._verify()
        return self.perform(command, request)

    def _answer(self, outcome: Outcome, write: Write) -> HttpResponse | None:
        """DRF's `Response` would set its content twice, and is freed only by the collector."""
        content = JsonRenderer().render(show_result(outcome, self.caller))
        response = HttpResponse(content, JsonRenderer.media_type)
        if ON_LOOP in self.request.META:
            response.pending_write = write  # type: ignore[attr-defined]
            return response
        return response if commit_together([write]) else None

    def _leave_the_loop(self) -> None:
        """The game is forgotten, so that a flood of refused moves goes straight to the lanes."""
        if ON_LOOP in self.request.META:
            recent.take(self.game_id())
            raise NeedsThread

    def handle_exception(self, exc: Exception) -> Response:
        self._leave_the_loop()
        try:
            if not isinstance(exc, DatabaseError | InterfaceError):
                self._verify()
        except (Refusal, DatabaseError, InterfaceError) as error:
            exc = error
        return super().handle_exception(exc)

    def _verify(self) -> None:
        if self._unverified:
            self._unverified = False
            _actors.pop(self._credentials, None)
            found: Any = BearerAuthentication().authenticate(self.request)
            self.request.user = found[0]
            self._remember(found[0])

    def _remember(self, actor: Actor | None) -> None:
        # Padding doesn't spoil a token, so a long header would let one token fill the memory.
        if actor and len(self._credentials[0] or "") < 100:
            if len(_actors) >= MAX_ACTORS:
                _actors.clear()
            _actors[self._credentials] = actor
