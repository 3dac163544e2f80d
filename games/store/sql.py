"""The statements of a move, as SQL that both databases run.

Building them with the ORM would cost more than running them.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any, Literal
from uuid import UUID

import msgspec

from games.formats import snapshots
from games.rules.lobby import is_full
from games.rules.log import Times
from games.store import hooks
from games.store.game import EventRow, LastMove, StoredGame, StoredPlayer
from spyn_api.db.sql import (
    Query,
    Statement,
    among,
    as_time,
    as_uuid,
    fetch,
    fetch_numbers,
    insert,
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
    *("rated", "is_match", "locked", "titled_by_id"),
)
_GAMES = f"""
    SELECT {", ".join(_COLUMNS)}, (SELECT app_id FROM accounts_account a WHERE a.id = host_id)
    FROM games_game
"""
_PLAYER = """
    p.number, p.name, s.account_id, s.holder, p.id, s.began_by, a.app_id, a.ref, a.public,
    (SELECT 1 FROM games_block b WHERE b.account_id = s.account_id LIMIT 1) IS NOT NULL
"""
PLAYERS = f"""
    SELECT s.game_id, {_PLAYER} FROM games_seat s JOIN games_player p ON p.id = s.player_id
    LEFT JOIN accounts_account a ON a.id = s.account_id
"""
# For a large game PostgreSQL would read both tables whole. LIMIT makes it look each seat up.
_PLAYERS_ONE_BY_ONE = f"""
    SELECT s.game_id, {_PLAYER} FROM games_seat s
    JOIN LATERAL (SELECT * FROM games_player WHERE id = s.player_id LIMIT 1) p ON true
    LEFT JOIN LATERAL (SELECT * FROM accounts_account WHERE id = s.account_id LIMIT 1) a ON true
"""
WATCHERS = "SELECT game_id, account_id, app FROM games_participation WHERE watching"
_IS_SMALL = "length(snapshot) < 3000"  # about a hundred seats
_EVENTS = f"""
    SELECT {", ".join(EventRow._fields)} FROM games_event
    WHERE game_id = %s AND seq > %s AND seq <= %s ORDER BY seq
"""
_PLAYERS_IN_EVENTS = "SELECT DISTINCT player FROM games_event WHERE game_id = %s AND seq <= %s"
_STANDING_MOVES = """
    SELECT snapshot, account FROM games_undopoint WHERE game_id = %s AND move < %s
    ORDER BY move DESC LIMIT %s
"""
_NUMBERS_TAKEN = """
    SELECT MAX(number), MAX(holder), MAX(last_holder), MAX(holder) FILTER (WHERE account_id = %s)
    FROM games_player JOIN games_series s ON s.id = series_id WHERE series_id = %s
"""
# Worded as `game_has_one_rematch` is, or after an ANALYZE SQLite would read the whole table.
_REMATCH = "SELECT id FROM games_game WHERE previous_id = %s AND NOT (status = 'cancelled')"
_RATING_CHANGES = "SELECT seat, rating_change FROM games_placing WHERE result_id = %s"
_UPDATE_GAME = """
    UPDATE games_game SET snapshot = %s, version = %s, log_bytes = %s, status = %s, listed = %s,
        is_full = %s, player_in_turn = %s, started_at = %s, ended_at = %s, updated_at = %s,
        due_at = %s WHERE id = %s
"""


def game_queries(ids: Collection[UUID], lock: Lock = "", *, small: bool = False) -> list[Query]:
    """For the games, their seated players and their watchers.

    They are separate, since a query that has waited for a lock would still see the old seats.
    """
    is_wanted, values = among(ids)
    games = f"id {is_wanted} AND {_IS_SMALL}" if small else f"id {is_wanted}"
    if small:
        is_wanted = f"IN (SELECT id FROM games_game WHERE {games})"
    # In SQLite, the transaction is the lock.
    players, lock = (_PLAYERS_ONE_BY_ONE, lock) if on_postgres() else (PLAYERS, "")
    return [
        (f"{_GAMES} WHERE {games}{lock}", values),
        (f"{players} WHERE s.game_id {is_wanted}", values),
        (f"{WATCHERS} AND game_id {is_wanted}", values),
    ]


def games_in(found: Sequence[Sequence[Any]]) -> list[StoredGame]:
    """From the rows of `game_queries`, in no order."""
    rows, players, watchers = found
    games = {row[0]: stored_game(row) for row in rows}
    for game_id, *player in players:
        if game_id in games:
            games[game_id].players[player[0]] = StoredPlayer._make(player)
    for game_id, account, app in watchers:
        if game_id in games:
            games[game_id].watchers[account] = app
    load_aftermath([*games.values()])
    return [*games.values()]


def insert_games(rows: Sequence[Mapping[str, Any]]) -> list[StoredGame]:
    """Each row has the same columns. A game whose code is taken is left out."""
    values = [[value_of(value) for value in row.values()] for row in rows]
    inserts = insert(f"games_game ({', '.join(rows[0])})", values, "ON CONFLICT (code) DO NOTHING")
    *_, found = run([*inserts, game_queries([row["id"] for row in rows])[0]])
    return [stored_game(row) for row in found]


def versions(ids: Collection[UUID]) -> dict[UUID, int]:
    is_wanted, values = among(ids)
    text = f"SELECT id, version AS number FROM games_game WHERE id {is_wanted}"
    return fetch_numbers(text, values, UUID)


def load_events(spans: Iterable[tuple[UUID, int, int]]) -> list[list[EventRow]]:
    """For each game's id, its events after one `seq` and up to another."""
    found = run([(_EVENTS, [game_id.hex, after, upto]) for game_id, after, upto in spans])
    return [[EventRow._make((*r[:3], as_time(r[3]), *r[4:])) for r in rows] for rows in found]


def players_in_events(game_id: UUID, upto: int, types: Collection[str]) -> list[int]:
    """Those whom the events of these types are about, in the order of their ids."""
    text = f"{_PLAYERS_IN_EVENTS} AND type IN ({', '.join(['%s'] * len(types))})"
    return sorted(player for (player,) in fetch(text, game_id.hex, upto, *types) if player)


def numbers_taken(series_id: int, account_id: int) -> tuple[int, int, int | None]:
    """A series' last player number and last holder number, and the account's own if it has one."""
    ((player, holder, given, own),) = fetch(_NUMBERS_TAKEN, account_id, series_id)
    return player or 0, max(holder or 0, given or 0), own


def load_aftermath(games: Sequence[StoredGame]) -> None:
    """What only some games have: a league, a rematch, changes of rating, a move to undo."""
    if in_leagues := [game for game in games if game.league]:
        for complete in hooks.on_load:
            complete(in_leagues)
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
