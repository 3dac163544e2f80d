import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.db.backends.sqlite3 import base

WAL_BYTES = 4 * 2**20  # about where SQLite itself would checkpoint


class _Cursor(base.SQLiteCursorWrapper):
    def convert_query(self, query: str, *, param_names: Any = None) -> str:
        """Django's regular expression takes as long as many a statement does."""
        if param_names is None and "%%" not in query:
            return query.replace("%s", "?")
        return str(super().convert_query(query, param_names=param_names))  # type: ignore[misc]


class DatabaseWrapper(base.DatabaseWrapper):
    def create_cursor(self, name: str | None = None) -> Any:
        return self.connection.cursor(factory=_Cursor)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """The folder is made only now, so that a command with no use for it leaves none."""
        if sqlite3.sqlite_version_info < (3, 35):  # the first with RETURNING
            raise ImproperlyConfigured(
                f"it needs SQLite 3.35 or later, and this Python has {sqlite3.sqlite_version}. "
                "Use a Python with a newer one, or PostgreSQL (DATABASE_URL)."
            )
        make_folder_of(Path(conn_params["database"]))
        connection = super().get_new_connection(conn_params)
        connection.execute("PRAGMA wal_autocheckpoint = 0")
        # The log is cut back to this after a checkpoint, so a larger file means that one is due.
        connection.execute(f"PRAGMA journal_size_limit = {WAL_BYTES}")
        return connection

    def _start_transaction_under_autocommit(self) -> None:
        with suppress(FileNotFoundError):
            if os.path.getsize(f"{self.settings_dict['NAME']}-wal") > WAL_BYTES:
                self._checkpoint()
        super()._start_transaction_under_autocommit()  # type: ignore[misc]

    def _checkpoint(self) -> None:
        """Holds the write lock meanwhile, which SQLite's own checkpoints don't.

        Before 3.51.3, one that meets a write can corrupt the file: sqlite.org/wal.html#walresetbug
        """
        with self.wrap_database_errors:
            self.connection.execute("BEGIN IMMEDIATE")
            with self.connection, closing(sqlite3.connect(self.settings_dict["NAME"])) as other:
                other.execute("PRAGMA wal_checkpoint(PASSIVE)")


def make_folder_of(file: Path) -> None:
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise sqlite3.OperationalError(str(error)) from error
