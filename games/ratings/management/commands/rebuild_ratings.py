import time
from typing import Any

from django.core.management.base import BaseCommand, CommandParser
from django.db import connection
from tqdm import tqdm

from games.models import Game, Result
from games.ratings import duels, steps


class Command(BaseCommand):
    help = (
        "Works out every rating again from the results, and the skill of each duel that lacks it. "
        "It is safe beside a running server."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--all-duels", action="store_true", help="Analyse every duel that is still stored."
        )

    def handle(self, *args: Any, **options: Any) -> None:
        hidden = None if options["verbosity"] else True
        rated, total = 0, Result.objects.filter(rated=True).count()
        with tqdm(total=total, unit="game", disable=hidden) as progress:
            began = time.monotonic()
            for count in steps.rebuild():
                rated += count
                progress.update(count)
                if connection.vendor == "sqlite":  # or a server would never get its turn to write
                    time.sleep(min(1, time.monotonic() - began))
                began = time.monotonic()

        placings = duels.placings_for_skill().filter(result__in=Game.objects.values("pk"))
        if not options["all_duels"]:
            placings = placings.filter(giveaway=None)
        games = list(placings.values_list("result", flat=True).distinct())
        for game_id in tqdm(games, unit="duel", disable=hidden):
            duels.analyse.step(game_id)
        self.stdout.write(f"Games rated: {rated}. Duels analysed: {len(games)}.")
