from games.matchmaking import matcher
from spyn_api.server.loops import services

services.append(matcher.loop.running)
