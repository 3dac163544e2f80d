import logging
from typing import Any

from django.core.management.commands import migrate
from django.db import connections

from spyn_api.db.migration_lock import migration_lock
from spyn_api.db.old_servers import refuse_to_upgrade_beside

logger = logging.getLogger(__name__)


class Command(migrate.Command):
    """Django's own, but servers that start together take turns."""

    def handle(self, *args: Any, **options: Any) -> None:
        database = connections[options["database"]]
        with migration_lock(database):
            if database.vendor == "postgresql":
                refuse_to_upgrade_beside(database)
            super().handle(*args, **options)
        if database.vendor == "postgresql":
            encoding = database.connection.info.parameter_status("server_encoding")
            if encoding not in ("UTF8", "SQL_ASCII"):
                logger.warning(
                    "The database's encoding is %s, so names with other characters are refused. "
                    "Create it with ENCODING 'UTF8' to take them all.",
                    encoding,
                )
