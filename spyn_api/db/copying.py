"""From SQLite to PostgreSQL, row for row.

`dumpdata` would cut times to milliseconds, hold everything in memory and forget used ids.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import psycopg
from django.apps import apps
from django.core.management import CommandError
from django.db import connection, transaction
from django.db.models import Model
from tqdm import tqdm

# `migrate` or an idle server fills these, with rows that the copied ones replace.
_MADE_BY_MIGRATE = {
    "django_content_type",
    "auth_permission",
    "auth_group",
    "auth_group_permissions",
    "jobs_job",
}
_MIGRATIONS = "SELECT app, name FROM django_migrations"

_quote = connection.ops.quote_name


@contextmanager
def opened_alone(file: Path) -> Iterator[sqlite3.Connection]:
    if not file.is_file():
        raise CommandError(f"There is no database at {file}. Name the SQLite file.")
    try:
        with closing(sqlite3.connect(file, timeout=1)) as source:
            # This fails while any other process has the file open, even an idle server.
            source.execute("PRAGMA locking_mode = EXCLUSIVE")
            source.execute("BEGIN EXCLUSIVE")
            source.execute(_MIGRATIONS)
            yield source
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise CommandError(
                f"{file} is in use. Stop the server first, or its next moves would be left behind."
            ) from error
        raise CommandError(f"{file} can't be read as Spyn's database: {error}.") from error


def copy_all(source: sqlite3.Connection, show_progress: bool) -> dict[str, int]:
    """Returns the number of rows in each table."""
    models = {
        model._meta.db_table: model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    }
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(_MIGRATIONS)
        if set(cursor.fetchall()) != set(source.execute(_MIGRATIONS)):
            raise CommandError(
                "The file is from another version of Spyn. Run `spyn migrate` on it first, "
                "without DATABASE_URL, with the version that you will serve."
            )
        cursor.execute(f"LOCK {', '.join(map(_quote, models))}")
        for table in sorted(models.keys() - _MADE_BY_MIGRATE):
            if models[table]._base_manager.exists():
                raise CommandError(f"The PostgreSQL database isn't empty: {table} has rows.")
        for table in _MADE_BY_MIGRATE:
            cursor.execute(f"DELETE FROM {table}")
        rows = {
            t: source.execute(f"SELECT count(*) FROM {_quote(t)}").fetchone()[0] for t in models
        }
        disable = None if show_progress else True
        with tqdm(total=sum(rows.values()), unit="row", disable=disable) as progress:
            for model in models.values():
                _copy_table(source, cursor.cursor, model, progress)
        cursor.execute("ANALYZE " + ", ".join(map(_quote, models)))
    return rows


def _copy_table(
    source: sqlite3.Connection, target: psycopg.Cursor[Any], model: type[Model], progress: Any
) -> None:
    table = model._meta.db_table
    columns = ", ".join(_quote(field.column) for field in model._meta.local_concrete_fields)
    try:
        # PostgreSQL reads SQLite's own forms: UTC times as text, UUIDs in hex, and 0 or 1.
        with target.copy(f"COPY {_quote(table)} ({columns}) FROM STDIN") as copy:
            for row in source.execute(f"SELECT {columns} FROM {_quote(table)}"):
                copy.write_row(row)
                progress.update()
    except (psycopg.DataError, psycopg.IntegrityError) as error:
        reason = str(error).partition("\n")[0]
        raise CommandError(f"Nothing was copied. A row of {table} is refused: {reason}.") from error
    # The last id given out, not the highest left: a deleted account's must not be used again.
    for (last,) in source.execute("SELECT seq FROM sqlite_sequence WHERE name = ?", [table]):
        if last:
            key = model._meta.pk.column
            target.execute("SELECT setval(pg_get_serial_sequence(%s, %s), %s)", [table, key, last])
