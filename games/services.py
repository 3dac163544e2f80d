"""What each server process runs for the games, beside the requests."""

from games.jobs.outbox import dispatching
from games.jobs.sweeper import sweeping
from games.live.listener import listening
from spyn_api.server.loops import services

services += [listening, sweeping, dispatching]
