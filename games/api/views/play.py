"""The moves of a game in play."""

from collections.abc import Callable

from rest_framework.request import Request
from rest_framework.response import Response

from games.api import requests
from games.api.game_view import GameView, change_operation
from games.play import moves, permissions
from games.play.change import Change
from games.rules import commands as c
from games.rules.engine import check_faces_fit, check_possible
from games.rules.state import State
from spyn_api.http.view import Json, SerializerClass

IN_TURN = ["stale_turn", "not_your_turn", "wrong_phase"]
THROWING = ["table_dice_only", "faces_required", "wrong_face_count"]
AIMING = ["target_required", "target_unknown", "target_is_self", "target_out", "target_not_next"]


class TurnView(GameView):
    def play(self, request: SerializerClass, command: Callable[[Json], c.TurnCommand]) -> Response:
        def vet(state: State, body: Json) -> None:
            check_possible(state, command(body))
            check_faces_fit(state, command(body), body.get("faces", ()))

        def act(change: Change, body: Json) -> None:
            guards = body.get("seat"), body.get("expected_turn")
            moves.play(change, command(body), body.get("faces", ()), *guards)

        return self.change(request, permissions.require_part, act, vet)


class RollView(TurnView):
    @change_operation("roll", "Play", requests.RollRequest, [*IN_TURN, *THROWING, "too_many_hits"])
    def post(self, request: Request, id: str) -> Response:
        """Make the turn's first throw, or a bonus throw."""
        return self.play(requests.RollRequest, lambda body: c.Roll())


class RerollView(TurnView):
    @change_operation(
        "reroll",
        "Play",
        requests.RerollRequest,
        [*IN_TURN, *THROWING, "keep_adds_nothing", "keep_leaves_nothing"],
    )
    def post(self, request: Request, id: str) -> Response:
        """Keep at least one more die and throw the rest again. Kept dice stay kept."""
        return self.play(requests.RerollRequest, lambda body: c.Reroll(tuple(body["keep"])))


class StandView(TurnView):
    @change_operation("stand", "Play", requests.StandRequest, [*IN_TURN, *AIMING])
    def post(self, request: Request, id: str) -> Response:
        """Stand on the total. Above 30 the rival loses the difference; below 30 you do."""
        return self.play(requests.StandRequest, lambda body: c.Stand(body.get("target")))


class ScoreView(TurnView):
    @change_operation(
        "score",
        "Play",
        requests.ScoreRequest,
        [*IN_TURN, *AIMING, "table_dice_only", "no_bonus_throw", "too_many_hits"],
    )
    def post(self, request: Request, id: str) -> Response:
        """Enter a whole turn at once, by its total. Table games only."""
        return self.play(
            requests.ScoreRequest,
            lambda body: c.Score(body["total"], body.get("hits", 0), body.get("target")),
        )


class ResignView(GameView):
    @change_operation(
        "resign",
        "Play",
        requests.ResignRequest,
        ["not_your_player", "no_such_seat", "already_out", "wrong_phase"],
    )
    def post(self, request: Request, id: str) -> Response:
        """Give up a seat, in or out of turn."""
        return self.change(
            requests.ResignRequest,
            lambda game, account_id: permissions.require_seat(
                game, account_id, self.sent.get("seat")
            ),
            lambda change, body: change.apply(c.Resign(body["seat"])),
        )


class UndoView(GameView):
    @change_operation(
        "undo",
        "Play",
        requests.ChangeRequest,
        ["not_your_move", "table_dice_only", "nothing_to_undo", "rematch_exists"],
    )
    def post(self, request: Request, id: str) -> Response:
        """Withdraw the last move of a table game. By the host, or whoever made that move.

        It can be repeated back through the start, and can reopen a finished game.
        """
        return self.change(
            requests.ChangeRequest,
            permissions.require_last_mover,
            lambda change, body: moves.undo(change),
            vet=lambda state, body: check_possible(state, c.Undo(None)),
        )
