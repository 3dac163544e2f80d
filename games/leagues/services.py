"""Settles closed rounds, and finishes what a request began in batches if its process died."""

from django.utils import timezone

from games.leagues import leagues, rounds, tables
from games.leagues.models import League, Round, Table
from spyn_api.server.loops import Loop, services

PAUSE = 5.0
PAUSE_BETWEEN_BATCHES = 0.05


def step() -> float:
    unmade = Table.objects.filter(needs_game=True, league__deleted=False)
    more = [tables.make_games(pk) for pk in set(unmade.values_list("league", flat=True))]
    hidden = League.objects.filter(deleted=True).values_list("pk", flat=True)
    more += [leagues.clear_away(pk) for pk in hidden]
    for round in Round.objects.filter(settles_at__lte=timezone.now()).order_by("settles_at")[:1]:
        rounds.settle(round)
        more.append(True)
    return PAUSE_BETWEEN_BATCHES if any(more) else PAUSE


loop = Loop("leagues", step)
services.append(loop.running)
