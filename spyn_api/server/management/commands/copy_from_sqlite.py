from pathlib import Path
from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection

from spyn_api.db import copying
from spyn_api.settings.environment import data_dir


class Command(BaseCommand):
    help = (
        "Copies everything in a SQLite database to the empty PostgreSQL database at "
        "DATABASE_URL: all of it, or nothing. Stop the server first."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, help="By default, the data folder's.")

    def handle(self, *args: Any, **options: Any) -> None:
        if connection.vendor != "postgresql":
            raise CommandError("Set DATABASE_URL to the PostgreSQL database to copy into.")
        with copying.opened_alone(options["file"] or data_dir() / "spyn.sqlite3") as source:
            call_command("migrate", interactive=False, verbosity=0)
            rows = copying.copy_all(source, show_progress=bool(options["verbosity"]))
        self.stdout.write(
            f"Rows copied: {sum(rows.values())}, of which games: {rows['games_game']}. "
            "Start the server with this DATABASE_URL."
        )
