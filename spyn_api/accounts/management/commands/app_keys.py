from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from spyn_api.accounts.models import Account


class Command(BaseCommand):
    help = "Lists an app's keys. To rotate one, add a key, deploy it, and revoke the old one."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("app", type=int, help="the app's id")
        parser.add_argument("--add", action="store_true", help="print a new key, as the last line")
        parser.add_argument("--revoke", type=int, metavar="KEY", help="the id of a key to revoke")

    def handle(self, *args: Any, app: int, add: bool, revoke: int | None, **options: Any) -> None:
        apps = Account.objects.apps().order_by("pk")
        if (account := apps.filter(pk=app).first()) is None:
            known = ", ".join(f"{other.pk} ({other.name})" for other in apps) or "none"
            raise CommandError(f"There is no app {app}. The apps are: {known}.")
        if revoke is not None and not account.tokens.filter(pk=revoke).delete()[0]:
            raise CommandError(f"{account.name} has no key {revoke}.")
        secret = account.issue_token() if add else None
        for key in account.tokens.order_by("pk"):
            self.stdout.write(f"Key {key.pk}, made {key.created_at:%Y-%m-%d %H:%M} UTC")
        if secret:
            self.stdout.write(secret)
