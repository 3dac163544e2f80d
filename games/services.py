"""What each server process runs for the games, beside the requests."""

from games.api.move_view import is_small_move
from games.jobs.outbox import dispatching
from games.jobs.sweeper import sweeping
from games.live.listener import listening
from games.play.shortcut import dropping_stale_games
from spyn_api.server.group_commit import candidates
from spyn_api.server.loops import services

services += [listening, sweeping, dispatching, dropping_stale_games]
candidates.append(is_small_move)
