"""Carries the notices of changes to the hub, and between this process and the others."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import msgspec
from django.db import connection

from games.live import topics
from games.live.hub import hub
from games.play.announce import Notice, local_listeners, relays
from spyn_api.db.monitor import monitor
from spyn_api.server.loops import on_stop

# SQLite has no notices between processes. On PostgreSQL this covers for a process that died
# between its commit and its notice, and for a pooler that swallows them.
LOOK_EVERY = {"sqlite": 1.0, "postgresql": 5.0}

logger = logging.getLogger(__name__)


@asynccontextmanager
async def listening() -> AsyncIterator[None]:
    loop, reconnected = asyncio.get_running_loop(), asyncio.Event()

    def hear(notice: Notice) -> None:
        if hub.awaits(notice):
            loop.call_soon_threadsafe(hub.hear, notice)

    def wake(news: topics.Wake) -> None:
        loop.call_soon_threadsafe(hub.wake, news)

    def hear_postgres(payload: bytes | None) -> None:
        if payload is None:
            loop.call_soon_threadsafe(reconnected.set)
            return
        with suppress(msgspec.DecodeError):
            if payload.startswith(b'{"topic"'):
                wake(msgspec.json.decode(payload, type=topics.Wake))
            else:
                hear(Notice.parse(payload))

    local_listeners.append(hear)
    topics.local_listeners.append(wake)
    monitor.listeners.append(hear_postgres)
    if monitor.running:
        relays.append(monitor.relay)
    on_stop.append(hub.stop)
    looking = asyncio.create_task(_keep_looking(reconnected))
    try:
        yield
    finally:
        local_listeners.remove(hear)
        topics.local_listeners.remove(wake)
        monitor.listeners.remove(hear_postgres)
        relays.clear()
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
