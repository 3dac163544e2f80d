"""Who sits in a game: joining, adding, renaming, moving and removing players."""

from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from games.api import requests
from games.api.game_view import GameView, change_operation
from games.api.views.games import add_seed, vet_seed
from games.play import permissions, seats
from games.play.change import Change
from games.rules import commands as c
from games.rules.engine import check_possible
from games.store.game import StoredGame
from games.store.load import game_with_code
from spyn_api.http.view import CodeGuessingView, Json


class JoinView(CodeGuessingView, GameView):
    def game_id(self) -> UUID:
        """The body names the game, so that part of it is read before the rest is validated."""
        code = self.sent.get("code")
        if isinstance(code, str) and "game" not in self.sent and _is_plausible(code):
            return game_with_code(code)
        try:
            return UUID(self.sent["game"])
        except (KeyError, ValueError, TypeError, AttributeError):
            return game_with_code(self.body(requests.JoinRequest)["code"])

    @change_operation(
        "joinGame",
        "Lobby",
        requests.JoinRequest,
        [
            *("code_not_found", "not_listed", "name_locked", "server_dice_only"),
            *("already_started", "game_full", "already_seeded", "too_many_seeds"),
        ],
    )
    def post(self, request: Request) -> Response:
        """Take a seat in a waiting game.

        `name` defaults to your account's. Joining again with no `name` adds no seat.
        """

        def permit(game: StoredGame, account_id: int) -> None:
            if "code" not in self.sent:
                permissions.require_open_to(game, account_id)

        def join(change: Change, body: Json) -> None:
            seats.join(change, self.caller.id, self.caller.name, body.get("name"))
            add_seed(change, body)

        return self.change(requests.JoinRequest, permit, join, vet_seed)


def _is_plausible(code: str) -> bool:
    return bool(code.strip()) and len(code) <= requests.MAX_TYPED_CODE and code.isprintable()


class PlayersView(GameView):
    @change_operation(
        "addPlayer",
        "Lobby",
        requests.AddPlayerRequest,
        [
            "host_only",
            "server_dice_only",
            "game_full",
            "too_many_bots",
            "name_locked",
            "wrong_phase",
        ],
    )
    def post(self, request: Request, id: str) -> Response:
        """Add a player whom you hold, or a bot, to a waiting game. Host only."""

        def add(change: Change, body: Json) -> None:
            seats.seat_newcomers(change, self.caller.id, [requests.newcomer(body)])

        return self.change(
            requests.AddPlayerRequest,
            permissions.require_host,
            add,
            vet=lambda state, body: check_possible(state, c.Join(0, body.get("bot"))),
        )


class PlayerView(GameView):
    @change_operation(
        "updatePlayer",
        "Lobby",
        requests.UpdatePlayerRequest,
        [
            *("not_found", "player_not_found", "host_only", "not_your_player", "name_locked"),
            *("no_such_seat", "wrong_phase"),
        ],
    )
    def patch(self, request: Request, id: str, player: int) -> Response:
        """Rename a player (host or holder, at any time), or move them (host, while waiting)."""

        def permit(game: StoredGame, account_id: int) -> None:
            permissions.require_host_or_holder(game, account_id, player)
            if "seat" in self.sent:
                permissions.require_host(game, account_id)

        def update(change: Change, body: Json) -> None:
            if "name" in body:
                seats.rename(change, player, body["name"])
            if "seat" in body:
                change.apply(c.MoveSeat(player, body["seat"]))

        return self.change(requests.UpdatePlayerRequest, permit, update)

    @change_operation(
        "removePlayer",
        "Lobby",
        None,
        ["not_found", "player_not_found", "not_your_player", "wrong_phase"],
    )
    def delete(self, request: Request, id: str, player: int) -> Response:
        """Take a player out of a waiting game: the host removes them, or their holder leaves."""
        return self.change(
            requests.ChangeRequest,
            lambda game, account_id: permissions.require_host_or_holder(game, account_id, player),
            lambda change, body: change.apply(c.Leave(player)),
        )
