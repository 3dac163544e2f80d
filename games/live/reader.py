"""The one thread on which a process reads the database for all who wait."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from uuid import UUID

from django.db import InterfaceError, OperationalError, close_old_connections
from django.db.models import F

from games.live.batch import Batch, read_batch
from games.live.topics import Topic
from games.models import Game, Participation
from games.store.load import load_games

RETRY_SECONDS = 0.5
_IDS_PER_QUERY = 500

T = TypeVar("T")

_thread = ThreadPoolExecutor(1, "live")


async def read(query: Callable[[], T]) -> T:
    """Tries again for as long as the database is away."""
    while True:
        try:
            return await asyncio.get_running_loop().run_in_executor(_thread, _run, query)
        except (OperationalError, InterfaceError):
            await asyncio.sleep(RETRY_SECONDS)


def _run(query: Callable[[], T]) -> T:
    try:
        return query()
    finally:
        close_old_connections()


def batch_after(game_id: UUID, after: int) -> Batch | None:
    """None if the game has been purged."""
    return next((read_batch(game, after) for game in load_games([game_id])), None)


def versions(game_ids: list[UUID]) -> dict[UUID, int]:
    found: dict[UUID, int] = {}
    for some in _chunks(game_ids):
        found.update(Game.objects.filter(id__in=some).values_list("id", "version"))
    return found


def marks(topic: Topic, keys: list[str]) -> dict[str, object]:
    return {str(key): mark for some in _chunks(keys) for key, mark in topic.marks(some).items()}


def _turns(account_ids: list[str]) -> dict[int, object]:
    in_turn = Participation.objects.filter(
        account_id__in=account_ids,
        ended_at=None,
        game__seats__account=F("account"),
        game__seats__player__number=F("game__player_in_turn"),
    )
    return {row[0]: row for row in in_turn.values_list("account", "game", "game__version")}


TURNS = Topic("turns", _turns)  # by account; a game's notice names the one that is in turn


def _chunks(items: list[T]) -> list[list[T]]:
    return [items[at : at + _IDS_PER_QUERY] for at in range(0, len(items), _IDS_PER_QUERY)]
