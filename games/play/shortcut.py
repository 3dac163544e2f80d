"""A move in one round trip to PostgreSQL, decided from the game as this process last saw it.

The database is still the judge. The write fails as a whole unless the game's row is the very one
that was seen, the actor would still authenticate, and the key is new. After such a failure, and
after any refusal, the caller runs the command in the ordinary way, which alone may refuse.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any
from uuid import UUID

import msgspec
from django.db import transaction

from games.models import Participation
from games.play import receipts
from games.play.announce import Notice
from games.play.command import Command
from games.play.receipts import Outcome
from games.rules.refusal import Refusal
from games.store import sql
from games.store.recent import recent
from spyn_api.accounts.actor import Actor
from spyn_api.db.monitor import monitor
from spyn_api.db.sql import on_postgres, run_transaction
from spyn_api.db.writes import Write
from spyn_api.http.idempotency import Key


def decide(
    command: Command,
    actor: Actor,
    game_id: UUID,
    /,
    *,
    still_valid: tuple[str, list[Any]],
    key: Key | None = None,
    expected_version: int | None = None,
    **arguments: Any,
) -> tuple[Outcome, Write] | None:
    """Only for the moves of a turn, which write nothing but their change's statements.

    The outcome holds only if the write commits. `still_valid` is the SQL condition under which the
    actor would still authenticate.
    """
    if (game := recent.take(game_id)) is None:
        return None
    seen = game.revision, game.version
    try:
        change = command.decide(game, actor, expected_version, arguments)
    except Refusal:
        return None
    if game.state.is_over:  # its result is read from the log
        return None
    statements = change.statements()
    outcome = Outcome.of(change)
    new_key = key.store_new(receipts.write(outcome), game.id) if key else None

    def after_commit(rows: list[list[Any]]) -> None:
        recent.keep(game, revision=rows[0][0][0])
        change.announce()

    return outcome, Write(sql.guarded(statements, *seen, still_valid, new_key), after_commit)


def outdate_games_of(account_id: int) -> None:
    """For a change to an account that its games show. No process then trusts what it has kept."""

    def touch() -> None:
        unfinished = Participation.objects.filter(account=account_id, ended_at__isnull=True)
        for game_id in list(unfinished.values_list("game", flat=True)):
            run_transaction([sql.touch(game_id)])

    if on_postgres():
        transaction.on_commit(touch)  # not sooner: games are locked before accounts


@asynccontextmanager
async def dropping_stale_games() -> AsyncIterator[None]:
    """Another process's notice spares this one a write that would fail."""

    def hear(payload: bytes | None) -> None:
        with suppress(msgspec.DecodeError):
            notice = Notice.parse(payload or b"")
            recent.drop_if_behind(notice.game_id, notice.version)

    monitor.listeners.append(hear)
    try:
        yield
    finally:
        monitor.listeners.remove(hear)
