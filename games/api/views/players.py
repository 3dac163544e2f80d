"""Who is in a game: joining and leaving, and adding, renaming, moving and removing players."""

from uuid import UUID

from msgspec.structs import replace
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import requests
from games.api.game_view import GameView, change_operation
from games.play import blocks, seats
from games.shapes.answers import FoundGame
from games.shapes.game import show_game
from games.store.load import game_with_code, latest_round, load_game
from spyn_api.http.limits import READS
from spyn_api.http.schema import ANY_BODY, operation
from spyn_api.http.view import CodeGuessingView


class JoinView(CodeGuessingView, GameView):
    def game_id(self) -> UUID:
        """The body names the game, so that part of it is read before the rest is validated."""
        code = self.sent.get("code")
        if isinstance(code, str) and not self.has_sent("game") and _is_plausible(code):
            return game_with_code(code)
        try:
            return UUID(self.sent["game"])
        except (KeyError, ValueError, TypeError, AttributeError):
            self.body(requests.JoinRequest)
            return game_with_code(self.sent["code"])

    @change_operation(
        "joinGame",
        "Lobby",
        requests.JoinRequest,
        [
            *("code_not_found", "not_listed", "name_locked", "server_dice_only"),
            *("already_started", "game_full", "seats_fixed", "already_seeded", "too_many_seeds"),
            *("player_not_found", "not_your_player", "seat_not_open", "blocked", "wrong_phase"),
        ],
    )
    def post(self, request: Request) -> Response:
        """Take a seat in a waiting game, take over an open one, or watch.

        `name` defaults to your account's. Joining again with no `name` adds no seat. An open seat
        can be taken in play too, and a game can be watched in any status.
        """
        return self.perform(seats.join, requests.JoinRequest, has_code=self.has_sent("code"))


def _is_plausible(code: str) -> bool:
    return bool(code.strip()) and len(code) <= requests.MAX_TYPED_CODE and code.isprintable()


class FindView(CodeGuessingView, GameView):
    @operation(
        "findGame",
        "Lobby",
        request=requests.FindGameRequest,
        responses={200: FoundGame},
        errors=["code_not_found", "blocked", "not_authenticated", *ANY_BODY],
        limit=READS,
        follows=["createGame"],
    )
    def post(self, request: Request) -> Response:
        """Find the latest round that isn't cancelled, by the code of any round. It joins nothing.

        Wrong codes count as they do for `joinGame`.
        """
        code = self.body(requests.FindGameRequest)["code"]
        game = latest_round(load_game(game_with_code(code)))
        blocks.check_welcome(game.host_id, self.caller.id)
        return Response(FoundGame(replace(show_game(game, self.caller), code=game.code)))


class LeaveView(GameView):
    @change_operation("leaveGame", "Lobby", requests.ChangeRequest, ["wrong_phase"])
    def post(self, request: Request, id: str) -> Response:
        """Stop watching, or give up your seats in a waiting game.

        A host's role goes to the first other seated account; with none, the game is cancelled.
        """
        return self.perform(seats.leave, requests.ChangeRequest)


class PlayersView(GameView):
    @change_operation(
        "addPlayer",
        "Lobby",
        requests.AddPlayerRequest,
        [
            *("host_only", "server_dice_only", "game_full", "too_many_bots", "name_locked"),
            *("wrong_phase", "table_dice_only", "player_not_found", "seats_fixed"),
        ],
    )
    def post(self, request: Request, id: str) -> Response:
        """Add a player whom you hold, or a bot, to a waiting game. Host only.

        At a table, `player` seats again someone who left the series, with their `id` and wins.
        """
        add = seats.seat_again if self.has_sent("player") else seats.add_player
        return self.perform(add, requests.AddPlayerRequest)


class PlayerView(GameView):
    @change_operation(
        "updatePlayer",
        "Lobby",
        requests.UpdatePlayerRequest,
        [
            *("not_found", "player_not_found", "host_only", "not_your_player", "name_locked"),
            *("no_such_seat", "seats_fixed", "wrong_phase", "table_dice_only"),
        ],
    )
    def patch(self, request: Request, id: str, player: int) -> Response:
        """Rename a player, move them, or open their seat.

        The host or the holder renames, at any time. The host moves players while the game waits.
        Only the holder opens or closes a seat. The holder or a scorer enters `life`.
        """
        return self.perform(seats.update_player, requests.UpdatePlayerRequest, player=player)

    @change_operation(
        "removePlayer",
        "Lobby",
        None,
        ["not_found", "player_not_found", "not_your_player", "wrong_phase"],
    )
    def delete(self, request: Request, id: str, player: int) -> Response:
        """Take a player out of a waiting game: the host removes them, or their holder leaves."""
        return self.perform(seats.remove_player, requests.ChangeRequest, player=player)


class ReleaseView(GameView):
    @change_operation(
        "releaseSeat",
        "Lobby",
        requests.ChangeRequest,
        ["not_found", "player_not_found", "not_your_player", "table_dice_only"],
    )
    def post(self, request: Request, id: str, player: int) -> Response:
        """Give a seat at a table back to the host, open. By its holder or the host.

        The holder goes on watching, and may take another seat.
        """
        return self.perform(seats.release, requests.ChangeRequest, player=player)
