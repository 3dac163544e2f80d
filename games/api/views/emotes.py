from typing import get_args

from drf_spectacular.utils import OpenApiResponse
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import limits
from games.api.game_view import GameView
from games.live import emotes
from spyn_api.http import fields
from spyn_api.http.schema import ANY_CHANGE, operation


class EmoteRequest(fields.Strict):
    emote = fields.Choice(get_args(emotes.Phrase), help_text="What to say.")


class EmotesView(GameView):
    @operation(
        "sendEmote",
        "Watching",
        request=EmoteRequest,
        responses={204: OpenApiResponse(description="It has gone to whoever is listening.")},
        errors=["game_not_found", "not_a_player", "game_over", *ANY_CHANGE],
        limit=limits.EMOTES,
    )
    def post(self, request: Request, id: str) -> Response:
        """Say a set phrase from your seat, until ten minutes after the end.

        It isn't stored: only streams that are open with `emotes=true` get it.
        """
        game = self.game()
        emotes.sender(game, self.caller)  # a 403 comes before a 400
        phrase = self.body(EmoteRequest)["emote"]

        def send() -> str:
            emotes.send(game, self.caller, phrase)
            return ""

        self.once(send)
        return Response(status=204)
