"""Reads the database for all who wait. The games that have changed are read together."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import TypeVar
from uuid import UUID

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.db.models import F, Q

from games.live.batch import EventBatch, read_batches
from games.live.topics import Topic
from games.models import Participation
from games.store import sql
from games.store.load import load_games
from spyn_api.server import lanes

RETRY_SECONDS = 0.5
GAMES_PER_READ = 40
_IDS_PER_QUERY = 500

T = TypeVar("T")

logger = logging.getLogger(__name__)


async def read(query: Callable[[], T]) -> T:
    return await _patiently(partial(lanes.quick.run, ("", "the hub"), query))


async def batch_after(game_id: UUID, after: int) -> EventBatch | None:
    return await _patiently(partial(_lane.submit, ("", game_id), (game_id, after)))


async def _patiently(attempt: Callable[[], Awaitable[T]]) -> T:
    """Tries again for as long as the database is away, or the server too busy."""
    while True:
        try:
            return await attempt()
        except (OperationalError, InterfaceError, lanes.OverloadedError):
            await asyncio.sleep(RETRY_SECONDS)


def batches_after(wanted: Sequence[tuple[UUID, int]]) -> list[EventBatch | None]:
    """What follows each position in its game. None if the game is purged, or can't be read."""
    try:
        games = {game.id: game for game in load_games([game_id for game_id, _ in wanted])}
        found = [(games[game_id], after) for game_id, after in wanted if game_id in games]
        batches = iter(read_batches(found))
        return [next(batches) if game_id in games else None for game_id, _ in wanted]
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        if len(wanted) > 1:
            return [batch for one in wanted for batch in batches_after([one])]
        logger.exception("Game %s can't be read for its watchers.", wanted[0][0])
        return [None]


_lane = lanes.BatchLane(batches_after, GAMES_PER_READ, settings.SPYN_MAX_WAIT_SECONDS)


def versions(game_ids: list[UUID]) -> dict[UUID, int]:
    return {game: at for some in _chunks(game_ids) for game, at in sql.versions(some).items()}


def marks(topic: Topic, keys: list[str]) -> dict[str, object]:
    return {str(key): mark for some in _chunks(keys) for key, mark in topic.marks(some).items()}


def _turns(account_ids: list[str]) -> dict[int, object]:
    in_turn = Participation.objects.filter(
        Q(account_id__in=account_ids) | Q(app__in=account_ids),
        ended_at=None,
        game__seats__account=F("account"),
        game__seats__player__number=F("game__player_in_turn"),
    )
    rows = in_turn.values_list("account", "app", "game", "game__version")
    return {account: row for row in rows for account in row[:2] if account}


TURNS = Topic("turns", _turns)  # by account or app; a game's notice names those in turn


def _chunks(items: list[T]) -> list[list[T]]:
    return [items[at : at + _IDS_PER_QUERY] for at in range(0, len(items), _IDS_PER_QUERY)]
