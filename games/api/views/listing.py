"""The collection of games: listing them, and creating one."""

import base64
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import Any
from uuid import UUID

from django.utils.translation import gettext
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import limits, requests, responses
from games.api.game_view import GameView
from games.api.views.log import wait_field
from games.live.polls import TurnPoll
from games.models import STATUSES
from games.play import new_game
from games.play.change import Change
from games.rules import commands as c
from games.rules.engine import check_possible
from games.rules.options import Options, check_options
from games.rules.state import State
from games.shapes.game import show_game
from games.shapes.listing import Filters, Position, find_games
from games.store.load import load_games
from spyn_api.http import problems
from spyn_api.http.addresses import client_address
from spyn_api.http.schema import ANY_CHANGE, operation

PLAYERS_SHOWN = 8
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


class Cursor(serializers.CharField):
    @staticmethod
    def of(position: Position) -> str:
        created_at, game_id = position
        raw = ((created_at - _EPOCH) // _MICROSECOND).to_bytes(8) + game_id.bytes
        return base64.urlsafe_b64encode(raw).decode()

    def run_validation(self, data: Any = serializers.empty) -> Any:
        text = super().run_validation(data)
        try:
            raw = base64.urlsafe_b64decode(text)
            return _EPOCH + int.from_bytes(raw[:8]) * _MICROSECOND, UUID(bytes=raw[8:])
        except (ValueError, OverflowError):
            raise serializers.ValidationError(gettext("Follow the next link of a page.")) from None


class ListQuery(responses.Shape):
    mine = serializers.BooleanField(required=False, help_text="Only games that you host or sit in.")
    my_turn = serializers.BooleanField(
        required=False, help_text="Only games in which a seat of yours is in turn."
    )
    wait = wait_field("With `my_turn`: if there is no such game, wait this many seconds for one.")
    status = serializers.ChoiceField(
        STATUSES, required=False, help_text="Only games in this status."
    )
    listed = serializers.BooleanField(required=False, help_text="Only listed, or only unlisted.")
    limit = serializers.IntegerField(min_value=1, max_value=50, default=20, help_text="Page size.")
    cursor = Cursor(required=False, help_text="From the `next` link of a page.")


class GamesView(GameView):
    @operation(
        "listGames",
        "Games",
        parameters=[ListQuery],
        responses={200: responses.GamePage},
        errors=["not_authenticated"],
    )
    def get(self, request: Request) -> Response:
        """List the listed games and your own, newest first.

        The lobby is `?listed=true&status=waiting`. A bot waits for its turn with
        `?my_turn=true&wait=25`.
        """
        query = self.query(ListQuery)
        limit, cursor = query.pop("limit"), query.pop("cursor", None)
        wait = query.pop("wait")
        filters = Filters(**query)
        if (filters.mine or filters.my_turn) and self.account_id is None:
            raise problems.not_authenticated()
        found = find_games(self.account_id, filters, cursor, limit + 1)
        games = load_games([game_id for _, game_id in found[:limit]])
        more = len(found) > limit
        response = Response(
            {
                "results": [show_game(game, self.account_id, PLAYERS_SHOWN) for game in games],
                "next": self.page_url(cursor=Cursor.of(found[limit - 1])) if more else None,
            }
        )
        if wait and filters.my_turn and not found:
            TurnPoll(client_address(request), wait, self.caller.id).attach_to(response)
        return response

    @operation(
        "createGame",
        "Games",
        request=requests.CreateGameRequest,
        responses={201: responses.Result},
        errors=["chaining_needs_hit_faces", "server_dice_only", "name_locked", *ANY_CHANGE],
        limit=limits.NEW_GAMES,
    )
    def post(self, request: Request) -> Response:
        """Create a game, with you as its host.

        By default the server rolls, the game is unlisted, and you hold its one seat.
        """

        def make(check_key: Callable[[], None]) -> Change:
            body = self.body(requests.CreateGameRequest)
            dice, options = body.get("dice", "server"), requests.options_with(Options(), body)
            players = body.get("players", [{"name": self.caller.name}])
            newcomers = [requests.newcomer(player) for player in players]
            check_options(options, dice)
            for bot in {newcomer.bot for newcomer in newcomers}:
                check_possible(State(dice=dice), c.Join(0, bot))
            check_key()
            return new_game.create(self.caller.id, dice, options, newcomers)

        return self.commit(make, 201)
