"""What a page of the leaderboard costs against a read of a game, on both databases.

The rated accounts are inserted directly, and all are listed. Requests go in turns to a real
server, over one connection.
"""

import argparse
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import httpx

from benchmarks.harness import report
from benchmarks.harness.running import BenchmarkError, count, print_report
from tools.postgres import Cluster
from tools.server import Server

RUNS = 300

_NUMBERS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {accounts})"
_FILL = [
    "INSERT INTO accounts_account (password, is_superuser, is_staff, name, created_at, public) "
    f"{_NUMBERS} SELECT '!', false, false, 'Player ' || i, CURRENT_TIMESTAMP, true FROM n",
    "INSERT INTO ratings_ratingrow "
    "(account_id, mean, deviation, games, played_at, public, qualified, barred) "
    "SELECT id, 1300 + id * 7919 % 400009 / 1000.0, 30, 50, CURRENT_TIMESTAMP, true, true, false "
    "FROM accounts_account",
]


def _pages(http: httpx.Client, accounts: int) -> dict[str, str]:
    token = http.post("/accounts", json={"name": "Ana"}).json()["token"]
    signed, seats = {"Authorization": f"Bearer {token}"}, [{"name": "Ana"}, {"name": "Eva"}]
    game = http.post("/games", json={"players": seats}, headers=signed).json()["game"]["id"]
    http.post(f"/games/{game}/start", json={}, headers=signed).raise_for_status()
    late = "/leaderboard?limit=100"
    for _ in range(accounts // 100 - 1):
        late = http.get(late).json()["next"].partition("/api/v1")[2]
    return {
        "a game of two": f"/games/{game}",
        "the first page": "/leaderboard",
        "a page near the end": late.replace("limit=100", "limit=20"),
        "a page of 100": "/leaderboard?limit=100",
    }


def _time(server: Server, accounts: int) -> dict[str, float]:
    for statement in _FILL:
        server.query(statement.format(accounts=accounts))
    if server.environment["DATABASE_URL"]:  # as autovacuum would; nothing does it for SQLite
        server.query("ANALYZE")
    with httpx.Client(base_url=f"{server.url}/api/v1", trust_env=False) as http:
        pages = _pages(http, accounts)
    seconds: dict[str, list[float]] = {name: [] for name in pages}
    # httpx's own time would be in every figure, and bring the ratios nearer to 1.
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        for _ in range(RUNS):
            for name, path in pages.items():
                began = time.perf_counter()
                connection.request("GET", f"/api/v1{path}")
                answer = connection.getresponse()
                answer.read()
                seconds[name].append(time.perf_counter() - began)
                if answer.status != 200:
                    raise BenchmarkError(f"{path} answered {answer.status}.")
    return {name: 1000 * median(times) for name, times in seconds.items()}


def _measure(accounts: int) -> str:
    columns = []
    with Cluster() as cluster, TemporaryDirectory() as folder:
        for url in ("", cluster.url):
            with Server(Path(folder), url) as server:
                ms = _time(server, accounts)
            columns.append(
                [f"{each:.2f} ms, {each / ms['a game of two']:.1f}×" for each in ms.values()]
            )
        machine = report.machine(cluster.url)
    table = report.table(["read", "SQLite", "PostgreSQL"], zip(ms, *columns, strict=True))
    return f"{machine}\n\n{accounts:,} accounts; the median of {RUNS} reads.\n\n{table}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--accounts", type=count, default=100_000)
    accounts = parser.parse_args().accounts
    print_report(lambda: _measure(accounts))


if __name__ == "__main__":
    main()
