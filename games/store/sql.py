"""The statements of a move, as SQL that both databases run.

Building these few queries with the ORM costs more than running them; everything else uses it.
"""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any, Literal
from uuid import UUID

import msgspec

from games.formats import snapshots
from games.rules.lobby import is_full
from games.rules.log import Times
from games.store.game import EventRow, LastMove, StoredGame, StoredPlayer
from spyn_api.db.sql import (
    Statement,
    as_time,
    as_uuid,
    fetch,
    insert,
    marks,
    on_postgres,
    run,
    time_value,
    value_of,
)

Lock = Literal["", " FOR NO KEY UPDATE", " FOR NO KEY UPDATE SKIP LOCKED"]
WAIT_FOR_LOCK: Lock = " FOR NO KEY UPDATE"
SKIP_IF_LOCKED: Lock = " FOR NO KEY UPDATE SKIP LOCKED"

_COLUMNS = (
    *("id", "code", "created_at", "host_id", "imported", "seed", "seeded_by", "series_id"),
    *("previous_id", "last_opener", "earlier_wins", "snapshot", "started_at", "ended_at"),
    *("version", "log_bytes", "due_at", "title", "ref", "creator", "creator_app", "league"),
    *("rated", "is_match", "locked"),
)
_GAME = f"""
    SELECT {", ".join(_COLUMNS)}, (SELECT app_id FROM accounts_account a WHERE a.id = host_id)
    FROM games_game WHERE id IN ({{ids}})
"""
_MEMBER = "p.number, p.name, s.account_id, s.holder, p.id, s.began_by, a.app_id, a.ref, a.public"
MEMBERS = f"""
    SELECT {_MEMBER} FROM games_seat s JOIN games_player p ON p.id = s.player_id
    LEFT JOIN accounts_account a ON a.id = s.account_id WHERE s.game_id = %s
"""
# For a large game PostgreSQL would read both tables whole. LIMIT makes it look each seat up.
_MEMBERS_ONE_BY_ONE = f"""
    SELECT {_MEMBER} FROM games_seat s
    JOIN LATERAL (SELECT * FROM games_player WHERE id = s.player_id LIMIT 1) p ON true
    LEFT JOIN LATERAL (SELECT * FROM accounts_account WHERE id = s.account_id LIMIT 1) a ON true
    WHERE s.game_id = %s
"""
WATCHERS = "SELECT account_id, app FROM games_participation WHERE game_id = %s AND watching"
_STANDING_MOVES = """
    SELECT snapshot, account FROM games_undopoint WHERE game_id = %s AND move < %s
    ORDER BY move DESC LIMIT %s
"""
_REMATCH = "SELECT id FROM games_game WHERE previous_id = %s AND status <> 'cancelled'"
_RATING_CHANGES = "SELECT seat, rating_change FROM games_placing WHERE result_id = %s"
_UPDATE_GAME = """
    UPDATE games_game SET snapshot = %s, version = %s, log_bytes = %s, status = %s, listed = %s,
        is_full = %s, player_in_turn = %s, started_at = %s, ended_at = %s, updated_at = %s,
        due_at = %s WHERE id = %s
"""


def load_games(ids: Sequence[UUID], lock: Lock = "") -> list[StoredGame]:
    """Those of the games that exist, each with its seated players and its watchers."""
    # Separate statements, since one that has waited for the lock would still see the old seats.
    texts = game_query(lock), players_query(), WATCHERS
    found = run([(text, [game_id.hex]) for game_id in ids for text in texts])
    games = []
    for rows, players, watchers in zip(found[::3], found[1::3], found[2::3], strict=True):
        for row in rows:
            game = stored_game(row)
            game.players = {player[0]: StoredPlayer._make(player) for player in players}
            game.watchers = dict(watchers)
            games.append(game)
    load_aftermath(games)
    return games


def insert_games(rows: Sequence[Mapping[str, Any]]) -> list[StoredGame]:
    """Each row has the same columns. A game whose code is taken is left out."""
    values = [[value_of(value) for value in row.values()] for row in rows]
    inserts = insert(f"games_game ({', '.join(rows[0])})", values)
    loading = game_query(count=len(rows)), [row["id"].hex for row in rows]
    *_, found = run(
        [*((f"{text} ON CONFLICT (code) DO NOTHING", v) for text, v in inserts), loading]
    )
    return [stored_game(row) for row in found]


def game_query(lock: Lock = "", count: int = 1) -> str:
    # In SQLite, the transaction is the lock.
    return _GAME.format(ids=marks(count)) + (lock if on_postgres() else "")


def players_query() -> str:
    """For all of a game's seats."""
    return _MEMBERS_ONE_BY_ONE if on_postgres() else MEMBERS


def load_aftermath(games: Sequence[StoredGame]) -> None:
    """What only some games have: a rematch, changes of rating, a move to undo."""
    finished = [game for game in games if game.state.status == "finished"]
    for game, rows in _each(finished, _REMATCH):
        game.rematch_id = as_uuid(rows[0][0]) if rows else None
    for game, rows in _each([game for game in finished if game.rated], _RATING_CHANGES):
        game.rating_changes = dict(rows)
    tables = [game for game in games if game.state.dice == "table"]
    for game, rows in _each(tables, _STANDING_MOVES, 2**31 - 1, 1):
        game.last_move = _standing_move(rows[0]) if rows else None


def standing_moves(game_id: UUID, before: int, limit: int) -> list[LastMove]:
    """The moves before this `seq` that an undo could withdraw, the last first."""
    return [_standing_move(row) for row in fetch(_STANDING_MOVES, game_id.hex, before, limit)]


def _standing_move(row: Sequence[Any]) -> LastMove:
    return LastMove(snapshots.load_undo_point(row[0]), row[1])


def _each(games: Sequence[StoredGame], text: str, *more: int) -> Iterable[tuple[StoredGame, Any]]:
    return zip(games, run([(text, [game.id.hex, *more]) for game in games]), strict=True)


def stored_game(values: Sequence[Any]) -> StoredGame:
    row: dict[str, Any] = dict(zip((*_COLUMNS, "host_app_id"), values, strict=True))
    for name in ("id", "previous_id", "league"):
        row[name] = row[name] and as_uuid(row[name])
    for name in ("created_at", "started_at", "ended_at", "due_at"):
        row[name] = as_time(row[name])
    row["seed"] = bytes.fromhex(row["seed"])
    row["seeded_by"] = msgspec.json.decode(row["seeded_by"])
    row["earlier_wins"] = msgspec.json.decode(row["earlier_wins"], type=dict[int, int])
    row["state"] = snapshots.load_state(row.pop("snapshot"))
    row["times"] = Times(row.pop("started_at"), row.pop("ended_at"))
    row["ref_readers"] = row.pop("creator"), row.pop("creator_app")
    return StoredGame(**row)


def update_game(game: StoredGame, now: datetime) -> Statement:
    state = game.state
    return _UPDATE_GAME, [
        snapshots.dump(state),
        game.version,
        game.log_bytes,
        state.status,
        state.options.listed,
        is_full(state),
        state.players[state.turn.seat] if state.turn else None,
        *map(time_value, (*game.times, now, game.due_at)),
        game.id.hex,
    ]


def insert_events(game_id: UUID, events: Iterable[EventRow]) -> list[Statement]:
    rows = [(game_id.hex, *event[:3], time_value(event.at), *event[4:]) for event in events]
    return insert(f"games_event (game_id, {', '.join(EventRow._fields)})", rows)


def insert_turns(game_id: UUID, turns: Iterable[tuple[int, str]]) -> list[Statement]:
    rows = [(game_id.hex, *turn) for turn in turns]
    return insert("games_turn (game_id, number, snapshot)", rows)


def insert_undo_points(
    game_id: UUID, points: Iterable[tuple[int, str, int | None]]
) -> list[Statement]:
    rows = [(game_id.hex, *point) for point in points]
    return insert("games_undopoint (game_id, move, snapshot, account)", rows)
