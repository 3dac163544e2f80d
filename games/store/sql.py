"""The statements of a move, as SQL that both databases run.

Building these few queries with the ORM costs more than running them; everything else uses it.
"""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import Literal
from uuid import UUID

import msgspec

from games.formats import snapshots
from games.store.game import EventRow, LastMove, Member, StoredGame
from spyn_api.db.sql import Statement, as_uuid, insert, on_postgres, run, time_value

Lock = Literal["", " FOR NO KEY UPDATE", " FOR NO KEY UPDATE SKIP LOCKED"]
WAIT_FOR_LOCK: Lock = " FOR NO KEY UPDATE"
SKIP_IF_LOCKED: Lock = " FOR NO KEY UPDATE SKIP LOCKED"

_GAME = """
    SELECT id, code, created_at, host_id, imported, seed, seeded_by, series_id, last_opener,
        earlier_wins, snapshot, version, log_bytes, due_at FROM games_game WHERE id = %s
"""
_MEMBERS = """
    SELECT p.number, p.name, p.account_id, p.holder, p.id FROM games_seat s
    JOIN games_player p ON p.id = s.player_id WHERE s.game_id = %s
"""
_LAST_MOVE = """
    SELECT snapshot, account FROM games_undopoint WHERE game_id = %s ORDER BY move DESC LIMIT 1
"""
_REMATCH = "SELECT id FROM games_game WHERE previous_id = %s AND status <> 'cancelled'"
_UPDATE_GAME = """
    UPDATE games_game SET snapshot = %s, version = %s, log_bytes = %s, status = %s, listed = %s,
        player_in_turn = %s, updated_at = %s, due_at = %s WHERE id = %s
"""


def load_games(ids: Sequence[UUID], lock: Lock = "") -> list[StoredGame]:
    """Those of the games that exist, each with its seated players."""
    query = _GAME + (lock if on_postgres() else "")  # in SQLite, the transaction is the lock
    # Two statements a game, since one that has waited for the lock would still see the old seats.
    found = run([(text, [game_id.hex]) for game_id in ids for text in (query, _MEMBERS)])
    games = []
    for rows, members in zip(found[::2], found[1::2], strict=True):
        for row in rows:
            games.append(_stored_game(*row))
            games[-1].members = {member[0]: Member._make(member) for member in members}
    finished = [game for game in games if game.state.status == "finished"]
    for game, rows in zip(finished, run([(_REMATCH, [g.id.hex]) for g in finished]), strict=True):
        game.rematch_id = as_uuid(rows[0][0]) if rows else None
    load_last_moves([game for game in games if game.state.dice == "table"])
    return games


def load_last_moves(games: Sequence[StoredGame]) -> None:
    for game, rows in zip(games, run([(_LAST_MOVE, [g.id.hex]) for g in games]), strict=True):
        game.last_move = (
            LastMove(snapshots.load_undo_point(rows[0][0]), rows[0][1]) if rows else None
        )


def _stored_game(
    id_: UUID | str,
    code: str,
    created_at: datetime,
    host_id: int | None,
    imported: bool,
    seed: str,
    seeded_by: str,
    series_id: int,
    last_opener: int | None,
    earlier_wins: str,
    snapshot: str,
    version: int,
    log_bytes: int,
    due_at: datetime | None,
) -> StoredGame:
    return StoredGame(
        id=as_uuid(id_),
        code=code,
        created_at=created_at.replace(tzinfo=UTC),
        host_id=host_id,
        imported=imported,
        seed=bytes.fromhex(seed),
        seeded_by=msgspec.json.decode(seeded_by),
        series_id=series_id,
        last_opener=last_opener,
        earlier_wins=msgspec.json.decode(earlier_wins, type=dict[int, int]),
        state=snapshots.load_state(snapshot),
        version=version,
        log_bytes=log_bytes,
        due_at=due_at and due_at.replace(tzinfo=UTC),
    )


def update_game(game: StoredGame, now: datetime) -> Statement:
    state = game.state
    return _UPDATE_GAME, [
        snapshots.dump(state),
        game.version,
        game.log_bytes,
        state.status,
        state.options.listed,
        state.players[state.turn.seat] if state.turn else None,
        time_value(now),
        time_value(game.due_at),
        game.id.hex,
    ]


def insert_events(game_id: UUID, events: Iterable[EventRow]) -> list[Statement]:
    rows = [(game_id.hex, *event[:3], time_value(event.at), *event[4:]) for event in events]
    return insert("games_event (game_id, seq, move, type, at, seat, player, details)", rows)


def insert_turns(game_id: UUID, turns: Iterable[tuple[int, str]]) -> list[Statement]:
    rows = [(game_id.hex, *turn) for turn in turns]
    return insert("games_turn (game_id, number, snapshot)", rows)


def insert_undo_points(
    game_id: UUID, points: Iterable[tuple[int, str, int | None]]
) -> list[Statement]:
    rows = [(game_id.hex, *point) for point in points]
    return insert("games_undopoint (game_id, move, snapshot, account)", rows)
