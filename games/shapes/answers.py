"""Whole answers: the result of a change, and pages."""

from typing import Annotated

from msgspec import UNSET, Struct, UnsetType

from games.play.receipts import Outcome
from games.shapes.events import Event, show_events
from games.shapes.game import Game, show_game
from games.shapes.turns import Turn
from spyn_api.accounts.actor import Actor
from spyn_api.http.shapes import NextPage


class Result(Struct):
    """The answer to a change."""

    game: Annotated[Game, "The game after the request."]
    events: Annotated[list[Event], "The events that the request added."]


class FoundGame(Struct):
    """What a code leads to."""

    game: Annotated[Game, "With its `code`, whoever the caller is."]


class GamePage(Struct):
    """A page of games."""

    results: Annotated[list[Game], "Newest first, unless `order` says otherwise."]
    next: NextPage


class EventPage(Struct):
    """A page of a game's log."""

    results: Annotated[list[Event], "Oldest first."]
    next: NextPage
    game: Annotated[
        Game | UnsetType, "With `game=true`: a stranger's view, or with `own` yours."
    ] = UNSET


class TurnPage(Struct):
    """A page of ended turns."""

    results: Annotated[list[Turn], "Oldest first."]
    next: NextPage


def show_result(outcome: Outcome, actor: Actor) -> Result:
    game = outcome.game
    return Result(show_game(game, actor, actions=outcome.actions), show_events(game, outcome.rows))
