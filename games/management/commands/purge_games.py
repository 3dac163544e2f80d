import math
import time
from datetime import timedelta
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection
from django.utils import timezone
from tqdm import tqdm

from games.jobs import outbox
from games.models import Series
from games.play.purge import SERIES_AT_ONCE, Purge

MOST_DAYS = 36_500


class Command(BaseCommand):
    help = (
        "Deletes ended games that nobody has touched for some days, a whole series of rematches "
        "at a time. It is safe beside a running server, and can't be undone."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--older-than", type=int, required=True, metavar="DAYS")
        parser.add_argument("--unfinished", action="store_true", help="Abandoned games too.")
        parser.add_argument("--dry-run", action="store_true", help="Only count them.")

    def handle(self, *args: Any, **options: Any) -> None:
        if not 1 <= options["older_than"] <= MOST_DAYS:
            raise CommandError(f"--older-than takes a number of days from 1 to {MOST_DAYS}.")
        outbox.dispatch()  # a game stays until its readers have heard of it
        purge = Purge(timezone.now() - timedelta(options["older_than"]), options["unfinished"])
        batches = tqdm(
            purge.batches(),
            total=math.ceil(Series.objects.count() / SERIES_AT_ONCE),
            unit="batch",
            disable=None if options["verbosity"] else True,
        )
        if options["dry_run"]:
            self.stdout.write(f"Games that would be deleted: {sum(map(purge.count, batches))}.")
            return
        deleted = 0
        for series in filter(None, batches):
            began = time.monotonic()
            deleted += purge.delete(series)
            if connection.vendor == "sqlite":  # or a server would never get its turn to write
                time.sleep(min(1, time.monotonic() - began))
        self.stdout.write(f"Games deleted: {deleted}.")
