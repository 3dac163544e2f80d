from dataclasses import replace

from django.db.models import Max

from games.models import Event
from games.rules.evolve import evolve
from games.rules.refusal import Refusal
from games.rules.state import State
from games.shapes.game import Json, show_game
from games.store.game import StoredGame
from games.store.load import add_members, entries, event_rows


def show_game_at(game: StoredGame, account_id: int | None, version: int) -> Json:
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
        return show_game(game, account_id)
    state = State()
    for entry in entries(game.id, last):
        state = evolve(state, entry.event)
    past = replace(game, state=state, version=last, log_bytes=0, rematch_id=None)
    add_members(past, state.players)
    code = game.code if game.has_part(account_id) else None
    return show_game(past, account_id) | {"actions": [], "code": code}
