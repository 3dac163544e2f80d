"""How long a crowd that seeks at one moment takes to be matched, on both databases.

Each seeker has a connection, sends its seek and then long-polls it. Times run from the first seek
sent until a reader of the database finds them all matched, and until the last has heard of it.
"""

import argparse
import asyncio
import json
import resource
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import uvloop

from benchmarks.harness import report
from benchmarks.harness.running import BenchmarkError, count, print_report
from tools.postgres import Cluster, new_database
from tools.server import Server

AIM_SECONDS = 5
PATIENCE = 120

_MATCHED = "SELECT count(*) FROM matchmaking_seek WHERE status = 'matched'"


class Seeker:
    """HTTP by hand, since a client library would take as much CPU as the server does."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, token: str):
        self._reader, self.writer, self._token = reader, writer, token

    async def send(self, method: str, path: str, body: str = "") -> Any:
        signed = f"Authorization: Bearer {self._token}\r\n" if self._token else ""
        self.writer.write(
            f"{method} /api/v1{path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{signed}"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = (await self._reader.readuntil(b"\r\n\r\n")).lower()
        if length := head.partition(b"content-length:")[2].partition(b"\r\n")[0]:
            answer = await self._reader.readexactly(int(length))
        else:
            answer = (await self._reader.readuntil(b"\r\n0\r\n\r\n")).split(b"\r\n")[1]
        if not head.startswith(b"http/1.1 20"):
            raise BenchmarkError(f"{method} {path} answered {answer.decode()}")
        return json.loads(answer)

    async def find_game(self) -> str:
        seek = await self.send("POST", "/seeks", '{"rated": true}')
        while seek["status"] == "waiting":
            seek = await self.send("GET", f"/seeks/{seek['id']}?wait=25")
        return str(seek["game"])


async def _connect(port: int, token: str = "") -> Seeker:
    return Seeker(*await asyncio.open_connection("127.0.0.1", port), token)


def _until_matched(server: Server, total: int) -> float:
    deadline = time.perf_counter() + PATIENCE
    while server.query(_MATCHED)[0][0] < total and time.perf_counter() < deadline:
        time.sleep(0.2)
    return time.perf_counter()


async def _crowd(server: Server, size: int) -> tuple[float, float]:
    port = server.port
    desk = await _connect(port)
    tokens = [
        (await desk.send("POST", "/accounts", '{"name": "Ana"}'))["token"] for _ in range(size)
    ]
    seekers = [await _connect(port, token) for token in tokens]
    began = time.perf_counter()
    matched = asyncio.create_task(asyncio.to_thread(_until_matched, server, size))
    games = await asyncio.gather(*(seeker.find_game() for seeker in seekers))
    heard = time.perf_counter()
    for seeker in (desk, *seekers):
        seeker.writer.close()
    if set(Counter(games).values()) != {2}:
        raise BenchmarkError("Some game doesn't have two seekers.")
    return min(await matched, heard) - began, heard - began


def _round(size: int, database_url: str, workers: int) -> tuple[float, float]:
    """On a database of its own, or the last crowd's matches would lapse in the middle of it."""
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder), database_url, SPYN_WORKERS=str(workers)) as server,
    ):
        return uvloop.run(asyncio.wait_for(_crowd(server, size), PATIENCE))


def _measure(size: int, workers: int, rounds: int) -> str:
    rows = []
    with Cluster() as cluster:
        for name, url in (("SQLite", ""), ("PostgreSQL", cluster.url)):
            crowds = [
                _round(size, url and new_database(url), workers if url else 1)
                for _ in range(rounds)
            ]
            matched, heard = zip(*crowds, strict=True)
            verdict = report.verdict(max(matched) <= AIM_SECONDS)
            rows.append([name, report.spread(matched, 1), verdict, report.spread(heard, 1)])
        machine = report.machine(cluster.url)
    header = ["database", f"seconds to match {size:,}", f"within {AIM_SECONDS}", "until all know"]
    return f"{machine}\n\n{report.table(header, rows)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=count, default=500, help="half the number of seekers")
    parser.add_argument("--workers", type=count, default=report.cores(), help="on PostgreSQL")
    parser.add_argument("--rounds", type=count, default=3)
    options = parser.parse_args()
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 4 * options.pairs + 1000), most))
    print_report(lambda: _measure(2 * options.pairs, options.workers, options.rounds))


if __name__ == "__main__":
    main()
