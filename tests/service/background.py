"""What a server does between requests."""

from django.utils import timezone

from games.jobs import outbox, sweep
from games.leagues import services as leagues
from games.matchmaking import matcher
from games.ratings import duels
from spyn_api.accounts import aftermath


def run_what_is_due():
    matcher.match_waiting()
    matcher.tidy()
    for game_id, due_at in sweep.soonest():
        if due_at <= timezone.now():
            sweep.sweep_game(game_id)
    aftermath.resume_interrupted()
    leagues.step()
    outbox.dispatch()
    while duels.analyse_next():
        pass
