"""Settles closed rounds, and finishes what a request began in batches if its process died."""

from games.leagues import leagues, rounds, tables
from games.leagues.models import League, Round, Table
from spyn_api.db import resuming
from spyn_api.server.loops import Loop, services

PAUSE = 5.0
PAUSE_BETWEEN_BATCHES = 0.05


def step() -> float:
    unmade = Table.objects.filter(needs_game=True, league__deleted=False)
    more = [tables.make_games(pk) for pk in set(unmade.values_list("league", flat=True))]
    hidden = League.objects.filter(deleted=True).values_list("pk", flat=True)
    more += [leagues.clear_away(pk) for pk in hidden]
    more.append(resuming.resume_next(Round.objects.all(), rounds.settle) == 0)
    return PAUSE_BETWEEN_BATCHES if any(more) else PAUSE


loop = Loop("leagues", step)
services.append(loop.running)
