"""The collection of games: listing them, and creating one."""

import re
from datetime import datetime
from typing import Any

from django.utils.translation import gettext
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import limits, requests
from games.api.game_view import GameView
from games.api.queries import Cursor, Query, wait_field
from games.live.polls import TurnPoll
from games.models import STATUSES
from games.play import new_game
from games.play.seats import newcomer
from games.shapes.answers import GamePage, Result, show_result
from games.shapes.game import show_game
from games.store.listing import Filters, find_games, find_most_urgent
from games.store.previews import SEATS_SHOWN, load_previews
from spyn_api.http import problems, throttles
from spyn_api.http.limits import READS
from spyn_api.http.schema import ANY_CHANGE, operation
from spyn_api.http.view import Json

_MANY_PLAYERS = 100
_A_STATUS = f"({'|'.join(STATUSES)})"


@extend_schema_field({"type": "string", "pattern": f"^{_A_STATUS}(,{_A_STATUS})*$"})
class Statuses(serializers.ChoiceField):
    def to_internal_value(self, data: Any) -> Any:
        one = super().to_internal_value
        return [one(status.strip()) for status in {*str(data).split(",")}]


class Moment(serializers.DateTimeField):
    def to_internal_value(self, value: Any) -> datetime:
        # The + of an offset arrives as a space, unless the client escaped it.
        return super().to_internal_value(
            re.sub(r"(?<=\d:\d\d)([.\d]*) (?=\d\d:?\d\d$)", r"\1+", value)
        )


class ListQuery(Query):
    mine = serializers.BooleanField(
        required=False,
        help_text="Only games that you host, sit in or watch. With an app's key alone, its users'.",
    )
    my_turn = serializers.BooleanField(
        required=False, help_text="Only games in which a seat of yours is in turn."
    )
    users = serializers.BooleanField(
        required=False, help_text="With `my_turn` and an app's key alone: its users' seats too."
    )
    wait = wait_field("With `my_turn`: if there is no such game, wait this many seconds for one.")
    order = serializers.ChoiceField(
        ["newest", "deadline"],
        default="newest",
        help_text="With `my_turn`, `deadline` puts the most urgent turn first.",
    )
    status = Statuses(
        STATUSES,
        required=False,
        help_text="Only games in this status, or in any of several with commas between.",
    )
    listed = serializers.BooleanField(required=False, help_text="Only listed, or only unlisted.")
    limit = serializers.IntegerField(min_value=1, max_value=50, default=20, help_text="Page size.")
    cursor = Cursor(required=False, help_text="From the `next` link of a page.")
    open = serializers.BooleanField(
        required=False, help_text="Only games that are listed, waiting and have a free seat."
    )
    ended_after = Moment(required=False, help_text="Only games that ended after this time.")
    ref = serializers.CharField(
        required=False,
        max_length=requests.MAX_REF_LENGTH,
        help_text="Only games that you, or your app's users, created with this `ref`.",
    )

    def validate(self, attrs: Json) -> Json:
        if attrs["order"] == "deadline" and not attrs.get("my_turn"):
            message = gettext("Only your own turns have this order. Send my_turn=true with it.")
            raise serializers.ValidationError({"order": [message]})
        return attrs


class GamesView(GameView):
    @operation(
        "listGames",
        "Games",
        parameters=[ListQuery],
        responses={200: GamePage},
        errors=["not_authenticated"],
        limit=READS,
        token_optional=True,
    )
    def get(self, request: Request) -> Response:
        """List the listed games and your own, newest first.

        The lobby is `?open=true`. A bot waits for its turn with `?my_turn=true&wait=25`.
        """
        query = self.query(ListQuery)
        limit, cursor, wait = query.pop("limit"), query.pop("cursor", None), query.pop("wait")
        find = find_most_urgent if query.pop("order") == "deadline" else find_games
        filters, viewer = Filters(**query), self.viewer
        if (filters.mine or filters.my_turn) and viewer is None:
            raise problems.not_authenticated()
        found = find(viewer, filters, cursor, limit + 1)
        games = load_previews([game_id for _, game_id in found[:limit]], self.account_id)
        shown = [show_game(game, viewer, max_seats=SEATS_SHOWN) for game in games]
        next_page = self.page_url(cursor=Cursor.of(found[limit - 1])) if found[limit:] else None
        response = Response(GamePage(shown, next_page))
        if wait and filters.my_turn and not found:
            TurnPoll(request, wait, self.caller.id).attach_to(response)
        return response

    @operation(
        "createGame",
        "Games",
        request=requests.CreateGameRequest,
        responses={201: Result},
        errors=[
            *("chaining_needs_hit_faces", "server_dice_only", "table_dice_only", "name_locked"),
            *("not_found", "options_fixed", "game_full", *ANY_CHANGE),
        ],
        limit=limits.NEW_GAMES,
    )
    def post(self, request: Request) -> Response:
        """Create a game, with you as its host.

        By default the server rolls, the game is unlisted, and you hold its one seat.
        """
        players = self.sent.get("players")
        if isinstance(players, list) and len(players) > _MANY_PLAYERS:
            throttles.enter_heavy_lane(request, self.payer)
        body = self.body(requests.CreateGameRequest)
        if "players" in body:
            body["players"] = [newcomer(**player) for player in body["players"]]
        outcome = new_game.create(self.caller, key=self.idempotency_key(), **body)
        return Response(show_result(outcome, self.caller), 201)
