"""The time and the queries of each admin page, with many games stored, on both databases.

Games, accounts, players, seats, reports and audit entries are inserted directly. They have no
events, which no list reads. Pages are rendered in the process, with no network.
"""

import argparse
import math
import multiprocessing
import os
import random
import time
from concurrent.futures import ProcessPoolExecutor
from datetime import timedelta
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any
from uuid import UUID

import django
from django.apps import apps
from django.core.management import call_command
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from tqdm import trange

from benchmarks.harness import report
from benchmarks.harness.running import count
from tools.postgres import Cluster

RUNS = 5
PAGES = {
    "first page": "",
    "games": "games/game/",
    "games, a late page": "games/game/?p={late}",
    "games by status, dice and date": "games/game/?status=finished&dice=table&date=month",
    "stalled games": "games/game/?status=stalled",
    "search by code": "games/game/?q=g-777",
    "search by a rare name": "games/game/?q=INIGO+770",
    "search by a name in 1 game of 5": "games/game/?q=inigo",
    "accounts": "accounts/account/",
    "search of accounts": "accounts/account/?q=inigo+770",
    "an account": "accounts/account/777/change/",
    "open reports": "moderation/report/?status=open",
    "audit log": "moderation/action/",
}
_NAMES = ["Íñigo", "Ana", "Eva", "Søren", "Luz", "Zoë", "Noé", "Marta", "Óscar", "Paz"]
_STATUSES = {"finished": 85, "cancelled": 9, "playing": 5, "waiting": 1}
_ORIGINALS = 1000
_STRIDE = 10_000  # above every id of the originals
_COPIED = [
    *("accounts.Account", "games.Series", "games.Game", "games.Player", "games.Seat"),
    *("games.Participation", "moderation.Report", "moderation.Action"),
]


def _store(numbers: range) -> None:
    """For each number, a game of two with a host of its own. One in ten is reported."""
    from games.models import Game, Participation, Player, Seat, Series
    from games.moderation.models import Action, Report
    from spyn_api.accounts.models import Account

    chance, now = random.Random(numbers.start), timezone.now()
    Account.objects.bulk_create(Account(id=n, name=f"{_NAMES[n % 10]} {n}") for n in numbers)
    Series.objects.bulk_create(Series(id=n) for n in numbers)
    statuses = chance.choices([*_STATUSES], [*_STATUSES.values()], k=len(numbers))
    games = {
        n: Game(
            id=UUID(int=chance.getrandbits(112) << 16),  # copies differ in the last digits
            code=f"G{n}",
            series_id=n,
            host_id=n,
            status=status,
            player_in_turn=1 if status == "playing" else None,
            dice="table" if n % 3 else "server",
            seed="" if n % 3 else "00" * 32,
            snapshot=" " * 700,  # about the size of a real one
            created_at=now - timedelta(hours=n),
            updated_at=now - timedelta(hours=n),
        )
        for n, status in zip(numbers, statuses, strict=True)
    }
    Game.objects.bulk_create(games.values())
    players = Player.objects.bulk_create(
        Player(series_id=n, number=s + 1, name=f"{_NAMES[(n + s) % 10]} {n}", account_id=n)
        for n in numbers
        for s in (0, 1)
    )
    Seat.objects.bulk_create(Seat(game=games[p.series_id], player=p) for p in players)
    Participation.objects.bulk_create(
        Participation(game=game, account_id=n, created_at=game.created_at)
        for n, game in games.items()
    )
    reports = Report.objects.bulk_create(
        Report(game=games[n], account_id=n, reporter_id=n, reason="Rude") for n in numbers[::10]
    )
    Action.objects.bulk_create(
        Action(kind="unlist_game", game=r.game, account_id=r.account_id, report=r) for r in reports
    )


def _copy_originals(copy: int) -> None:
    """In SQL, since the ORM would take minutes to insert so many rows."""

    def value(field: Any) -> str:
        column, key = f'"{field.column}"', field.target_field if field.is_relation else field
        if key.primary_key and key.get_internal_type() == "UUIDField":
            if connection.vendor == "sqlite":
                return f"substr({column}, 1, 28) || '{copy:04x}'"
            return f"(substr({column}::text, 1, 32) || '{copy:04x}')::uuid"
        if key.primary_key:
            return f"{column} + {copy * _STRIDE}"
        if field.column in ("code", "name", "folded_name", "username", "folded_username"):
            return f"{column} || '0{copy:04}'"
        return column

    with transaction.atomic(), connection.cursor() as cursor:
        for label in _COPIED:
            table, fields = (meta := apps.get_model(label)._meta).db_table, meta.concrete_fields
            cursor.execute(f"CREATE TEMP TABLE IF NOT EXISTS o_{table} AS SELECT * FROM {table}")
            columns = ", ".join(f'"{field.column}"' for field in fields)
            values = ", ".join(map(value, fields))
            cursor.execute(f"INSERT INTO {table} ({columns}) SELECT {values} FROM o_{table}")


def _measure(database_url: str, folder: str, games: int) -> list[str]:
    """Runs in a process of its own, since Django takes its database once."""
    os.environ.update(
        DJANGO_SETTINGS_MODULE="spyn_api.settings", DATABASE_URL=database_url, SPYN_DATA_DIR=folder
    )
    django.setup()
    from spyn_api.accounts.models import Account

    call_command("migrate", verbosity=0)
    moderator = Account.objects.create_superuser("moderator", None)
    _store(range(moderator.pk + 1, moderator.pk + 1 + _ORIGINALS))
    for copy in trange(1, games // _ORIGINALS, desc=connection.vendor, disable=None):
        _copy_originals(copy)
    if database_url:  # as autovacuum would; nothing does it for SQLite
        connection.cursor().execute("VACUUM ANALYZE")
    browser = Client()
    browser.force_login(moderator, "django.contrib.auth.backends.ModelBackend")
    return [_time(browser, page.format(late=games // 50)) for page in PAGES.values()]


def _time(browser: Client, page: str) -> str:
    seconds = []
    for _ in range(1 + RUNS):
        with CaptureQueriesContext(connection) as queries:
            began = time.perf_counter()
            status = browser.get(f"/admin/{page}").status_code
            seconds.append(time.perf_counter() - began)
        if status != 200:
            raise RuntimeError(f"/admin/{page} answered {status}.")
    return f"{1000 * median(seconds[1:]):,.0f} ms, {len(queries)} queries"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=count, default=100_000, help="in whole thousands")
    games = math.ceil(parser.parse_args().games / _ORIGINALS) * _ORIGINALS
    columns = []
    with Cluster() as cluster, TemporaryDirectory() as folder:
        for url in ("", cluster.url):
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                columns.append(process.submit(_measure, url, folder, games).result())
        print(report.machine(cluster.url))
    print(f"\n{games:,} games; the median of {RUNS} loads after one to warm up.\n")
    print(report.table(["page", "SQLite", "PostgreSQL"], zip(PAGES, *columns, strict=True)))


if __name__ == "__main__":
    main()
