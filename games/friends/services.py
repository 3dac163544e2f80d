from games.friends.presence import record_waiting
from spyn_api.server.loops import Loop, services

services.append(Loop("presence", record_waiting).running)
