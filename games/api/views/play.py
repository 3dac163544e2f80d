"""The moves of a game in play, and taking them back."""

from rest_framework.request import Request
from rest_framework.response import Response

from games.api import requests
from games.api.game_view import GameView, change_operation
from games.api.move_view import MoveView
from games.play import corrections, moves
from spyn_api.http.limits import Limit

IN_TURN = ["stale_turn", "not_your_turn", "wrong_phase"]
THROWING = ["table_dice_only", "faces_required", "wrong_face_count"]
AIMING = ["target_required", "target_unknown", "target_is_self", "target_out", "target_not_next"]
SCORING = [*AIMING, "table_dice_only", "no_bonus_throw", "too_many_hits"]
UNDOING = ["not_your_move", "table_dice_only", "nothing_to_undo", "too_far_back", "rematch_exists"]


class RollView(MoveView):
    @change_operation("roll", "Play", requests.RollRequest, [*IN_TURN, *THROWING, "too_many_hits"])
    def post(self, request: Request, id: str) -> Response:
        """Make the turn's first throw, or a bonus throw."""
        return self.perform(moves.roll, requests.RollRequest)


class RerollView(MoveView):
    @change_operation(
        "reroll",
        "Play",
        requests.RerollRequest,
        [*IN_TURN, *THROWING, "keep_adds_nothing", "keep_leaves_nothing"],
    )
    def post(self, request: Request, id: str) -> Response:
        """Keep at least one more die and throw the rest again. Kept dice stay kept."""
        return self.perform(moves.reroll, requests.RerollRequest)


class StandView(MoveView):
    @change_operation("stand", "Play", requests.StandRequest, [*IN_TURN, *AIMING])
    def post(self, request: Request, id: str) -> Response:
        """Stand on the total. Above 30 the rival loses the difference; below 30 you do."""
        return self.perform(moves.stand, requests.StandRequest)


class ScoreView(MoveView):
    @change_operation("score", "Play", requests.ScoreRequest, [*IN_TURN, *SCORING])
    def post(self, request: Request, id: str) -> Response:
        """Enter a whole turn at once, by its total. Table games only."""
        return self.perform(moves.score, requests.ScoreRequest)


class ResignView(GameView):
    @change_operation(
        "resign",
        "Play",
        requests.ResignRequest,
        ["not_your_player", "no_such_seat", "already_out", "wrong_phase"],
    )
    def post(self, request: Request, id: str) -> Response:
        """Give up a seat, in or out of turn.

        With server dice and no clock, a living player may also resign a rival whose turn has
        stood still for three days.
        """
        return self.perform(moves.resign, requests.ResignRequest)


class UndoView(GameView):
    @change_operation("undo", "Play", requests.UndoRequest, UNDOING)
    def post(self, request: Request, id: str) -> Response:
        """Withdraw the last move of a table game. By a scorer, or whoever made that move.

        It can be repeated back through the start, and can reopen a finished game.
        """
        return self.perform(corrections.undo, requests.UndoRequest)


class TurnView(GameView):
    @change_operation(
        "correctTurn",
        "Play",
        requests.CorrectTurnRequest,
        [
            *("not_found", "turn_not_found", "correction_conflicts", "wrong_life_count"),
            *SCORING,
            *UNDOING,
        ],
        limit=Limit("corrections", "corrections_by_address"),
        follows=["score"],
    )
    def patch(self, request: Request, id: str, number: int) -> Response:
        """Mend an ended turn of a table game. The later moves are entered again as they were.

        By a scorer, or whoever made all those moves. If one of them no longer fits, nothing
        changes, and the problem's `turn` says which. Without `target` the attack keeps its own.
        Turn 0 is the starting lives.
        """
        mend = corrections.correct_lives if self.has_sent("lives") else corrections.correct_turn
        return self.perform(mend, requests.CorrectTurnRequest, number=number)
