"""Multiplies one game, behind the server's back and on either database."""

from tools.server import Server

_TABLES = ("games_game", "games_participation", "games_seat", "games_event")


def copy_game(server: Server, game_id: str, times: int) -> None:
    """The copies have all that an export reads. They share players, and end a second apart."""
    if server.environment["DATABASE_URL"]:
        new_id = "lpad(to_hex(n), 32, '0')::uuid"
        ended_at = "t.ended_at - n * interval '1 second'"
        columns_of = "SELECT column_name FROM information_schema.columns WHERE table_name = '{}'"
    else:
        new_id, columns_of = "printf('%032x', n)", "SELECT name FROM pragma_table_info('{}')"
        ended_at = "datetime(t.ended_at, -n || ' seconds')"
    for table in _TABLES:
        key = "id" if table == "games_game" else "game_id"
        names = [name for (name,) in server.query(columns_of.format(table)) if name != "id"]
        values = {name: f't."{name}"' for name in names} | {key: new_id}
        if "code" in values:
            values["code"] = "t.code || n"
        if "ended_at" in values:
            values["ended_at"] = ended_at
        columns = ", ".join(f'"{name}"' for name in values)
        server.query(
            f"INSERT INTO {table} ({columns}) "
            f"WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c WHERE n < {times}) "
            f"SELECT {', '.join(values.values())} FROM c CROSS JOIN {table} t "
            f"WHERE t.{key} = '{game_id.replace('-', '')}'"
        )
    if server.environment["DATABASE_URL"]:  # as autovacuum would; nothing does it for SQLite
        server.query("ANALYZE")
