from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command

from games.sandbox import state
from spyn_api.accounts.integrations import create_app


class Command(BaseCommand):
    help = (
        "Runs a server to test against, on loopback at PORT: with a throw-away database, no rate "
        "limits, and routes that choose the dice and move the clock."
    )

    def handle(self, *args: Any, **options: Any) -> None:
        if settings.ROOT_URLCONF != "games.sandbox.urls":
            raise CommandError("Run it as `spyn sandbox`, which gives it a database of its own.")
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
        _, key = create_app("Sandbox")
        state.begin()
        self.stdout.write(f"App key: {key}")
        call_command("serve")
