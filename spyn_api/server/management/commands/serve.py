import gc
from typing import Any

import psycopg
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import BaseCommand, call_command
from django.db import connection

from spyn_api.server import listener, metrics, worker
from spyn_api.server.supervisor import supervise
from spyn_api.settings import environment


class Command(BaseCommand):
    help = (
        "Migrates the database and runs the production server. It is set up by environment "
        "variables, such as PORT, SPYN_HOST, SPYN_DATA_DIR and DATABASE_URL."
    )

    def handle(self, *args: Any, **options: Any) -> None:
        for name, meant in environment.misspelt():
            self.stderr.write(f"{name} is not a setting and is ignored. Did you mean {meant}?")
        str(settings.SECRET_KEY)  # a key that can't be stored fails now, not in a request
        with listener.listen() as port, metrics.shared_folder():
            call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
            connection.close()
            if connection.vendor == "postgresql":  # each worker opens a pool of its own
                connection.close_pool()  # type: ignore[attr-defined]
                _check_listen_url()
            config = worker.configure()
            gc.freeze()  # what is loaded stays, so the collector needn't walk it or unshare it
            gc.set_threshold(5000, 10, 30)  # a full collection stops every thread
            self._announce(listener.url_of(port))
            if settings.SPYN_WORKERS == 1:
                worker.Server(config, port, worker.Turns(), lambda: True).serve_until_stopped()
            else:
                supervise(config, port)

    def _announce(self, url: str) -> None:
        if connection.vendor == "sqlite":
            self.stdout.write(f"Games are kept in {connection.settings_dict['NAME']}")
        self.stdout.write(f"Spyn is at {url}, its docs at {url}/api/v1/docs")
        self.stdout.flush()


def _check_listen_url() -> None:
    """With a wrong one the server would run, and its streams would only be late."""
    if url := settings.SPYN_LISTEN_URL:
        try:
            psycopg.connect(url, connect_timeout=settings.SPYN_DATABASE_TIMEOUT).close()
        except psycopg.ProgrammingError:  # its message would quote the password
            raise ImproperlyConfigured("SPYN_LISTEN_URL must be a postgres:// URL.") from None
        except psycopg.OperationalError as error:
            cause = str(error).partition("\n")[0]
            raise ImproperlyConfigured(f"SPYN_LISTEN_URL can't be reached: {cause}.") from error
