"""Whether the database could store a move now. Nothing is stored to find out."""

import tempfile
from pathlib import Path

from cachetools.func import ttl_cache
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
    on_postgres = connection.vendor == "postgresql"
    with connection.cursor() as cursor:
        cursor.execute("SHOW transaction_read_only" if on_postgres else "SELECT 1")
        read_only = cursor.fetchone() == ("on",)
    if read_only:
        connection.discard_connection()  # type: ignore[attr-defined]
        raise OperationalError("it is read-only")
    _check_room(on_postgres)


@ttl_cache(ttl=1)  # anyone may ask, and must not be able to keep the disk busy
def _check_room(on_postgres: bool) -> None:
    if on_postgres:
        _spill_on_postgres()
    else:
        _write_beside_sqlite()


def _spill_on_postgres() -> None:
    try:
        with connection.cursor() as cursor:
            cursor.execute(_ON_POSTGRES)
    except DatabaseError as error:
        if not isinstance(error.__cause__, ConfigurationLimitExceeded):  # `temp_file_limit`
            raise


def _write_beside_sqlite() -> None:
    try:
        with tempfile.TemporaryFile(dir=Path(connection.settings_dict["NAME"]).parent) as file:
            file.write(bytes(_ROOM_KB * 1024))
    except OSError as error:
        raise OperationalError(f"its folder can't be written to: {error.strerror}") from error
