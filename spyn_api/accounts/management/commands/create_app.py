from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from rest_framework.serializers import ValidationError

from spyn_api.accounts.integrations import create_app
from spyn_api.http import fields


class Command(BaseCommand):
    help = "Makes an app, a backend with users of its own. The last line of output is its key."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="what moderators will know the app by")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        try:
            name = fields.Name().run_validation(name)
        except ValidationError as error:
            raise CommandError(
                f"That can't be a name. {' '.join(map(str, error.detail))}"
            ) from None
        app, key = create_app(name)
        self.stdout.write(f"{name} is app {app.pk}. Its key is shown this once:\n{key}")
