"""Carries the bus's news to the hub, and has the hub look for what the bus has missed."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from django.db import connection

from games.live.batch import batch_of
from games.live.emotes import emotes
from games.live.hub import hub
from games.live.topics import wakes
from games.play.announce import Notice, Played, notices, played
from spyn_api.bus import reconnections
from spyn_api.server.loops import on_stop

# SQLite has no notices between processes. On PostgreSQL this covers for a process that died
# between its commit and its notice, and for a pooler that swallows them.
LOOK_EVERY = {"sqlite": 1.0, "postgresql": 5.0}

logger = logging.getLogger(__name__)


@asynccontextmanager
async def listening() -> AsyncIterator[None]:
    on_loop, reconnected = asyncio.get_running_loop().call_soon_threadsafe, asyncio.Event()

    def hear(notice: Notice) -> None:
        if hub.awaits(notice):
            on_loop(hub.hear, notice)

    def show(move: Played) -> None:
        game, rows = move
        if hub.is_watched(game.id):
            on_loop(hub.offer, game.id, batch_of(game, rows[0].seq - 1, rows))

    on_stop.append(hub.stop)
    with (
        played.subscribed(show),
        notices.subscribed(hear),
        wakes.subscribed(lambda wake: on_loop(hub.wake, wake)),
        emotes.subscribed(lambda emote: on_loop(hub.relay, emote)),
        reconnections.subscribed(lambda _: on_loop(reconnected.set)),
    ):
        looking = asyncio.create_task(_keep_looking(reconnected))
        try:
            yield
        finally:
            looking.cancel()


async def _keep_looking(reconnected: asyncio.Event) -> None:
    while True:
        with suppress(TimeoutError):
            await asyncio.wait_for(reconnected.wait(), LOOK_EVERY[connection.vendor])
        reconnected.clear()
        try:
            await hub.look()
        except Exception:
            logger.exception("The look for missed changes failed.")
