"""One app with many users and games on one feed: its lag, a move's cost, and a noisy user."""

import argparse
import json
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from threading import Event
from typing import Any
from uuid import uuid4

from benchmarks.harness import report, usage
from benchmarks.harness.games import Api, Game, Json
from benchmarks.harness.running import BenchmarkError, count, duration, print_report, progress
from tools import postgres
from tools.server import Server

# The games outside the app are all made and played from one address.
RAISED = {
    f"SPYN_RATE_{name}": "1000000/1m"
    for name in ("ACCOUNTS", "GAMES_BY_ADDRESS", "MOVES_BY_ADDRESS")
}


class Backend(Api):
    """Takes "KEY REF" for the token of an app's user, and notes when each event was answered."""

    def __init__(self, port: int):
        super().__init__(port)
        self.answered: dict[tuple[str, int], float] = {}

    def send(self, method: str, path: str, token: str, body: Json | None) -> tuple[int, Any]:
        secret, _, ref = token.partition(" ")
        headers = {"Authorization": f"Bearer {secret}"} if secret else {}
        headers |= {"Idempotency-Key": uuid4().hex} | ({"Spyn-User": ref} if ref else {})
        start = time.perf_counter()
        self._http.request(method, f"/api/v1{path}", json.dumps(body).encode(), headers)
        response = self._http.getresponse()
        text = response.read()
        self.last_seconds = time.perf_counter() - start
        return response.status, json.loads(text)

    def post(self, path: str, token: str = "", **body: Any) -> Json:
        status, answer = self.send("POST", path, token, body)
        if status not in (200, 201):
            raise BenchmarkError(f"Wrong answer to {path}: {status} {answer}")
        for event in answer.get("events", []):
            self.answered[answer["game"]["id"], event["seq"]] = time.perf_counter()
        return dict(answer)

    def user(self, key: str, ref: str) -> str:
        if (status := self.send("PUT", f"/app/users/{ref}", key, {"name": ref})[0]) != 201:
            raise BenchmarkError(f"Making a user answered {status}.")
        return f"{key} {ref}"


def duels(api: Api, tokens: list[str]) -> Iterator[Game]:
    """The games in turn, for ever. One that has ended is replaced."""
    pairs = [tokens[at : at + 2] for at in range(0, len(tokens), 2)]
    games = [Game(api, pair) for pair in pairs]

    def in_turn() -> Iterator[Game]:
        for at in cycle(range(len(games))):
            if games[at].turn_number is None:
                games[at] = Game(api, pairs[at])
            yield games[at]

    return in_turn()


def play(games: Iterator[Game], seconds: float, per_second: float = 1e9) -> list[float]:
    """The milliseconds that each move took."""
    start, taken = time.perf_counter(), list[float]()
    while (now := time.perf_counter()) < start + seconds:
        time.sleep(max(0, start + len(taken) / per_second - now))
        taken += [1000 * move for move in next(games).play_turn()]
    return taken


@contextmanager
def meanwhile(step: Callable[[], None]) -> Iterator[None]:
    done = Event()

    def repeat() -> None:
        while not done.is_set():
            step()

    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(repeat)
        try:
            yield
        finally:
            done.set()
        running.result()


def feed_lags(api: Backend, port: int, key: str, load: Callable[[], object]) -> list[float]:
    """Milliseconds from the answer that had each event to the long poll's answer that had it."""
    http, heard = HTTPConnection("127.0.0.1", port, timeout=60), dict[tuple[str, int], float]()
    cursor = "now"

    def poll() -> None:
        nonlocal cursor
        path = f"/api/v1/feed?after={cursor}&wait=1"
        http.request("GET", path, headers={"Authorization": f"Bearer {key}"})
        page = json.load(http.getresponse())
        cursor, now = page["cursor"], time.perf_counter()
        for entry in page["results"]:
            if heard.setdefault((entry["game"], entry["event"]["seq"]), now) != now:
                raise BenchmarkError(f"The feed repeated {entry}.")

    with closing(http):
        poll()
        api.answered.clear()
        with meanwhile(poll):
            load()
            time.sleep(2)
    if heard.keys() != api.answered.keys():
        raise BenchmarkError(f"The feed had {len(heard)} events of {len(api.answered)}.")
    return [1000 * max(0, heard[event] - at) for event, at in api.answered.items()]


def looping(api: Backend, token: str, per_second: int) -> Callable[[], None]:
    """A user who has used up its new games, and keeps asking for more."""
    while api.send("POST", "/games", token, {})[0] == 201:
        pass

    def ask() -> None:
        if (status := api.send("POST", "/games", token, {})[0]) != 429:
            raise BenchmarkError(f"A user past its limit got {status}.")
        time.sleep(max(0, 1 / per_second - api.last_seconds))

    return ask


def percentiles(values: list[float]) -> str:
    return f"median {median(values):.1f} ms, p99 {p99(values):.1f} ms"


def p99(values: list[float]) -> float:
    return quantiles(values, n=100, method="inclusive")[98]


def measure(options: argparse.Namespace, server: Server, pids: list[int]) -> str:
    key = server.manage("create_app", "Benchmark").stdout.splitlines()[-1]
    api, seats = Backend(server.port), 2 * options.games
    progress("Making the users and the games.")
    users = [api.user(key, f"user{n}") for n in range(max(options.users, seats + 1))]
    inside, outside = duels(api, users[:seats]), duels(api, api.guests(seats))
    server.query("ANALYZE")

    def cpu_ms_a_move(games: Iterator[Game]) -> float:
        before = usage.cpu_seconds(pids)
        moves = len(play(games, options.seconds))
        time.sleep(0.2)  # the feeds' share of the work comes after the answer
        return 1000 * (usage.cpu_seconds(pids) - before) / moves

    def steady() -> list[float]:
        return play(inside, 5 * options.seconds, options.rate)

    progress("Measuring.")
    costs = [(cpu_ms_a_move(inside), cpu_ms_a_move(outside)) for _ in range(options.rounds)]
    ratios = [within / without for within, without in costs]
    lags = feed_lags(api, server.port, key, steady)
    alone = steady()
    with closing(Backend(server.port)) as noisy, meanwhile(looping(noisy, users[-1], options.rate)):
        api.close()
        beside = steady()
    rows = [
        ["from a move's answer to its entry", percentiles(lags), report.verdict(p99(lags) < 250)],
        ["CPU ms a move, in the app", report.spread([cost[0] for cost in costs], 2), ""],
        ["CPU ms a move, outside it", report.spread([cost[1] for cost in costs], 2), ""],
        ["the ratio", report.spread(ratios, 2), report.verdict(median(ratios) <= 1.15)],
        ["a user's move", percentiles(alone), ""],
        ["the same, beside a user past its limit", percentiles(beside), ""],
    ]
    return report.table(["", "measured", "aim"], rows)


def run(options: argparse.Namespace) -> str:
    with tempfile.TemporaryDirectory() as folder, postgres.Cluster() as cluster:
        url = postgres.new_database(cluster.url)
        with Server(Path(folder), url, SPYN_THROTTLE="on", SPYN_WORKERS="1", **RAISED) as server:
            figures = measure(options, server, [server.process.pid, usage.postmaster(cluster)])
        return f"{figures}\n\n{report.machine(url)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--users", type=count, default=5000)
    parser.add_argument("--games", type=count, default=1000)
    parser.add_argument("--rate", type=count, default=200, help="moves a second, for the lag")
    parser.add_argument("--rounds", type=count, default=7)
    parser.add_argument("--seconds", type=duration, default=2.0, help="of a round")
    options = parser.parse_args()
    print_report(lambda: run(options))


if __name__ == "__main__":
    main()
