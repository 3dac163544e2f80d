"""What has happened in a game: its events and its ended turns."""

from typing import Any

from msgspec import UNSET
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.game_view import GameView
from games.api.queries import Query, own_field, wait_field
from games.live.polls import EventsPoll
from games.shapes.answers import EventPage, TurnPage
from games.shapes.events import events_after
from games.shapes.game import show_game
from games.shapes.turns import show_turn, turns_after
from spyn_api.http.fields import MAX_INTEGER
from spyn_api.http.limits import READS
from spyn_api.http.schema import operation


class PageQuery(Query):
    after = serializers.IntegerField(
        min_value=0, max_value=MAX_INTEGER, default=0, help_text="Start after this number."
    )
    limit = serializers.IntegerField(
        min_value=1, max_value=1000, default=200, help_text="Page size."
    )


class EventsQuery(PageQuery):
    wait = wait_field("If there is no such event yet, wait this many seconds for one.")
    game = serializers.BooleanField(default=False, help_text="Add the game as a stranger sees it.")
    own = own_field()


class EventsView(GameView):
    @operation(
        "listEvents",
        "Watching",
        parameters=[EventsQuery],
        responses={200: EventPage},
        errors=["game_not_found", "not_authenticated"],
        limit=READS,
        token_optional=True,
    )
    def get(self, request: Request, id: str) -> Response:
        """Read a game's events with a `seq` above `after`, oldest first.

        With `wait`, an answer that would be empty is held back until something happens.
        """
        game, query = self.game(), self.query(EventsQuery)
        viewer = self.caller if query["game"] and query["own"] else None

        def page(events: list[Any], version: int, shown_game: Any) -> EventPage:
            events = events[: query["limit"]]
            last = query["after"] + len(events)
            next_page = self.page_url(after=last) if last < version else None
            return EventPage(events, next_page, shown_game if query["game"] else UNSET)

        events = events_after(game, query["after"], query["limit"])
        response = Response(page(events, game.version, query["game"] and show_game(game, viewer)))
        if query["wait"] and not events:
            shared = None if viewer else page
            poll = EventsPoll(request, query["wait"], game.id, game.version, query["after"], shared)
            poll.attach_to(response)
        return response


class TurnsView(GameView):
    @operation(
        "listTurns",
        "Records",
        parameters=[PageQuery],
        responses={200: TurnPage},
        errors=["game_not_found"],
        limit=READS,
    )
    def get(self, request: Request, id: str) -> Response:
        """Read a game's ended turns, oldest first. Turns that were undone are left out."""
        game, query = self.game(), self.query(PageQuery)
        turns = turns_after(game, query["after"], query["limit"] + 1)
        shown, more = turns[: query["limit"]], len(turns) > query["limit"]
        next_page = self.page_url(after=shown[-1].number) if more else None
        return Response(TurnPage([show_turn(turn) for turn in shown], next_page))
