from functools import partial
from uuid import UUID

from django.db.models import Max
from msgspec import structs

from games.models import Event
from games.rules.evolve import evolve
from games.rules.log import Times
from games.rules.refusal import Refusal
from games.rules.state import State
from games.shapes.game import Game, show_game
from games.store.game import StoredGame
from games.store.load import add_players, event_in, event_rows
from spyn_api.accounts.actor import Actor
from spyn_api.http.memo import remembered

_CHECKPOINT = 1000  # events


def show_game_at(game: StoredGame, viewer: Actor | None, version: int) -> Game:
    """The game as it stood after the request that holds this event, with today's names."""
    if version > game.version:
        raise Refusal(
            "version_not_reached",
            "The game is at version %(version)s. Ask for that one or an earlier one.",
            field="version",
            version=game.version,
        )
    move = event_rows(game.id, version - 1, version)[0].move
    same_move = Event.objects.filter(game_id=game.id, seq__gte=version, move=move)
    last = same_move.aggregate(last=Max("seq"))["last"]
    if last == game.version:
        return show_game(game, viewer)
    state, times = _replayed(game.id, last)
    past = structs.replace(game, state=state, times=times, version=last, log_bytes=0)
    past.rematch_id, past.rating_changes, past.due_at = None, {}, None
    add_players(past, past.state.players)
    code = game.code if viewer and game.includes(viewer.id) else None
    return structs.replace(show_game(past, viewer, actions=[]), code=code)


def _replayed(game_id: UUID, version: int) -> tuple[State, Times]:
    """Replays from a cached checkpoint, so that reading many versions replays the log once."""
    moment, reached = (State(), Times()), 0
    for checkpoint in range(_CHECKPOINT, version + 1, _CHECKPOINT):
        work = partial(_follow, moment, game_id, reached, checkpoint)
        moment, reached = remembered(("state", game_id, checkpoint), work), checkpoint
    return _follow(moment, game_id, reached, version)


def _follow(
    moment: tuple[State, Times], game_id: UUID, after: int, upto: int
) -> tuple[State, Times]:
    state, times = moment
    for row in event_rows(game_id, after, upto):
        event = event_in(row)
        state, times = evolve(state, event), times.after(event, row.at)
    return state, times
