"""What a server does between requests."""

from games.jobs.catch_up import catch_up
from games.matchmaking import matcher


def run_what_is_due():
    matcher.match_waiting()
    catch_up()
