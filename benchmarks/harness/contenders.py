"""The servers that `benchmarks.moves` compares, each with its own database and nginx."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import psycopg

from benchmarks.harness import node, usage
from benchmarks.harness.load import Load, Played, driver
from benchmarks.harness.running import BenchmarkError
from tools.postgres import free_port
from tools.proxies import BEHIND_A_PROXY, nginx
from tools.server import Server

_SPYN_MOVES = "SELECT count(*) FROM games_event WHERE type IN ('rolled', 'stood')"
# A move counts once it is in both the state and the log.
_PEER_MOVES = """
    SELECT coalesce(sum(least((state->>'_stateID')::int, (
        SELECT count(*) FROM json_array_elements(log) entry
        WHERE entry->'action'->>'type' = 'MAKE_MOVE'
    ))), 0) FROM "Games"
"""
_PEER_CONNECTIONS = 16  # in all
_SEQUELIZE_POOL = 5  # its default, and the least that a process gets
_PASS_WEBSOCKETS = {
    'Connection "";': "Connection $http_connection; proxy_set_header Upgrade $http_upgrade;"
}


@dataclass(frozen=True)
class Round:
    played: Played
    cpu_seconds: dict[str, float]  # by the keys of `Contender.pids`
    memory_bytes: int

    @property
    def moves(self) -> int:
        return len(self.played.latencies_ms)

    @property
    def rate(self) -> float:
        return self.moves / self.played.seconds


@dataclass
class Contender:
    name: str
    load: Load
    pids: dict[str, list[int]] = field(default_factory=dict)  # of its server, proxy and database
    stored_moves: Callable[[], int] | None = None
    server: Server | None = None  # Spyn's
    answered_moves: int = 0

    def play(self, seconds: float) -> Round:
        before = {part: usage.cpu_seconds(pids) for part, pids in self.pids.items()}
        played = self.load(seconds)
        used = {part: usage.cpu_seconds(pids) - before[part] for part, pids in self.pids.items()}
        self.answered_moves += len(played.latencies_ms)
        self.check_stored()
        return Round(played, used, usage.memory_bytes(self.pids["server"]))

    def check_stored(self, patience: float = 10) -> None:
        """boardgame.io stores a move after answering it, so its last ones may be on their way."""
        deadline = time.monotonic() + patience
        while self.stored_moves and (stored := self.stored_moves()) != self.answered_moves:
            if time.monotonic() > deadline:
                raise BenchmarkError(
                    f"{self.name} answered {self.answered_moves} moves and stored {stored}."
                )
            time.sleep(0.05)


def count_in_postgres(url: str, query: str) -> int:
    with psycopg.connect(url) as connection:
        return int(connection.execute(query).fetchall()[0][0])


@contextmanager
def spyn(folder: Path, url: str, games: int, **settings: str) -> Iterator[Contender]:
    """With no `url`, on SQLite."""

    def stored_moves() -> int:
        if url:
            return count_in_postgres(url, _SPYN_MOVES)
        with closing(sqlite3.connect(folder / "spyn.sqlite3")) as connection:
            return int(connection.execute(_SPYN_MOVES).fetchone()[0])

    name = f"Spyn, {'PostgreSQL' if url else 'SQLite'}"
    with (
        Server(folder, url, **BEHIND_A_PROXY | settings) as server,
        nginx(folder, server.port) as proxy,
        driver("spyn", [proxy.port], games) as load,
    ):
        pids = {"server": [server.process.pid], "proxy": [proxy.pid]}
        try:
            yield Contender(name, load, pids, stored_moves, server)
        except BenchmarkError as error:
            raise BenchmarkError(f"{error}\n{name}:\n{server.log.read_text()[-3000:]}") from None


@contextmanager
def peer(folder: Path, url: str, games: int, processes: int) -> Iterator[Contender]:
    """With no `url`, in memory. A match stays on one process, which its move queue requires."""
    store = [url, str(max(_SEQUELIZE_POOL, _PEER_CONNECTIONS // processes))] if url else []
    name = f"boardgame.io, {'PostgreSQL' if url else 'in memory'}, {processes} process"
    with ExitStack() as running:
        proxies, pids = [], []
        for number in range(processes):  # one at a time, since each would create the table
            port = free_port()
            process = running.enter_context(node.program("server.js", str(port), *store))
            if "ready\n" not in (process.stdout or ()):
                raise BenchmarkError("boardgame.io didn't start.")
            pids.append(process.pid)
            proxy = nginx(folder / f"{processes}-{number}", port, _PASS_WEBSOCKETS)
            proxies.append(running.enter_context(proxy))
        yield Contender(
            name + ("es" if processes > 1 else ""),
            running.enter_context(driver("boardgame", [proxy.port for proxy in proxies], games)),
            {"server": pids, "proxy": [proxy.pid for proxy in proxies]},
            stored_moves=(lambda: count_in_postgres(url, _PEER_MOVES)) if url else None,
        )
