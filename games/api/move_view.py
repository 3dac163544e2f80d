"""The base of the four moves of a turn, which try `games.play.shortcut` first."""

from contextlib import suppress
from typing import Any

from django.db import DatabaseError, InterfaceError
from django.utils.functional import cached_property
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.game_view import GameView
from games.play import shortcut
from games.play.command import Command
from games.rules.refusal import Refusal
from games.shapes.answers import show_result
from games.store.recent import recent
from spyn_api.accounts.actor import Actor
from spyn_api.accounts.authentication import BearerAuthentication, still_valid
from spyn_api.http.view import SerializerClass

MAX_ACTORS = 20_000

_actors: dict[tuple[str | None, str | None], Actor] = {}  # by credentials, as last checked


class MoveView(GameView):
    """A known caller is taken at their word, until the shortcut's write or `_verify` checks it."""

    _unverified = False

    @cached_property
    def _credentials(self) -> tuple[str | None, str | None]:
        return self.request.META.get("HTTP_AUTHORIZATION"), self.request.META.get("HTTP_SPYN_USER")

    def perform_authentication(self, request: Request) -> None:
        known = _actors.get(self._credentials)
        if known and request.method == "POST":
            request.user, self._unverified = known, True  # type: ignore[assignment]
        else:
            self._remember(self.viewer)

    def move(self, command: Command, request: SerializerClass) -> Response:
        game_id = self.game_id()
        if game_id in recent and "HTTP_IF_MATCH" not in self.request.META:
            with suppress(ValidationError, Refusal):
                body, key = self.body(request), self.idempotency_key()
                actor = self.caller
                outcome = shortcut.attempt(
                    command, actor, game_id, still_valid=still_valid(actor), key=key, **body
                )
                if outcome:
                    return Response(show_result(outcome, actor))
        self._verify()
        return self.perform(command, request)

    def handle_exception(self, exc: Exception) -> Response:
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
