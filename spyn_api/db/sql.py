"""Runs SQL that both databases take, for the few statements that every request repeats."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import UTC, datetime
from functools import cache, lru_cache
from itertools import chain
from typing import Any, Literal, NamedTuple, TypeVar
from uuid import UUID

import msgspec
from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connections

from spyn_api.db import pipeline
from spyn_api.db.monitor import monitor

K = TypeVar("K")
Query = pipeline.Statement


class Insert(NamedTuple):
    into: str  # a table and its columns
    rows: Sequence[Sequence[Any]]
    then: str = ""  # such as ON CONFLICT or RETURNING


Statement = Query | Insert

_STATEMENTS_PER_TRIP = 50  # bounds the memory that an import takes
_ROWS_PER_INSERT = 100  # well within both databases' limits on parameters


@cache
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
    database, queries = _database(), [*map(_as_query, statements)]
    if database.vendor != "postgresql":
        with database.cursor() as cursor:
            return [cursor.execute(text, values).fetchall() for text, values in queries]
    if commit and len(database.atomic_blocks) == 1:
        queries.append(("COMMIT", ()))
    rows = []
    for start in range(0, len(queries), _STATEMENTS_PER_TRIP):
        rows += _send(database, queries[start : start + _STATEMENTS_PER_TRIP])
    return rows


def fetch(text: str, *values: Any) -> list[Any]:
    """The rows of one statement."""
    return run([(text, values)])[0]


def fetch_numbers(text: str, values: Sequence[Any], key: type[K]) -> dict[K, int]:
    """A query's `number` by `id`, sent as one cell, since SQLite gives up the GIL at each cell."""
    gather = "json_object_agg" if on_postgres() else "json_group_object"
    ((found,),) = fetch(f"SELECT CAST({gather}(id, number) AS text) FROM ({text}) found", *values)
    return msgspec.json.decode(found or "{}", type=dict[key, int])  # type: ignore[valid-type]


def _as_query(statement: Statement) -> Query:
    if not isinstance(statement, Insert):
        return statement
    into, rows, then = statement
    tuples = ",".join([f"({marks(len(rows[0]))})"] * len(rows))
    return f"INSERT INTO {into} VALUES {tuples} {then}", [*chain.from_iterable(rows)]


def _send(database: Any, statements: Sequence[Query]) -> list[list[Any]]:
    if database.connection is None:
        database.ensure_connection()
    database.validate_no_broken_transaction()
    for text, _ in statements:
        monitor.refuse_writes_while_stalled(text)
    if database.queries_logged:
        database.queries_log.extend({"sql": text, "time": "0"} for text, _ in statements)
    with database.wrap_database_errors:
        prepare = settings.SPYN_PREPARED_STATEMENTS
        return pipeline.run(database.connection, statements, prepare=prepare)


def marks(count: int) -> str:
    return ",".join(["%s"] * count)


def among(
    ids: Collection[Any], kind: Literal["uuid", "bigint", "text"] = "uuid"
) -> tuple[str, list[Any]]:
    """A test for being one of the ids, and its values. The text is the same for any number.

    An id that is `text` must be a plain word, such as a digest in hex.
    """
    texts = [one.hex for one in ids] if kind == "uuid" else [*map(str, ids)]
    if on_postgres():
        # `= ANY` is planned anew for each array. With the LIMIT, one plan is kept for all.
        return f"IN (SELECT unnest(%s::{kind}[]) LIMIT %s)", [f"{{{','.join(texts)}}}", len(ids)]
    return "IN (SELECT value FROM json_each(%s))", [json.dumps(texts)]


def insert(into: str, rows: Sequence[Sequence[Any]], then: str = "") -> list[Statement]:
    starts = range(0, len(rows), _ROWS_PER_INSERT)
    return [Insert(into, rows[start : start + _ROWS_PER_INSERT], then) for start in starts]


def merged(statements: Iterable[Statement]) -> list[Statement]:
    """The other statements in their order, and then the inserts, each table's rows together."""
    others: list[Statement] = []
    rows: defaultdict[tuple[str, str], list[Sequence[Any]]] = defaultdict(list)
    for statement in statements:
        if isinstance(statement, Insert):
            rows[statement.into, statement.then] += statement.rows
        else:
            others.append(statement)
    return others + [one for (into, then), own in rows.items() for one in insert(into, own, then)]


def value_of(value: Any) -> Any:
    if isinstance(value, UUID):
        return value.hex
    return time_value(value) if isinstance(value, datetime) else value


@lru_cache(maxsize=256)
def time_value(moment: datetime | None) -> str | None:
    """As text that stores what Django would. Asking Django would take several times as long."""
    if moment is None:
        return None
    text = moment.astimezone(UTC).isoformat(" ")
    return text if on_postgres() else text.removesuffix("+00:00")


def as_time(value: Any) -> Any:
    """A time that was read, or None. SQLite's come without their zone."""
    return datetime.combine(value, value.time(), UTC) if value and not value.tzinfo else value


def as_uuid(value: UUID | str) -> UUID:
    return value if isinstance(value, UUID) else UUID(value)
