"""A game as a whole: reading it, its options, its start and its end."""

import hashlib

from django.utils.http import parse_etags
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import limits, requests, responses
from games.api.game_view import GameView, change_operation
from games.play import moves, new_game, permissions
from games.play.change import Change
from games.rules import commands as c
from games.rules.engine import check_possible
from games.rules.state import State
from games.shapes.game import show_game
from games.shapes.past import show_game_at
from games.store.game import StoredGame
from spyn_api.http.fields import MAX_INTEGER
from spyn_api.http.json import JsonRenderer
from spyn_api.http.limits import Limit
from spyn_api.http.schema import operation
from spyn_api.http.view import Json


class GameQuery(responses.Shape):
    version = serializers.IntegerField(
        min_value=1,
        max_value=MAX_INTEGER,
        required=False,
        help_text="Show the game as it stood after the request that holds this event.",
    )


class GameDetailView(GameView):
    def limit(self) -> Limit | None:
        replays = self.request.method in ("GET", "HEAD") and "version" in self.request.GET
        return limits.REPLAYS if replays else super().limit()

    @operation(
        "getGame",
        "Games",
        parameters=[
            GameQuery,
            OpenApiParameter("If-None-Match", str, "header", description="An earlier `ETag`."),
            OpenApiParameter("ETag", str, "header", response=[200, 304]),
        ],
        responses={200: responses.Game, 304: OpenApiResponse(description="Nothing has changed.")},
        errors=["game_not_found", "version_not_reached"],
    )
    def get(self, request: Request, id: str) -> Response:
        """Read a game. Anyone who knows its id may, with or without a token."""
        game = self.game()
        if version := self.query(GameQuery).get("version"):
            shown = show_game_at(game, self.account_id, version)
        else:
            shown = show_game(game, self.account_id)
        etag = f'"{hashlib.sha256(JsonRenderer().render(shown)).hexdigest()[:32]}"'
        known = {
            tag.removeprefix("W/") for tag in parse_etags(request.headers.get("If-None-Match", ""))
        }
        if known & {etag, "*"}:
            return Response(status=304, headers={"ETag": etag})
        return Response(shown, headers={"ETag": etag})

    @change_operation(
        "configureGame",
        "Lobby",
        requests.ConfigureGameRequest,
        [
            "host_only",
            "chaining_needs_hit_faces",
            "server_dice_only",
            "too_many_seated",
            "listing_locked",
            "wrong_phase",
        ],
    )
    def patch(self, request: Request, id: str) -> Response:
        """Change the options of a waiting game. Host only. `rules` are merged key by key."""

        def permit(game: StoredGame, account_id: int) -> None:
            permissions.require_host(game, account_id)
            if self.sent.get("listed") is True:
                moves.require_may_list(game)

        def command(state: State, body: Json) -> c.Configure:
            return c.Configure(requests.options_with(state.options, body))

        return self.change(
            requests.ConfigureGameRequest,
            permit,
            lambda change, body: change.apply(command(change.game.state, body)),
            vet=lambda state, body: check_possible(state, command(state, body)),
        )


def vet_seed(state: State, body: Json) -> None:
    if "client_seed" in body:
        check_possible(state, c.Seed(body["client_seed"]))


def add_seed(change: Change, body: Json) -> None:
    if "client_seed" in body:
        moves.seed(change, body["client_seed"])


class SeedView(GameView):
    @change_operation(
        "seed",
        "Lobby",
        requests.SeedRequest,
        ["server_dice_only", "already_seeded", "too_many_seeds", "wrong_phase"],
    )
    def post(self, request: Request, id: str) -> Response:
        """Add your client seed to a waiting game, if you gave none on joining."""
        return self.change(requests.SeedRequest, permissions.require_part, add_seed, vet_seed)


class StartView(GameView):
    @change_operation(
        "start",
        "Lobby",
        requests.StartRequest,
        [
            *("host_only", "server_dice_only", "table_dice_only", "lives_required"),
            *("too_few_players", "wrong_life_count", "wrong_phase"),
            *("already_seeded", "too_many_seeds"),
        ],
    )
    def post(self, request: Request, id: str) -> Response:
        """Start the game. Host only. The server rolls the lives; at a table you send them."""

        def lives(body: Json) -> tuple[int, ...] | None:
            return tuple(body["lives"]) if "lives" in body else None

        def vet(state: State, body: Json) -> None:
            vet_seed(state, body)
            check_possible(state, c.Start(lives(body)))

        def start(change: Change, body: Json) -> None:
            add_seed(change, body)
            change.apply(c.Start(lives(body), change.game.last_opener))

        return self.change(requests.StartRequest, permissions.require_host, start, vet)


class CancelView(GameView):
    @change_operation("cancel", "Games", requests.ChangeRequest, ["host_only", "others_seated"])
    def post(self, request: Request, id: str) -> Response:
        """Cancel the game. Host only.

        Once in play, only a table game or one in which no other account holds a seat.
        """
        return self.change(
            requests.ChangeRequest,
            permissions.require_host,
            lambda change, body: moves.cancel(change),
        )


class RematchView(GameView):
    @change_operation(
        "rematch",
        "Games",
        requests.ChangeRequest,
        ["wrong_phase"],
        status=201,
        limit=limits.NEW_GAMES,
    )
    def post(self, request: Request, id: str) -> Response:
        """Get the next round of a finished game: a waiting game with the same players and options.

        Anyone in the game may ask, and all get the same new game unless that was cancelled.
        """
        return self.change(
            requests.ChangeRequest,
            permissions.require_part,
            lambda change, body: new_game.rematch(change),
            status=201,
        )
