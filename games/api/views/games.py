"""A game as a whole: reading it, its options, its host, its start and its end."""

from drf_spectacular.utils import OpenApiParameter, OpenApiResponse
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import limits, requests
from games.api.game_view import GameView, change_operation, etag_of, names_etag
from games.api.queries import Query
from games.play import hosting, lobby, new_game
from games.shapes.game import Game, show_game
from games.shapes.past import show_game_at
from spyn_api.http.fields import MAX_INTEGER
from spyn_api.http.limits import READS, Limit
from spyn_api.http.schema import operation

SEEDING = ["server_dice_only", "already_seeded", "too_many_seeds", "wrong_phase"]


class GameQuery(Query):
    version = serializers.IntegerField(
        min_value=1,
        max_value=MAX_INTEGER,
        required=False,
        help_text="Show the game as it stood after the move that holds this event.",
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
        responses={200: Game, 304: OpenApiResponse(description="Nothing has changed.")},
        errors=["game_not_found", "version_not_reached"],
        limit=READS,
        token_optional=True,
    )
    def get(self, request: Request, id: str) -> Response:
        """Read a game. Anyone who knows its id may, with or without a token.

        Any change to a game takes its `ETag` as `If-Match`.
        """
        game = self.game()
        if version := self.query(GameQuery).get("version"):
            shown = show_game_at(game, self.viewer, version)
        else:
            shown = show_game(game, self.viewer)
        etag = etag_of(shown)
        if names_etag(request.headers.get("If-None-Match", ""), etag):
            return Response(status=304, headers={"ETag": etag})
        return Response(shown, headers={"ETag": etag})

    @change_operation(
        "configureGame",
        "Lobby",
        requests.ConfigureGameRequest,
        [
            *("host_only", "chaining_needs_hit_faces", "server_dice_only", "table_dice_only"),
            *("too_many_seated", "listing_locked", "name_locked", "options_fixed", "wrong_phase"),
        ],
    )
    def patch(self, request: Request, id: str) -> Response:
        """Change the options of a waiting game. Host only. `rules` are merged key by key.

        New rules or a new clock make the others get ready again. `scorers` can change in play
        too, and `title` at any time.
        """
        return self.perform(lobby.configure, requests.ConfigureGameRequest)


class HostView(GameView):
    @change_operation(
        "handOver",
        "Lobby",
        requests.HandOverRequest,
        ["host_only", "player_not_found", "cannot_host", "blocked"],
    )
    def post(self, request: Request, id: str) -> Response:
        """Make another player's holder the host, or take over hosting a table.

        Only the host sends `player`. With `open_host`, anyone who has a seat may send `{}`.
        """
        change_host = hosting.hand_over if self.has_sent("player") else hosting.take_over
        return self.perform(change_host, requests.HandOverRequest)


class SeedView(GameView):
    @change_operation("seed", "Lobby", requests.SeedRequest, SEEDING)
    def post(self, request: Request, id: str) -> Response:
        """Add your client seed to a waiting game, if you gave none on joining."""
        return self.perform(lobby.seed, requests.SeedRequest)


class ReadyView(GameView):
    @change_operation("ready", "Lobby", requests.ReadyRequest, SEEDING)
    def post(self, request: Request, id: str) -> Response:
        """Agree to play, for all your seats. Sent again, it changes nothing.

        With `ready_check` and server dice, the game starts once everyone is ready.
        """
        return self.perform(lobby.ready, requests.ReadyRequest)


class StartView(GameView):
    @change_operation(
        "start",
        "Lobby",
        requests.StartRequest,
        [
            *("host_only", "table_dice_only", "lives_required", "too_few_players"),
            *("wrong_life_count", "not_ready", *SEEDING),
        ],
    )
    def post(self, request: Request, id: str) -> Response:
        """Start the game, as its host or a scorer.

        The server rolls the lives; at a table you send them.
        """
        return self.perform(lobby.start, requests.StartRequest)


class CancelView(GameView):
    @change_operation("cancel", "Games", requests.ChangeRequest, ["host_only", "others_seated"])
    def post(self, request: Request, id: str) -> Response:
        """Cancel the game, as its host or with the key of the host's app.

        Once in play, the host can cancel only a table game or one in which no other account holds
        a seat. The app can cancel for as long as all who sit are its users.
        """
        return self.perform(lobby.cancel, requests.ChangeRequest)


class RematchView(GameView):
    @change_operation(
        "rematch",
        "Games",
        requests.ChangeRequest,
        ["blocked", "wrong_phase"],
        201,
        limits.NEW_GAMES,
    )
    def post(self, request: Request, id: str) -> Response:
        """Get the next round of a finished game: a waiting game with the same players and options.

        Anyone in the game may ask, and all get the same new game unless that was cancelled.
        Whoever asks is ready for it.
        """
        return self.perform(new_game.rematch, requests.ChangeRequest, 201)
