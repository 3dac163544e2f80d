"""What each server process runs for feeds and webhooks, beside the requests."""

from games.feed.webhooks.workers import delivering
from games.feed.writing import expire
from spyn_api.server.loops import Loop, services

services += [Loop("feed expiry", expire).running, delivering]
