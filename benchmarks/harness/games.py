"""Games played one request at a time, with every answer checked and every move timed."""

import json
import time
from http.client import HTTPConnection
from itertools import chain
from typing import Any

from benchmarks.harness.running import BenchmarkError

Json = dict[str, Any]


class Api:
    """On `http.client`, since a heavier client would add its own time to both sides of a ratio."""

    def __init__(self, port: int):
        self._http = HTTPConnection("127.0.0.1", port, timeout=60)
        self.last_seconds = 0.0

    def post(self, path: str, token: str = "", **body: Any) -> Json:
        return self._send("POST", path, token, json.dumps(body).encode())

    def get(self, path: str, token: str) -> Json:
        return self._send("GET", path, token, None)

    def _send(self, method: str, path: str, token: str, sent: bytes | None) -> Json:
        headers = {"Content-Type": "application/json"}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        start = time.perf_counter()
        self._http.request(method, f"/api/v1{path}", sent, headers)
        response = self._http.getresponse()
        text = response.read()
        self.last_seconds = time.perf_counter() - start
        if response.status not in (200, 201):
            raise BenchmarkError(f"Wrong answer to {path}: {response.status} {text[:500]!r}")
        answer: Json = json.loads(text)
        return answer

    def guests(self, count: int) -> list[str]:
        return [self.post("/accounts", name=f"Player {n + 1}")["token"] for n in range(count)]

    def close(self) -> None:
        """The next request reconnects. The server would close a connection that was left idle."""
        self._http.close()


class Game:
    """A started game with an account a seat. At a table every turn makes 30, so it never ends."""

    def __init__(self, api: Api, tokens: list[str], *, table: bool = False):
        self._api, self._tokens, self._table = api, tokens, table
        created = api.post("/games", tokens[0], dice="table" if table else "server")["game"]
        self._path = f"/games/{created['id']}"
        for token in tokens[1:]:
            api.post("/games/join", token, code=created["code"])
        lives = {"lives": [21] * len(tokens)} if table else {}
        self._game = api.post(f"{self._path}/start", tokens[0], **lives)["game"]
        _expect("start", [len(self._game["players"]), self.turn_number], [len(tokens), 1])

    @property
    def turn_number(self) -> int | None:
        """None once the game is over."""
        return int(self._game["turn"]["number"]) if self._game["turn"] else None

    def play_turn(self) -> list[float]:
        """The seconds that each of its moves took."""
        seconds = [self._throw("roll", [], [5, 5, 5, 1, 2, 3])]
        while keep := self._worth_keeping():
            seconds.append(self._throw("reroll", keep, [5, 5, 5]))
        return [*seconds, self._stand()]

    def _worth_keeping(self) -> list[int]:
        """The fives and sixes, or else the best die; none if that leaves nothing to throw."""
        faces, kept = self._game["turn"]["faces"], self._game["turn"]["kept"]
        free = [at for at in range(6) if at not in kept]
        keep = [at for at in free if faces[at] >= 5] or [max(free, key=faces.__getitem__)]
        return keep if keep != free else []

    def _throw(self, name: str, keep: list[int], table_faces: list[int]) -> float:
        before = self._game["turn"]
        body = ({"keep": keep} if keep else {}) | ({"faces": table_faces} if self._table else {})
        self._move(name, body, self._lives(), before["number"], before["seat"])
        turn, kept = self._game["turn"], sorted(before["kept"] + keep)
        _expect(name, [turn["kept"], len(turn["faces"])], [kept, 6])
        _expect(name, [turn["faces"][at] for at in kept], [before["faces"][at] for at in kept])
        return self._api.last_seconds

    def _stand(self) -> float:
        turn, lives = self._game["turn"], self._lives()
        seat, excess = turn["seat"], sum(turn["faces"]) - 30
        victim = _next_living(lives, seat) if excess > 0 else seat
        lives[victim] = max(0, lives[victim] - abs(excess))
        if sum(map(bool, lives)) > 1:
            self._move("stand", {}, lives, turn["number"] + 1, _next_living(lives, seat))
        else:
            self._move("stand", {}, lives, None, None)
        return self._api.last_seconds

    def _move(
        self, name: str, body: Json, lives: list[int], number: int | None, seat: int | None
    ) -> None:
        """Makes a move that must leave these lives and this turn."""
        version, token = self._game["version"], self._tokens[self._game["turn"]["seat"]]
        result = self._api.post(f"{self._path}/{name}", token, **body)
        self._game = game = result["game"]
        seqs = [event["seq"] for event in result["events"]]
        _expect(name, seqs, list(range(version + 1, max(game["version"], version + 1) + 1)))
        _expect(name, [self.turn_number, game["turn"] and game["turn"]["seat"]], [number, seat])
        _expect(name, self._lives(), lives)

    def _lives(self) -> list[int]:
        return [player["life"] for player in self._game["players"]]


class ListedGame(Game):
    """Played as a bot would: each turn begins by asking which games await it, and its newest."""

    def play_turn(self) -> list[float]:
        token, seconds = self._tokens[self._game["turn"]["seat"]], []
        for query in ("my_turn=true", "mine=true&limit=5"):
            found = self._api.get(f"/games?{query}", token)["results"]
            seconds.append(self._api.last_seconds)
            _expect(query, self._game["id"] in [game["id"] for game in found], True)
        return [*seconds, *super().play_turn()]


def _next_living(lives: list[int], seat: int) -> int:
    others = chain(range(seat + 1, len(lives)), range(seat))
    return next(other for other in others if lives[other])


def _expect(what: str, answered: object, expected: object) -> None:
    if answered != expected:
        raise BenchmarkError(f"Wrong answer to {what}: got {answered}, expected {expected}")
