"""Runs SQL that both databases take, for the few statements that every request repeats."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from functools import cache
from itertools import chain
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connections

from spyn_api.db import pipeline
from spyn_api.db.transaction import write_transaction

Statement = pipeline.Statement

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
    database = _database()
    if database.vendor != "postgresql":
        with database.cursor() as cursor:
            return [cursor.execute(text, values).fetchall() for text, values in statements]
    if commit and len(database.atomic_blocks) == 1:
        statements = [*statements, ("COMMIT", ())]
    rows = []
    for start in range(0, len(statements), _STATEMENTS_PER_TRIP):
        rows += _send(database, statements[start : start + _STATEMENTS_PER_TRIP])
    return rows


def fetch(text: str, *values: Any) -> list[Any]:
    """The rows of one statement."""
    return run([(text, values)])[0]


def run_transaction(statements: Sequence[Statement]) -> list[list[Any]]:
    """Commits all the statements or none, in one round trip on PostgreSQL, and returns their rows.

    If one fails, Django's error is raised and the connection stays usable. Inside an atomic block
    they are a savepoint of it.
    """
    database = _database()
    if database.vendor == "postgresql" and not database.in_atomic_block:
        return _send(database, statements)
    with write_transaction():
        return run(statements)


def _send(database: Any, statements: Sequence[Statement]) -> list[list[Any]]:
    if database.connection is None:
        database.ensure_connection()
    database.validate_no_broken_transaction()
    if database.queries_logged:
        database.queries_log.extend({"sql": text, "time": "0"} for text, _ in statements)
    with database.wrap_database_errors:
        prepare = settings.SPYN_PREPARED_STATEMENTS
        return pipeline.run(database.connection, statements, prepare=prepare)


def marks(count: int) -> str:
    return ",".join(["%s"] * count)


def insert(target: str, rows: Sequence[Sequence[Any]]) -> list[Statement]:
    statements: list[Statement] = []
    for start in range(0, len(rows), _ROWS_PER_INSERT):
        batch = rows[start : start + _ROWS_PER_INSERT]
        tuples = ",".join([f"({marks(len(batch[0]))})"] * len(batch))
        statements.append((f"INSERT INTO {target} VALUES {tuples}", [*chain.from_iterable(batch)]))
    return statements


def merged(statements: Iterable[Statement]) -> list[Statement]:
    """With the rows of `insert`s to one table together, for statements whose order is free."""
    others: list[Statement] = []
    rows: defaultdict[str, list[Sequence[Any]]] = defaultdict(list)
    for text, values in statements:
        if not text.startswith("INSERT INTO "):
            others.append((text, values))
            continue
        target = text.removeprefix("INSERT INTO ").partition(" VALUES ")[0]
        width = target.count(",") + 1
        rows[target] += (values[at : at + width] for at in range(0, len(values), width))
    return others + [statement for target in rows for statement in insert(target, rows[target])]


def value_of(value: Any) -> Any:
    if isinstance(value, UUID):
        return value.hex
    return time_value(value) if isinstance(value, datetime) else value


def time_value(moment: datetime | None) -> Any:
    """As Django writes it. Asking Django would take several times as long."""
    if moment is None or on_postgres():
        return moment
    return str(moment.astimezone(UTC).replace(tzinfo=None))


def as_time(value: Any) -> Any:
    """A time that was read, or None. SQLite's come without their zone."""
    return value.replace(tzinfo=UTC) if value and not value.tzinfo else value


def as_uuid(value: UUID | str) -> UUID:
    return value if isinstance(value, UUID) else UUID(value)
