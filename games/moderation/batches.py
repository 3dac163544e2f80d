"""Changing many games, a transaction for each, so that no move waits for more than one."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import connection
from django.db.models import QuerySet

from games.models import Game
from games.play.change import Change
from games.store import sql
from games.store.load import load_games
from spyn_api.accounts.actor import Actor
from spyn_api.db.transaction import write_transaction

_PAUSE_SECONDS = 0.005


@contextmanager
def batch() -> Iterator[None]:
    """One transaction of many. SQLite's lock isn't fair, so a pause lets a waiting move in."""
    with write_transaction():
        yield
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        time.sleep(_PAUSE_SECONDS)


def change_each(
    find: Callable[[], Iterable[UUID]], actor: Actor, step: Callable[[Change], None]
) -> None:
    """A rematch may be made meanwhile, so it calls `find` until that gives no new game."""
    done: set[UUID] = set()
    while ids := [game_id for game_id in find() if game_id not in done]:
        for game_id in ids:
            with batch():
                for game in load_games([game_id], sql.WAIT_FOR_LOCK):  # none after a purge
                    change = Change(game, actor, forced=True)
                    step(change)
                    change.save()
        done.update(ids)


def newest_first(games: QuerySet[Game]) -> list[UUID]:
    return list(games.order_by("-created_at").values_list("id", flat=True))
