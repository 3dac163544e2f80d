"""The statements of a move, as SQL that both databases run.

Building these few queries with the ORM costs more than running them; everything else uses it.
"""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from itertools import chain
from typing import Any, Literal
from uuid import UUID

import msgspec
from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connections

from games.formats import snapshots
from games.store.game import EventRow, LastMove, Member, StoredGame
from spyn_api.db import pipeline

Statement = pipeline.Statement

Lock = Literal["", " FOR NO KEY UPDATE", " FOR NO KEY UPDATE SKIP LOCKED"]
WAIT_FOR_LOCK: Lock = " FOR NO KEY UPDATE"
SKIP_IF_LOCKED: Lock = " FOR NO KEY UPDATE SKIP LOCKED"

CHANNEL = "spyn_games"
_STATEMENTS_PER_TRIP = 50  # bounds the memory that an import takes
_ROWS_PER_INSERT = 100  # below the smallest limit on parameters that SQLite has had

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
_CLAIM_KEY = """
    INSERT INTO games_idempotencykey (account_id, key, fingerprint, created_at, answer)
    VALUES (%s, %s, %s, %s, '') ON CONFLICT (account_id, key) DO UPDATE
    SET fingerprint = excluded.fingerprint, created_at = excluded.created_at
    WHERE games_idempotencykey.created_at < %s RETURNING 1
"""


def on_postgres() -> bool:
    return bool(_database().vendor == "postgresql")


def _database() -> Any:
    return connections[DEFAULT_DB_ALIAS]


def run(statements: Sequence[Statement], *, commit: bool = False) -> list[list[Any]]:
    """Each statement's rows. PostgreSQL gets them together.

    With `commit`, they are the last of their `write_transaction`, whose COMMIT can go with them.
    """
    if not statements:
        return []
    database = _database()
    if database.vendor != "postgresql":
        with database.cursor() as cursor:
            return [cursor.execute(text, values).fetchall() for text, values in statements]
    if commit and len(database.atomic_blocks) == 1:
        statements = [*statements, ("COMMIT", ())]
    if database.connection is None:
        database.ensure_connection()
    database.validate_no_broken_transaction()
    if database.queries_logged:
        database.queries_log.extend({"sql": text, "time": "0"} for text, _ in statements)
    rows, prepare = [], settings.SPYN_PREPARED_STATEMENTS
    with database.wrap_database_errors:
        for start in range(0, len(statements), _STATEMENTS_PER_TRIP):
            trip = statements[start : start + _STATEMENTS_PER_TRIP]
            rows += pipeline.run(database.connection, trip, prepare=prepare)
    return rows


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
        game.rematch_id = _uuid(rows[0][0]) if rows else None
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
        id=_uuid(id_),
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
        _time(now),
        _time(game.due_at),
        game.id.hex,
    ]


def insert_events(game_id: UUID, events: Iterable[EventRow]) -> list[Statement]:
    rows = [(game_id.hex, *event[:3], _time(event.at), *event[4:]) for event in events]
    return _insert("games_event (game_id, seq, move, type, at, seat, player, details)", rows)


def insert_turns(game_id: UUID, turns: Iterable[tuple[int, str]]) -> list[Statement]:
    rows = [(game_id.hex, *turn) for turn in turns]
    return _insert("games_turn (game_id, number, snapshot)", rows)


def insert_undo_points(
    game_id: UUID, points: Iterable[tuple[int, str, int | None]]
) -> list[Statement]:
    rows = [(game_id.hex, *point) for point in points]
    return _insert("games_undopoint (game_id, move, snapshot, account)", rows)


def notify(payload: str) -> Statement:
    return "SELECT pg_notify(%s, %s)", [CHANNEL, payload]


def claim_key(
    account_id: int, key: str, fingerprint: str, now: datetime, expired: datetime
) -> bool:
    """Whether the key was free. If another transaction holds it, this waits for the outcome."""
    return bool(run([(_CLAIM_KEY, [account_id, key, fingerprint, _time(now), _time(expired)])])[0])


def store_answer(account_id: int, key: str, answer: str) -> Statement:
    text = "UPDATE games_idempotencykey SET answer = %s WHERE account_id = %s AND key = %s"
    return text, [answer, account_id, key]


def _insert(target: str, rows: Sequence[Sequence[Any]]) -> list[Statement]:
    statements: list[Statement] = []
    for start in range(0, len(rows), _ROWS_PER_INSERT):
        batch = rows[start : start + _ROWS_PER_INSERT]
        marks = ",".join([f"({','.join(['%s'] * len(batch[0]))})"] * len(batch))
        statements.append((f"INSERT INTO {target} VALUES {marks}", [*chain.from_iterable(batch)]))
    return statements


def _time(moment: datetime | None) -> Any:
    return moment and _database().ops.adapt_datetimefield_value(moment)


def _uuid(value: UUID | str) -> UUID:
    return value if isinstance(value, UUID) else UUID(value)
