from games.matchmaking import matcher
from spyn_api.server.loops import Loop, services

services += [matcher.loop.running, Loop("old seeks", matcher.tidy).running]
