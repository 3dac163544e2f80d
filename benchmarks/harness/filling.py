"""Fills a database with copies of the games that were really played in it."""

import math

import psycopg
from tqdm import tqdm

_COPIES_AT_ONCE = 100
_ID_STRIDE = 1000  # above every id of the originals


def _numbered(*columns: str) -> dict[str, str]:
    return {column: f"{column} + copy * {_ID_STRIDE}" for column in columns}


def _game(column: str) -> dict[str, str]:
    return {column: f"md5({column}::text || copy)::uuid"}


# The columns in which a copy differs from its original.
_CHANGES = {
    "accounts_account": _numbered("id"),
    "accounts_token": _numbered("id", "account_id") | {"digest": "md5(digest || copy)"},
    "games_series": _numbered("id"),
    "games_game": _game("id") | _numbered("series_id", "host_id") | {"code": "code || copy"},
    "games_player": _numbered("id", "series_id", "account_id", "named_by_id"),
    "games_seat": _game("game_id") | _numbered("id", "player_id", "account_id"),
    "games_participation": _game("game_id") | _numbered("account_id"),
    "games_result": _game("game_id"),
    "games_placing": _game("result_id") | _numbered("account_id"),
    "games_event": _game("game_id"),
    "games_turn": _game("game_id"),
}


_OF_ACCOUNTS = ("account_id", "host_id", "named_by_id")


def fill(url: str, games: int, *, same_accounts: bool = False) -> None:
    """Multiplies the games, with their players, events and turns, up to this many.

    Each copy has accounts of its own, unless they are all to be the history of the same ones.
    """
    tables = _CHANGES
    if same_accounts:
        tables = {
            table: {
                column: value for column, value in changes.items() if column not in _OF_ACCOUNTS
            }
            for table, changes in _CHANGES.items()
            if table.startswith("games_")
        }
    with psycopg.connect(url, autocommit=True) as connection:
        originals = connection.execute("SELECT count(*) FROM games_game").fetchall()[0][0]
        copies = math.ceil(games / originals) - 1
        connection.execute("SET session_replication_role = replica")  # no foreign-key checks
        connection.execute("SET synchronous_commit = off")
        inserts = []
        for table, changes in tables.items():
            found = connection.execute(f"CREATE TEMP TABLE original_{table} AS TABLE {table}")
            found.execute(f"TABLE {table} LIMIT 0")
            values = ", ".join(
                changes.get(c.name, f'o."{c.name}"') for c in found.description or ()
            )
            inserts.append(
                f"INSERT INTO {table} SELECT {values} FROM original_{table} o, "
                "generate_series(%s::int, %s::int) copy ORDER BY copy, o.ctid"
            )
        for first in tqdm(range(1, copies + 1, _COPIES_AT_ONCE), "Storing games", disable=None):
            for insert in inserts:
                connection.execute(insert, [first, min(first + _COPIES_AT_ONCE - 1, copies)])
        for table, changes in _CHANGES.items():
            if _numbered("id").items() <= changes.items():
                sequence = f"pg_get_serial_sequence('{table}', 'id')"
                connection.execute(f"SELECT setval({sequence}, max(id)) FROM {table}")
        # Left undone, this work would fall into the timed moves.
        connection.execute("VACUUM ANALYZE")
        connection.execute("CHECKPOINT")
