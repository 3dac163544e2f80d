"""The `spyn` command, which is also `manage.py`."""

import os
import sys
from importlib import metadata

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError, InterfaceError, connection

_NEED_NO_DATABASE = ("arena", "verify_game", "help", "--help", "-h")
_INTERRUPTED = 130


def main() -> None:
    if sys.argv[1:] in (["--version"], ["version"]):
        print(_version())
        return
    if sys.argv[1:2] == ["sandbox"]:
        os.environ["DJANGO_SETTINGS_MODULE"] = "games.sandbox.settings"
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "spyn_api.settings")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # or NumPy starts a thread a core
    if (sys.argv[1:2] or ["help"])[0] in _NEED_NO_DATABASE:
        os.environ.pop("DATABASE_URL", None)  # so that a wrong one isn't in their way
    try:
        # Django would hide a wrong setting behind "Unknown command".
        __import__(os.environ["DJANGO_SETTINGS_MODULE"])
        execute_from_command_line(sys.argv)
    except ImproperlyConfigured as error:
        sys.exit(f"Spyn can't start: {error}")
    except (DatabaseError, InterfaceError) as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(_database_trouble(error))
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)


def _version() -> str:
    try:
        return f"Spyn {metadata.version('spyn')}"
    except metadata.PackageNotFoundError:
        return "Spyn, from a checkout"


def _database_trouble(error: Exception) -> str:
    cause = str(error).strip().partition("\n")[0].rstrip(".")
    if cause.startswith("no such table") or getattr(error.__cause__, "sqlstate", "") == "42P01":
        return f"The database is not set up ({cause}). Run `spyn migrate` first."
    if "unsupported startup parameter" in cause:  # PgBouncer's words
        cause += ". Behind PgBouncer, use ALTER ROLE for that: see docs/databases.md"
    if connection.vendor == "sqlite":
        setting = "DATABASE_URL" if os.environ.get("DATABASE_URL") else "SPYN_DATA_DIR"
        return f"Spyn can't use {connection.settings_dict['NAME']} ({setting}): {cause}."
    return f"Spyn can't use the database at DATABASE_URL: {cause}."
