import sqlite3
from pathlib import Path
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.db.backends.sqlite3 import base


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """The folder is made only now, so that a command with no use for it leaves none."""
        if sqlite3.sqlite_version_info < (3, 35):  # the first with RETURNING
            raise ImproperlyConfigured(
                f"it needs SQLite 3.35 or later, and this Python has {sqlite3.sqlite_version}. "
                "Use a Python with a newer one, or PostgreSQL (DATABASE_URL)."
            )
        make_folder_of(Path(conn_params["database"]))
        return super().get_new_connection(conn_params)


def make_folder_of(file: Path) -> None:
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise sqlite3.OperationalError(str(error)) from error
