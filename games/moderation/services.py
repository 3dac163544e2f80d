"""What each server process runs for the moderators, beside the requests."""

from games.moderation.replacing import resume_interrupted
from spyn_api.server.loops import Loop, services

services.append(Loop("moderation", resume_interrupted).running)
