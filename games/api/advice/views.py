from django.conf import settings
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import limits
from games.api.advice.requests import PositionRequest, state_of
from games.api.game_view import GameView
from games.rules.engine import check_finished
from games.rules.refusal import Refusal
from games.shapes.advice import Advice, GameAdvice, show_advice
from games.shapes.analysis import Analysis, show_analysis
from spyn_api.http.schema import ANY_BODY, operation
from spyn_api.http.view import ApiView


class AdviceView(GameView):
    @operation(
        "getAdvice",
        "Strategy",
        responses={200: GameAdvice},
        errors=["game_not_found", "advice_off", "wrong_phase", "game_over"],
        limit=limits.ADVICE,
    )
    def get(self, request: Request, id: str) -> Response:
        """Get each choice of the player in turn with its chance of winning, best first.

        The chances are exact with two players alive, within 0.01 with up to eight under `next`
        targeting, and otherwise rougher.
        """
        game = self.game()
        if not (game.state.options.advice or game.state.is_over):
            raise Refusal(
                "advice_off",
                "This game is played without advice. Read its analysis when it is over.",
            )
        return Response(GameAdvice(**vars(show_advice(game.state)), version=game.version))


class PositionAdviceView(ApiView):
    scope = "read"
    permission_classes = []

    @operation(
        "getPositionAdvice",
        "Strategy",
        request=PositionRequest,
        responses={200: Advice},
        errors=["chaining_needs_hit_faces", *ANY_BODY],
        limit=limits.ADVICE,
    )
    def post(self, request: Request) -> Response:
        """Get advice for any position, with no game or account. Nothing is stored."""
        return Response(show_advice(state_of(self.body(PositionRequest))))


class AnalysisView(GameView):
    @operation(
        "getAnalysis",
        "Strategy",
        responses={200: Analysis},
        errors=["game_not_found", "wrong_phase", "game_over", "too_large_to_analyse"],
        limit=limits.RECORDS,
    )
    def get(self, request: Request, id: str) -> Response:
        """Review a finished game: the chances by turn, the mistakes, and luck against skill.

        Moves that were undone don't count.
        """
        game = self.game()
        check_finished(game.state)
        players, events = settings.SPYN_MAX_ANALYSIS_PLAYERS, settings.SPYN_MAX_ANALYSIS_EVENTS
        if len(game.state.players) > players or game.version > events:
            raise Refusal(
                "too_large_to_analyse",
                "An analysis takes %(players)s players and %(events)s events at most. "
                "Read this game's turns, and send the positions that interest you to /advice.",
                players=players,
                events=events,
            )
        return Response(show_analysis(game))
