from games.ratings import duels, leaderboard
from spyn_api.server.loops import Loop, services

services += [duels.loop.running, Loop("leaderboard", leaderboard.drop_the_idle).running]
