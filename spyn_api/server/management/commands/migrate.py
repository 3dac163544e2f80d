from typing import Any

from django.core.management.commands import migrate
from django.db import connections

from spyn_api.db.migration_lock import migration_lock


class Command(migrate.Command):
    """Django's own, but servers that start together take turns."""

    def handle(self, *args: Any, **options: Any) -> None:
        with migration_lock(connections[options["database"]]):
            super().handle(*args, **options)
