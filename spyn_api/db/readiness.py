"""Whether the database could store a move now. Nothing is stored to find out."""

import tempfile
from pathlib import Path

from django.db import DatabaseError, OperationalError, connection
from psycopg.errors import ConfigurationLimitExceeded

_ROOM_KB = 256

# With so little memory the rows spill to a temporary file, which a full disk refuses.
_ON_POSTGRES = f"""
    SELECT set_config('work_mem', '64kB', true);
    SELECT count(*) FROM unnest(array_fill(repeat('x', 1024), ARRAY[{_ROOM_KB}]))
"""


def check() -> None:
    """Raises a `DatabaseError` if it is away, read-only or out of room."""
    if connection.vendor == "postgresql":
        _check_postgres()
    else:
        _check_sqlite()


def _check_postgres() -> None:
    with connection.cursor() as cursor:
        cursor.execute("SHOW transaction_read_only")
        if cursor.fetchone() == ("on",):
            connection.discard_connection()  # type: ignore[attr-defined]
            raise OperationalError("it is read-only")
        try:
            cursor.execute(_ON_POSTGRES)
        except DatabaseError as error:
            if not isinstance(error.__cause__, ConfigurationLimitExceeded):  # `temp_file_limit`
                raise


def _check_sqlite() -> None:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    try:
        with tempfile.TemporaryFile(dir=Path(connection.settings_dict["NAME"]).parent) as file:
            file.write(bytes(_ROOM_KB * 1024))
    except OSError as error:
        raise OperationalError(f"its folder can't be written to: {error.strerror}") from error
