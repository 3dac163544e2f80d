"""Storing a verified export as a new game. With server dice, its seed must be revealed."""

import time
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Any
from uuid import UUID

from django.db import DatabaseError, InterfaceError
from django.db.models import Q
from django.utils import timezone

from games.formats.verification import Verified
from games.models import Event, Game, Player, Series
from games.play import new_game, seating
from games.play.change import Change, event_row, log_statements
from games.play.command import commit
from games.play.receipts import Outcome
from games.rules import commands as c
from games.rules import events as e
from games.rules.dice import TableDice
from games.rules.engine import decide
from games.store.game import StoredGame
from games.store.load import load_game
from spyn_api.accounts.actor import Actor
from spyn_api.accounts.models import IdempotencyKey, check_names
from spyn_api.db.sql import run
from spyn_api.db.transaction import write_transaction
from spyn_api.http.idempotency import Key

# A longer log is stored in batches first, since on SQLite a transaction holds up every move.
EVENTS_AT_ONCE = 1000
STATEMENTS_PER_BATCH = 4
PAUSE_SECONDS = 0.005  # lets a move that waits for SQLite's one writer go first
ABANDONED_AFTER = timedelta(hours=1)
# The game that those batches belong to. It has no host and takes no moves until the last step.
HALF_STORED = Q(imported=True, locked=True, version=0)


class Import:
    """Making one does all the work that needs no database, so the transaction stays short."""

    def __init__(self, actor: Actor, verified: Verified):
        self._replay, self._names = verified.replay, verified.names
        self._actor, self._title, log = actor, verified.title, verified.entries
        self._rows = [
            event_row(one.seq, one.move, one.at, one.event, one.actor, actor.id) for one in log
        ]
        joins = (entry.event for entry in log if isinstance(entry.event, e.Joined))
        self._bots = {joined.player for joined in joins if joined.bot}
        self._unlist()

    def _unlist(self) -> None:
        """By an event, as ever, so that the game still follows from its log."""
        seq, now = self._replay.version + 1, timezone.now()
        for event in decide(self._replay.state, c.Unlist(), TableDice(), now):
            self._rows.append(event_row(seq, seq, now, event, None, None))
            self._replay.follow([event], now)

    def store(self, key: Key | None = None) -> Outcome:
        if len(self._rows) <= EVENTS_AT_ONCE or (key and _is_used(key)):
            return commit(key, self._change)
        self._check_names()
        with write_transaction():
            game_id = self._insert_game(locked=True, due_at=timezone.now() + ABANDONED_AFTER).id
        try:
            statements = log_statements(game_id, self._rows, self._replay)
            for start in range(0, len(statements), STATEMENTS_PER_BATCH):
                with write_transaction():
                    run(statements[start : start + STATEMENTS_PER_BATCH])
                time.sleep(PAUSE_SECONDS)
            return commit(key, partial(self._change, game_id))
        finally:
            with suppress(DatabaseError, InterfaceError):  # the sweep will do it
                discard_if_half_stored(game_id)

    def _check_names(self) -> None:
        check_names(self._actor.id, [*self._names.values(), self._title])

    def _insert_game(self, **columns: Any) -> StoredGame:
        state, series = self._replay.state, Series.objects.create().pk
        seed = bytes.fromhex(state.server_seed or "")
        return new_game.insert_game(state.dice, seed, series_id=series, imported=True, **columns)

    def _change(self, half_stored: UUID | None = None) -> Change:
        self._check_names()
        account_id, title = self._actor.id, self._title
        own = {"host_id": account_id, "title": title, "titled_by_id": account_id if title else None}
        if half_stored:
            Game.objects.filter(pk=half_stored).update(locked=False, due_at=None, **own)
            game = load_game(half_stored)
        else:
            game = self._insert_game(**own)
        held = {"account_id": account_id, "holder": 1}
        players = [
            Player(
                series_id=game.series_id,
                number=number,
                name=name,
                named_by_id=account_id,
                **{} if number in self._bots else held,
            )
            for number, name in self._names.items()
        ]
        seating.add_players([game], players)
        change = Change(game, self._actor)
        change.adopt(self._replay, self._rows, stored=half_stored is not None)
        return change


def _is_used(key: Key) -> bool:
    return IdempotencyKey.objects.filter(account_id=key.account_id, key=key.value).exists()


def discard_if_half_stored(game_id: UUID) -> None:
    with write_transaction():
        for game in Game.objects.select_for_update().filter(HALF_STORED, pk=game_id):
            game.delete()
            Event.objects.filter(game=game_id).delete()  # only now: see `games.append_only`
            Series.objects.filter(pk=game.series_id).delete()
