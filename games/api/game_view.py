"""What the views of a game share: one order of checks, and one way to commit and answer."""

from collections.abc import Callable, Sequence
from typing import Any
from uuid import UUID

from rest_framework.exceptions import ValidationError
from rest_framework.response import Response
from rest_framework.utils.urls import remove_query_param, replace_query_param

from games.api import responses
from games.play import moves
from games.play.change import Change
from games.play.permissions import Permit
from games.rules.state import State
from games.shapes.events import show_events
from games.shapes.game import show_game
from games.shapes.receipts import receipt_for, result_from
from games.store.game import StoredGame
from games.store.load import game_not_found, load_game
from spyn_api.db.sql import run
from spyn_api.db.transaction import write_transaction
from spyn_api.http import idempotency
from spyn_api.http.limits import CHANGES, Limit
from spyn_api.http.schema import ANY_CHANGE, Handler, operation
from spyn_api.http.view import ApiView, Json, SerializerClass

# Returns a change of another game if the answer is about that one.
Act = Callable[[Change, Json], Change | None]
# Refuses, with a 400, a valid body that this game could not take at any moment.
Vet = Callable[[State, Json], object]


def change_operation(
    name: str,
    tag: str,
    request: Any,
    errors: Sequence[str],
    status: int = 200,
    limit: Limit = CHANGES,
) -> Callable[[Handler], Handler]:
    common = ["game_not_found", "not_a_player", "stale_version", "game_over", "log_full"]
    return operation(
        name,
        tag,
        request=request,
        responses={status: responses.Result},
        errors=[*errors, *common, *ANY_CHANGE],
        limit=limit,
    )


class GameView(ApiView):
    def game_id(self) -> UUID:
        try:
            return UUID(self.kwargs["id"])
        except ValueError:
            raise game_not_found() from None

    def game(self) -> StoredGame:
        return load_game(self.game_id())

    def page_url(self, **parameters: object) -> str:
        url = remove_query_param(self.request.build_absolute_uri(), "wait")
        for name, value in parameters.items():
            url = replace_query_param(url, name, str(value))
        return url

    def change(
        self,
        request: SerializerClass,
        permit: Permit,
        act: Act,
        vet: Vet | None = None,
        status: int = 200,
    ) -> Response:
        """Faults are found in the contract's order: 404, 403, 400, 422, 409."""

        def make(check_key: Callable[[], None]) -> Change:
            game = load_game(self.game_id(), lock=True)
            permit(game, self.caller.id)
            body = self.body(request)
            if vet:
                vet(game.state, body)
            check_key()
            moves.check_version(game, body.get("expected_version"))
            change = Change(game, self.caller.id)
            return act(change, body) or change

        return self.commit(make, status)

    def commit(self, make: Callable[[Callable[[], None]], Change], status: int) -> Response:
        """`make` calls its argument once it has found no fault that comes before a reused key."""
        try:
            key, bad_key = self.idempotency_key(), None
        except ValidationError as error:
            key, bad_key = None, error

        def check_key() -> None:
            if bad_key:
                raise bad_key
            claim.check_not_reused()

        with write_transaction():
            claim = idempotency.claim(key)
            if claim.first_answer is not None:
                return Response(result_from(claim.first_answer, self.caller.id), status)
            change = make(check_key)
            statements = change.statements()
            result = self.result_of(change)
            if claim.key:
                statements += claim.remember(receipt_for(change.game, result))
            run(statements, commit=True)
        return Response(result, status)

    def result_of(self, change: Change) -> Json:
        game = change.game
        return {"game": show_game(game, self.caller.id), "events": show_events(game, change.rows)}
