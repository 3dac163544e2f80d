"""What a server does between requests."""

from games.jobs.catch_up import catch_up
from games.matchmaking import matcher
from games.ratings import duels


def run_what_is_due():
    matcher.match_waiting()
    matcher.tidy()
    catch_up()
    while duels.analyse_next():
        pass
