"""Each load prepares its games while the limits are off, and returns what it then does."""

import json
import random
import resource
import time
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from itertools import cycle, pairwise

import psutil
import psycopg

from benchmarks.harness.running import BenchmarkError
from benchmarks.harness.usage import cpu_seconds
from benchmarks.hogs.caller import Caller, repeat
from benchmarks.hogs.copies import copy_game
from benchmarks.records import long_game
from games.formats import export
from games.rules.options import MIN_TURN_SECONDS
from tools.server import PATIENT, Server

MB = 1024 * 1024
DEFAULT_LIMITS = dict.fromkeys(["SPYN_THROTTLE", *PATIENT], "")

Run = Callable[[], str | None]  # it may return a remark


@dataclass
class Scene:
    server: Server
    hog: Caller
    seconds: float
    scale: float
    just_before: Callable[[], object] = lambda: None  # once the limits are on, and untimed
    just_after: ExitStack = field(default_factory=ExitStack)

    def scaled(self, number: int) -> int:
        return max(1, round(number * self.scale))

    def imported(self, events: int, players: int) -> tuple[str, int]:
        document = _export(max(200, self.scaled(events)), players)
        game = self.hog.expect("POST", "/games/import", document)["game"]
        return f"/games/{game['id']}", game["version"]


@cache
def _export(events: int, players: int) -> bytes:
    names = {player: f"Player {player}" for player in range(1, players + 1)}
    return export.dump(names, long_game(events, players))


def analyses(scene: Scene) -> Run:
    """Two analyses a second of 100-player games, with no token"""
    hog, games = scene.hog, [scene.imported(9000, 100)[0] for _ in range(scene.scaled(8))]
    for game in games:
        for seat in range(99):
            hog.post(f"{game}/resign", seat=seat)
    paths = cycle([f"{game}/analysis" for game in games])  # several, as each is worked out once
    return lambda: repeat(lambda: hog.send("GET", next(paths), token=False), 2, scene.seconds, 1)


def versions(scene: Scene) -> Run:
    """Twelve `?version=N` at once, on 50,000 events"""
    (game, last), pick = scene.imported(50_000, 10), random.Random(1).randint
    return lambda: repeat(
        lambda: scene.hog.send("GET", f"{game}?version={pick(last // 2, last)}"), 12, scene.seconds
    )


def passwords(scene: Scene) -> Run:
    """Forty wrong passwords at once"""

    def guess(number: int) -> None:
        body = json.dumps({"username": f"user{number}", "password": "a wrong guess"})
        scene.hog.send("POST", "/tokens", body.encode(), token=False)

    return lambda: _at_once(guess, scene.scaled(40), 40)


def lobby(scene: Scene) -> Run:
    """Four readers of a lobby with 50 games of 1,000 seats"""
    for _ in range(scene.scaled(50)):
        scene.hog.create(1000, listed=True)
    path = "/games?listed=true&status=waiting&limit=50"
    return lambda: repeat(lambda: scene.hog.send("GET", path, token=False), 4, scene.seconds)


def streams(scene: Scene) -> Run:
    """Four streams from the start of 50,000 events, again and again"""
    game, last = scene.imported(50_000, 10)

    def read_all() -> None:
        with closing(scene.hog.open("GET", f"{game}/stream", token=False)) as http:
            response, tail = http.getresponse(), b""
            scene.hog.statuses[response.status] += 1
            while b"id: %d\n" % last not in tail and (part := response.read1(MB)):
                tail = tail[-20:] + part

    return lambda: repeat(read_all, 4, scene.seconds)


def exports(scene: Scene) -> Run:
    """Exporting 10,000 games in one request"""
    hog, count = scene.hog, max(2, scene.scaled(10_000))
    game = hog.post("/games", players=[{"bot": "normal"}] * 2, bot_delay_ms=0)["game"]
    game = hog.post(f"/games/{game['id']}/start")["game"]
    while not game["ended_at"]:
        time.sleep(0.2)
        game = hog.expect("GET", f"/games/{game['id']}")
    copy_game(scene.server, game["id"], count - 1)

    def read_all() -> str:
        worker = psutil.Process(scene.server.process.pid)
        memory, cpu = [worker.memory_info().rss], cpu_seconds([worker.pid])
        lines, size, began = 0, 0, time.monotonic()
        with closing(hog.open("GET", "/games/export")) as http:
            response = http.getresponse()
            hog.statuses[response.status] += 1
            while part := response.read(MB):
                lines, size = lines + part.count(b"\n"), size + len(part)
                memory.append(worker.memory_info().rss)
        if lines != count:
            raise BenchmarkError(f"The export has {lines} games, not {count}.")
        return (
            f"{game['version']} events each, {size / MB:.0f} MB in {time.monotonic() - began:.0f} s"
            f" ({cpu_seconds([worker.pid]) - cpu:.0f} s of CPU), and the server's memory went from "
            f"{memory[0] / MB:.0f} to {max(memory) / MB:.0f} MB"
        )

    return read_all


def deletion(scene: Scene) -> Run:
    """Deleting an account with 300 games of 250 seats"""
    for _ in range(scene.scaled(300)):
        scene.hog.create(250)
    return lambda: _timed(lambda: scene.hog.send("DELETE", "/accounts/me"))


def large_import(scene: Scene) -> Run:
    """An import of 200,000 events"""
    document = _export(max(200, scene.scaled(200_000)), 100)
    return lambda: _timed(lambda: scene.hog.send("POST", "/games/import", document))


def invalid_import(scene: Scene) -> Run:
    """Invalid imports of 95 MB, one after another"""
    events = b"{}," * scene.scaled(95_000_000 // 3)
    document = b'{"format":1,"players":[],"events":[%s{}]}' % events
    return lambda: repeat(
        lambda: scene.hog.send("POST", "/games/import", document), 1, scene.seconds
    )


def idle(scene: Scene) -> Run:
    """16,000 idle connections, once they are open"""

    def open_all() -> None:
        scene.just_after.enter_context(_connections(scene, scene.scaled(16_000), b""))
        Caller(scene.server.port)  # its answer shows that the port's backlog is empty

    scene.just_before = open_all
    return lambda: time.sleep(scene.seconds)


def uploads(scene: Scene) -> Run:
    """190 uploads of 1 MB that stall before their last byte"""
    head = b"POST /api/v1/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n" % MB
    return lambda: _hold(scene, scene.scaled(190), head + b" " * (MB - 1))


def deaf(scene: Scene) -> Run:
    """Twenty clients that ask for 90 large answers each, and never read"""
    game = scene.hog.create(1000).encode()
    request = b"GET /api/v1%s HTTP/1.1\r\nHost: localhost\r\n\r\n" % game
    return lambda: _hold(scene, scene.scaled(20), request * 90)


def keys(scene: Scene) -> Run:
    """Empty `PATCH`es with fresh keys on a game of 1,000 seats, at the allowed rate"""
    game = scene.hog.create(1000)
    query = "SELECT coalesce(sum(length(answer)), 0) FROM games_idempotencykey"

    def run() -> str:
        repeat(lambda: scene.hog.send("PATCH", game, b"{}"), 2, scene.seconds, 0.1)
        by_size = scene.server.query(f"{query} WHERE length(answer) > 2000")
        return f"{by_size[0][0] / 1000:,.0f} kB of large answers kept"

    scene.server.query("DELETE FROM games_idempotencykey")
    return run


def bots(scene: Scene) -> Run:
    """280 games of bots that pause for 100 ms"""
    hog, eight = scene.hog, [{"bot": "easy"}] * 8
    games = [hog.post("/games", players=eight, bot_delay_ms=100) for _ in range(scene.scaled(280))]

    def run() -> str:
        stranger = Caller(scene.server.port)
        for game in games:
            hog.post(f"/games/{game['game']['id']}/start")
        timed = [stranger.create(2, turn_seconds=MIN_TURN_SECONDS) for _ in range(10)]
        deadlines = [stranger.post(f"{path}/start")["game"]["turn"]["deadline"] for path in timed]
        time.sleep(MIN_TURN_SECONDS + 3)
        scene.server.query("UPDATE games_game SET due_at = NULL")  # or they'd load what follows
        late = []
        for path, deadline in zip(timed, deadlines, strict=True):
            log = stranger.expect("GET", f"{path}/events")["results"]
            if not (times := [event["at"] for event in log if event["type"] == "timed_out"]):
                raise BenchmarkError("A clock was over three seconds late.")
            late.append(datetime.fromisoformat(times[0]) - datetime.fromisoformat(deadline))
        return f"a stranger's clock was {1000 * max(late).total_seconds():,.0f} ms late at most"

    return run


def expiry(scene: Scene) -> Run:
    """10,000 lobbies that expire at once"""
    hog, long_ago = scene.hog, "'2020-01-01 00:00:00'"
    _at_once(lambda _: hog.post("/games"), scene.scaled(10_000), 2)

    def run() -> str:
        bots = hog.post("/games", players=[{"bot": "easy"}] * 8, bot_delay_ms=200)["game"]["id"]
        hog.post(f"/games/{bots}/start")
        scene.server.query(
            f"UPDATE games_game SET due_at = {long_ago}, created_at = {long_ago} "
            "WHERE status = 'waiting' AND version = 2"
        )
        time.sleep(scene.seconds)
        log = hog.expect("GET", f"/games/{bots}/events?after=9&limit=1000")["results"]
        times = [datetime.fromisoformat(event["at"]).timestamp() for event in log]
        late = max(after - before for before, after in pairwise([*times, time.time()])) - 0.2
        scene.server.query("UPDATE games_game SET due_at = NULL")  # or they'd load what follows
        return f"a bot was {1000 * late:,.0f} ms late at most"

    return run


def frozen_server(scene: Scene) -> Run:
    """A second server that freezes while it holds a game's lock"""
    hog, url = scene.hog, scene.server.environment["DATABASE_URL"]
    game = hog.table()

    other = Server(scene.server.log.parent, url, SPYN_WORKERS="1", **DEFAULT_LIMITS)
    scene.just_before = other.start

    def run() -> str:
        with ExitStack() as cleanup, psycopg.connect(url) as ours:
            cleanup.callback(other.kill)
            # Our own lock stops it in mid-move. It gets the lock once it is frozen.
            game_id = uuid.UUID(game.removeprefix("/games/"))
            ours.execute("SELECT 1 FROM games_game WHERE id = %s FOR UPDATE", [game_id])
            hog.port = other.port
            with closing(hog.open("POST", f"{game}/undo", b"{}")):
                while not ours.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchall():
                    time.sleep(0.01)
                psutil.Process(other.process.pid).suspend()
                ours.rollback()
                hog.port = scene.server.port
                remark = _timed(lambda: hog.send("POST", f"{game}/score", b'{"total": 30}'))
        return f"that game's next move {remark}"

    return run


def frozen_worker(scene: Scene) -> Run:
    """A frozen worker"""

    frozen: list[psutil.Process] = []

    def freeze() -> None:
        frozen.append(psutil.Process(scene.server.process.pid).children()[0])
        frozen[0].suspend()

    scene.just_before = freeze
    return lambda: f"replacing it {_timed(lambda: frozen[0].wait(60))}"


def _at_once(act: Callable[[int], object], times: int, threads: int) -> None:
    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(act, range(times)))


def _timed(act: Callable[[], object]) -> str:
    began = time.monotonic()
    act()
    return f"took {time.monotonic() - began:.1f} s"


def _hold(scene: Scene, count: int, sent: bytes) -> None:
    with _connections(scene, count, sent):
        time.sleep(scene.seconds)


@contextmanager
def _connections(scene: Scene, count: int, sent: bytes) -> Iterator[None]:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, count + 1000), hard))
    with ExitStack() as held:
        for _ in range(count):
            with suppress(ConnectionError):  # past its share, an address is turned away
                held.enter_context(scene.hog.connect()).sendall(sent)
        yield


ON_BOTH = [analyses, versions, passwords, lobby, streams, deletion, large_import, invalid_import]
ON_BOTH += [idle, uploads, deaf, keys, bots, expiry, exports]
# SQLite has one server, with one worker.
ON_POSTGRES = [*ON_BOTH, frozen_server, frozen_worker]
