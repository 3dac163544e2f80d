"""One account at one loopback address."""

import json
import socket
import time
import uuid
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from itertools import count
from typing import Any

from benchmarks.harness.running import BenchmarkError

_addresses = (f"127.0.0.{number}" for number in count(2))


class Caller:
    def __init__(self, port: int):
        self.port, self.address, self.token = port, next(_addresses), ""
        self.statuses: Counter[int] = Counter()
        self.token = self.post("/accounts", name="Ana")["token"]

    def connect(self) -> socket.socket:
        return socket.create_connection(("127.0.0.1", self.port), 120, (self.address, 0))

    def open(self, method: str, path: str, body: bytes = b"", token: bool = True) -> HTTPConnection:
        """Each request has a connection and an idempotency key of its own."""
        http = HTTPConnection("127.0.0.1", self.port, 120, (self.address, 0))
        headers = {"Content-Type": "application/json", "Idempotency-Key": str(uuid.uuid4())}
        if token and self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        http.request(method, path if path == "/readyz" else f"/api/v1{path}", body, headers)
        return http

    def send(
        self, method: str, path: str, body: bytes = b"", token: bool = True
    ) -> tuple[int, bytes]:
        with closing(self.open(method, path, body, token)) as http:
            response = http.getresponse()
            self.statuses[response.status] += 1
            return response.status, response.read()

    def expect(self, method: str, path: str, body: bytes = b"") -> Any:
        status, text = self.send(method, path, body)
        if status not in (200, 201):
            raise BenchmarkError(f"Wrong answer to {path}: {status} {text[:500]!r}")
        return json.loads(text)

    def post(self, path: str, **body: Any) -> Any:
        return self.expect("POST", path, json.dumps(body).encode())

    def create(self, seats: int, **options: Any) -> str:
        """Returns the game's path."""
        players = [{"name": f"Player {number}"} for number in range(seats)]
        return f"/games/{self.post('/games', players=players, **options)['game']['id']}"

    def table(self) -> str:
        game = self.create(2, dice="table")
        self.post(f"{game}/start", lives=[20, 20])
        return game


def repeat(act: Callable[[], object], at_once: int, seconds: float, every: float = 0) -> None:
    """On so many threads, each of which starts it again at most `every` so many seconds."""
    end = time.monotonic() + seconds

    def go_on(_: int) -> None:
        while (began := time.monotonic()) < end:
            act()
            time.sleep(max(0, began + every - time.monotonic()))

    with ThreadPoolExecutor(at_once) as threads:
        list(threads.map(go_on, range(at_once)))
