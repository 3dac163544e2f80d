"""What a crowd of friends who are online costs: their list, and other people's moves.

The accounts are inserted directly. Moves are those of `benchmarks.moves`. See docs/friends.md.
"""

import argparse
import json
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from hashlib import sha256
from http.client import HTTPConnection
from itertools import chain, repeat
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.harness import contenders, crowd, node, report
from benchmarks.harness.contenders import Contender
from benchmarks.harness.running import BenchmarkError, count, duration, print_report, progress
from tools.postgres import Cluster
from tools.server import Server

FRIENDS = 50
READS = 200
WAIT = 25  # seconds, of a long poll
STREAMS_A_GAME = 4


def _fill(server: Server, accounts: int) -> list[str]:
    """Accounts 1 to `accounts` stand in a ring, as friends of those nearest. Returns tokens."""
    numbers = (
        f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {accounts})"
    )
    tokens = [f"spyn_{number:043}" for number in range(1, accounts + 1)]
    rows = ", ".join(
        f"({number}, '{sha256(token.encode()).hexdigest()}', CURRENT_TIMESTAMP, CURRENT_DATE)"
        for number, token in enumerate(tokens, 1)
    )
    for statement in [
        "INSERT INTO accounts_account (password, is_superuser, is_staff, name, created_at, public) "
        f"{numbers} SELECT '!', false, false, 'Player ' || i, CURRENT_TIMESTAMP, true FROM n",
        f"INSERT INTO accounts_token (account_id, digest, created_at, last_used_on) VALUES {rows}",
        "INSERT INTO friends_friend (account_id, other_id, status, changed_at, wins, losses) "
        f"{numbers} SELECT a.i, 1 + (a.i + {accounts - FRIENDS // 2 - 2} + b.i) % {accounts}, "
        f"'friend', CURRENT_TIMESTAMP, 3, 2 FROM n a, n b "
        f"WHERE b.i <= {FRIENDS + 1} AND b.i <> {FRIENDS // 2 + 1}",
    ]:
        server.query(statement)
    if server.environment["DATABASE_URL"]:  # as autovacuum would; nothing does it for SQLite
        server.query("ANALYZE")
    return tokens


def _ask(connection: HTTPConnection, token: str, path: str, body: object = None) -> bytes:
    headers = crowd.PROXIED | {"Authorization": f"Bearer {token}"}
    sent = None if body is None else json.dumps(body)
    connection.request("POST" if sent else "GET", f"/api/v1{path}", sent, headers)
    answer = connection.getresponse()
    if answer.status >= 300:
        raise BenchmarkError(f"{path} answered {answer.status}: {answer.read()!r}")
    return answer.read()


def _lobbies(server: Server, hosts: Sequence[str]) -> list[str]:
    body = {"players": [{"name": "Ana"}, {"name": "Eva"}]}
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        return [json.loads(_ask(connection, host, "/games", body))["game"]["id"] for host in hosts]


def _list_against_a_game(server: Server, token: str, game: str) -> float:
    seconds: dict[str, list[float]] = {"/friends": [], f"/games/{game}": []}
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        friends: list[Any] = json.loads(_ask(connection, token, "/friends"))["results"]
        if sum(friend["online"] for friend in friends) != FRIENDS:
            raise BenchmarkError("Not all of an account's friends are shown as online.")
        for _ in range(READS):
            for path, times in seconds.items():
                began = time.perf_counter()
                _ask(connection, token, path)
                times.append(time.perf_counter() - began)
    listing, reading = map(median, seconds.values())
    return listing / reading


def _spread_arrivals(server: Server) -> None:
    """Over the last minute, as if the crowd had been there for long, so each round has writes."""
    ago = (
        "now() - id % 60 * interval '1 second'"
        if server.environment["DATABASE_URL"]
        else "datetime('now', -(id % 60) || ' seconds')"
    )
    server.query(f"UPDATE accounts_account SET seen_at = {ago} WHERE name LIKE 'Player %'")


def _rows(spyn: Contender, options: argparse.Namespace) -> Iterator[list[str]]:
    assert spyn.server
    server = spyn.server
    tokens = _fill(server, options.accounts)
    games = _lobbies(server, tokens[::STREAMS_A_GAME])
    ways: dict[str, crowd.Paths] = {
        "a stream": lambda number: repeat(f"/games/{games[number // STREAMS_A_GAME]}/stream"),
        # The first waits differ, so that the polls don't all end together.
        "a long poll": lambda number: (
            f"/notifications?after=0&wait={wait}"
            for wait in chain([1 + number % WAIT], repeat(WAIT))
        ),
    }
    kept: dict[str, list[float]] = {way: [] for way in ways}
    lists: dict[str, list[float]] = {way: [] for way in ways}
    spyn.play(options.seconds / 3)
    before = spyn.play(options.seconds / 3).rate
    for _ in range(options.rounds):
        for way, paths in ways.items():
            with crowd.online(server.port, tokens, paths):
                lists[way].append(_list_against_a_game(server, tokens[0], games[0]))
                _spread_arrivals(server)
                crowded = spyn.play(options.seconds).rate
            spyn.play(1)  # while the server sees the crowd off
            after = spyn.play(options.seconds / 3).rate
            progress(f"{spyn.name}: {before:.0f}, {crowded:.0f} with {way} each, {after:.0f}")
            kept[way].append(2 * crowded / (before + after))
            before = after
    for way in ways:
        yield [spyn.name, way, report.spread(lists[way], 1), report.spread(kept[way], 2)]


def parse(arguments: Sequence[str] | None = None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.presence", description=__doc__)
    add = parser.add_argument
    add("--accounts", type=count, default=10_000, help="online at once (%(default)s)")
    add("--rounds", type=count, default=3, help="for each way of being online (%(default)s)")
    add("--seconds", type=duration, default=15, help="of moves in each round (%(default)s)")
    return parser.parse_args(arguments)


def measure(options: argparse.Namespace) -> str:
    node.install()
    rows: list[list[str]] = []
    room = {"SPYN_MAX_STREAMS": str(options.accounts + 1000)}  # for the players' streams too
    with Cluster() as cluster, TemporaryDirectory() as folder:
        for name, url in (("sqlite", ""), ("postgres", cluster.url)):
            with contenders.spyn(Path(folder, name), url, games=32, **room) as spyn:
                rows += _rows(spyn, options)
        machine = report.machine(cluster.url)
    header = ["server", "each holds", "the list, in reads of a game", "share of moves kept"]
    setting = f"{options.accounts:,} accounts online; the median of {options.rounds} rounds."
    return "\n\n".join([machine, setting, report.table(header, rows)])


if __name__ == "__main__":
    print_report(lambda: measure(parse()))
