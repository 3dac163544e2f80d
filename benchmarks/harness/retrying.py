"""Clients that play on through crashes, sending each change again with its key until answered."""

import random
import threading
import time
import uuid
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any

import httpx

from benchmarks.harness.running import BenchmarkError
from tools.server import Server

Json = dict[str, Any]

PLAYERS = 6
PATIENCE_SECONDS = 180


class Player:
    """A guest who remembers the events that they were told of."""

    def __init__(self, server: Server):
        self._http = httpx.Client(base_url=f"{server.url}/api/v1", timeout=60, trust_env=False)
        token = self._http.post("/accounts", json={"name": "Ana"}).json()["token"]
        self._http.headers["Authorization"] = f"Bearer {token}"
        self.told: defaultdict[str, list[Json]] = defaultdict(list)
        self.changes = self.retries = 0

    def change(self, path: str, **body: Any) -> Json:
        result = self._send("POST", f"/games{path}", body)
        game: Json = result["game"]
        self.told[game["id"]] += result["events"]
        self.changes += 1
        return game

    def play_until(self, stop: threading.Event) -> None:
        while not stop.is_set():
            game = self.change("", players=[{"name": name} for name in "ABCD"])
            game = self.change(f"/{game['id']}/start")
            while game["status"] == "playing" and not stop.is_set():
                move = "stand" if game["turn"]["phase"] == "decide" else "roll"
                game = self.change(f"/{game['id']}/{move}")

    def check(self) -> None:
        """If each log equals what was told, nothing answered is lost, and nothing doubled."""
        games = [game["id"] for game in self._pages("/games?mine=true")]
        stored = {game: [*self._pages(f"/games/{game}/events?limit=1000")] for game in games}
        for game in stored.keys() | self.told.keys():
            if stored.get(game) != self.told.get(game):
                raise BenchmarkError(f"The log of game {game} is not what its player was told.")

    def _pages(self, path: str) -> Iterator[Json]:
        while path:
            page = self._send("GET", path, None)
            yield from page["results"]
            path = page["next"]

    def _send(self, method: str, path: str, body: Json | None) -> Any:
        key, deadline = {"Idempotency-Key": str(uuid.uuid4())}, time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            with suppress(httpx.TransportError):
                response = self._http.request(method, path, json=body, headers=key)
                if response.is_success:
                    return response.json()
                if response.status_code != 503:
                    raise BenchmarkError(f"Wrong answer to {path}: {response.text}")
            self.retries += 1
            time.sleep(0.1)
        raise BenchmarkError(f"{path} had no answer for {PATIENCE_SECONDS} s.")


class Crowd:
    def __init__(self, playing: dict[Player, Future[None]]):
        self.players, self._playing, self._moments = [*playing], playing, random.Random(1)

    def let_them_play(self) -> None:
        """Returns at some moment after every player has got further."""
        for player, before in [(player, player.changes) for player in self.players]:
            while player.changes == before:
                with suppress(TimeoutError):
                    self._playing[player].result(0.05)  # raises what stopped the player
        time.sleep(self._moments.random() / 10)


@contextmanager
def playing(server: Server) -> Iterator[Crowd]:
    """At the end, checks every game against what its player was told, and runs `check_log`."""
    players, stop = [Player(server) for _ in range(PLAYERS)], threading.Event()
    with ThreadPoolExecutor(PLAYERS) as threads:
        running = {player: threads.submit(player.play_until, stop) for player in players}
        try:
            yield (crowd := Crowd(running))
            crowd.let_them_play()
        finally:
            stop.set()
    for player, played in running.items():
        played.result()
        player.check()
        if not player.retries:
            raise BenchmarkError("A player never had to retry, so nothing was shown.")
    if (checked := server.manage("check_log")).returncode:
        raise BenchmarkError(checked.stdout + checked.stderr)
