from collections import Counter
from typing import Any
from uuid import UUID

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import OperationalError, ProgrammingError
from tqdm import tqdm

from games.models import Game
from games.play.consistency import PrimaryDataError, check
from games.play.imports import HALF_STORED


class Command(BaseCommand):
    help = "Compares every projection with the log. It is safe beside a running server."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("games", nargs="*", type=UUID, metavar="GAME", help="Only these ids.")
        parser.add_argument("--rebuild", action="store_true", help="Mend what differs.")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            ids = self._ids(options["games"])
            bar = tqdm(ids, unit="game", disable=None if options["verbosity"] else True)
            outcomes = Counter(self._check(game_id, options["rebuild"]) for game_id in bar)
        except (OperationalError, ProgrammingError) as error:
            raise CommandError(
                f"The database can't be read ({error}). "
                "Check DATABASE_URL or SPYN_DATA_DIR, and run migrate."
            ) from error
        summary = f"Games checked: {len(ids)}."
        if outcomes["rebuilt"]:
            summary += f" Rebuilt: {outcomes['rebuilt']}."
        if outcomes["differs"]:
            summary += f" Different from their log: {outcomes['differs']}; --rebuild mends them."
        if outcomes["damaged"]:
            summary += f" Damaged: {outcomes['damaged']}; restore them from a backup."
        if outcomes["differs"] or outcomes["damaged"]:
            raise CommandError(summary)
        self.stdout.write(f"{summary} Every projection agrees with the log.")

    def _ids(self, asked: list[UUID]) -> list[UUID]:
        games = Game.objects.exclude(HALF_STORED)
        games = games.filter(pk__in=asked) if asked else games
        ids = list(games.order_by("created_at").values_list("id", flat=True))
        if unknown := set(asked).difference(ids):
            raise CommandError(f"No game has the id {min(unknown)}.")
        return ids

    def _check(self, game_id: UUID, rebuild: bool) -> str:
        try:
            differences = check(game_id, rebuild=rebuild)
        except PrimaryDataError as error:
            self._report(f"{game_id} is damaged: {error}")
            return "damaged"
        if not differences:
            return "agrees"
        outcome = "rebuilt" if rebuild else "differs"
        self._report(f"{game_id} {outcome}: {', '.join(differences)}")
        return outcome

    def _report(self, line: str) -> None:
        with tqdm.external_write_mode():
            self.stdout.write(line)
