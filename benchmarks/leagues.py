"""A large league: reading its standings beside reading a game, and seating it beside play.

python -m benchmarks.leagues [--members N] [--rounds N] [--postgres]
"""

import argparse
import random
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import Any
from uuid import UUID

import httpx

from benchmarks.harness import report
from benchmarks.harness.running import BenchmarkError, count, print_report
from tools import postgres
from tools.server import Server

READS = 200
ROUNDS = {
    "tables of 4, mixed": {"table_size": 4},
    "duels, mixed": {"table_size": 2},
    "duels, by the standings": {"table_size": 2, "seating": "standings"},
}


def fill(league_id: str, count: int) -> None:
    """Closed rounds at random tables of four, as a purge leaves them. It runs in `spyn shell`."""
    from games.leagues import access, planning, points, rounds, standings
    from games.leagues.seating import Seating, table_sizes
    from spyn_api.accounts.actor import SERVER
    from spyn_api.db.transaction import write_transaction

    chance, last = random.Random(0), None
    with write_transaction():
        league = access.lock(UUID(league_id))
        members = list(league.members.values_list("id", flat=True))
        for _ in range(count):
            order = iter(chance.sample(members, len(members)))
            seated = [[next(order) for _ in range(size)] for size in table_sizes(len(members), 4)]
            round = rounds.create(league, SERVER, planning.Plan(Seating(seated), last))
            for table, places in zip(round.tables.order_by("number"), seated, strict=True):
                round.tables.filter(pk=table.pk).update(played=places)
            outcomes = [(None, points.Outcome(places)) for places in seated]
            standings.adjust(league, points.difference(outcomes))
            last = round.pk
        league.rounds.update(closed=True)


def milliseconds(request: Callable[..., httpx.Response], *arguments: Any, **more: Any) -> float:
    began = time.perf_counter()
    request(*arguments, **more).raise_for_status()
    return 1000 * (time.perf_counter() - began)


def post(http: httpx.Client, path: str, **body: Any) -> Any:
    return http.post(path, json=body).raise_for_status().json()


def reading(http: httpx.Client, league: str, game: str) -> str:
    paths = {"a game of four": game, "the whole standings": f"{league}/standings"}
    times = [[milliseconds(http.get, path) for path in paths.values()] for _ in range(READS)]
    medians = dict(zip(paths, map(median, zip(*times, strict=True)), strict=True))
    medians["the league's page"] = median(
        milliseconds(http.get, f"{league}/sheet") for _ in range(5)
    )
    rows = [
        [name, f"{ms:.1f}", f"{ms / medians['a game of four']:.1f}"] for name, ms in medians.items()
    ]
    return report.table(["Reading", "Median ms", "Reads of a game"], rows)


def seating(http: httpx.Client, league: str, game: str) -> str:
    rows = []
    with ThreadPoolExecutor(1) as pool:
        for name, terms in ROUNDS.items():
            seated = pool.submit(milliseconds, http.post, f"{league}/rounds", json=terms)
            moves: list[float] = []
            while not (moves and seated.done()):
                moves.append(milliseconds(http.post, f"{game}/score", json={"total": 30}))
                time.sleep(0.05)
            figures = f"{seated.result() / 1000:.2f}", f"{median(moves):.0f}", f"{max(moves):.0f}"
            rows.append([name, *figures])
    return report.table(["Seating", "Seconds", "A move meanwhile, median ms", "Slowest ms"], rows)


def measure(members: int, rounds: int, on_postgres: bool) -> str:
    with ExitStack() as running:
        folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
        url = running.enter_context(postgres.Cluster()).url if on_postgres else ""
        server = running.enter_context(Server(folder, url, SPYN_WORKERS="1"))
        http = httpx.Client(base_url=f"{server.url}/api/v1/", timeout=600, trust_env=False)
        http.headers["Authorization"] = f"Bearer {post(http, 'accounts', name='Ana')['token']}"
        league_id = post(http, "leagues", name="The Anchor", dice="table")["id"]
        league = f"leagues/{league_id}"
        post(http, f"{league}/members", names=[f"Member {n + 1}" for n in range(members)])
        script = f"from benchmarks.leagues import fill; fill({league_id!r}, {rounds})"
        filled = server.manage("shell", "-c", script)
        lines = http.get(f"{league}/standings").json()["results"]
        if [line["games"] for line in lines] != [rounds] * members:
            raise BenchmarkError(f"The season wasn't stored whole. {filled.stderr}")
        players = [{"name": name} for name in ("Ana", "Leo", "Eva", "Luz")]
        game = f"games/{post(http, 'games', dice='table', players=players)['game']['id']}"
        post(http, f"{game}/start", lives=[20] * 4)
        return f"{reading(http, league, game)}\n\n{seating(http, league, game)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--members", type=count, default=1000)
    parser.add_argument("--rounds", type=count, default=100)
    parser.add_argument("--postgres", action="store_true")
    options = parser.parse_args()
    print_report(lambda: measure(options.members, options.rounds, options.postgres))


if __name__ == "__main__":
    main()
