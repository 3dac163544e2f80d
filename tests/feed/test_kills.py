"""Two servers write and are killed in turn, while readers hop between them."""

import json
import random
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from itertools import count, cycle

import httpx
import psutil
import pytest

from tests.support.apps import App
from tests.support.client import Client, ok
from tests.support.receiver import Receiver
from tests.support.waiting import eventually

KILLS = 20
TOLD_TO_ALL = {"joined", "turn_started", "started", "finished"}  # when it holds every seat


class Hopping:
    """In place of an HTTP client: each request goes to the next server, until one answers it."""

    def __init__(self, servers):
        self.clients = cycle([Client.at(server.url).http for server in servers])

    def request(self, method, path, content, headers):
        headers = {"Idempotency-Key": str(uuid.uuid4())} | headers

        def answered():
            with suppress(httpx.TransportError):
                answer = next(self.clients).request(method, path, content=content, headers=headers)
                return answer.status_code != 503 and answer

        return eventually(answered)


def kill_workers(server):
    """`kill -9` for all that serve, dispatch and deliver. Their supervisor only forks new ones."""
    for worker in psutil.Process(server.process.pid).children():
        with suppress(psutil.NoSuchProcess):
            worker.kill()
    server.wait_until_ready()


def by_game(entries):
    games = {}
    for entry in entries:
        games.setdefault(entry["game"], []).append(entry["event"])
    return games


def poll(client, entries, done):
    cursor = ""
    while not done.is_set():
        page = client.get(f"/feed?after={cursor}&wait=1&limit=7")
        entries += page["results"]
        cursor = page["cursor"]


def stream(client, entries, done):
    while not done.is_set():
        headers = {"Authorization": f"Bearer {client.token}"}
        headers["Last-Event-ID"] = entries[-1]["cursor"] if entries else ""
        opening = next(client.http.clients).stream(
            "GET", "/api/v1/feed/stream", headers=headers, timeout=1
        )
        with suppress(httpx.TransportError), opening as answer:
            text = b""
            for chunk in answer.iter_bytes():
                *frames, text = (text + chunk).split(b"\n\n")
                entries += [json.loads(f.split(b"data: ", 1)[1]) for f in frames if b"data: " in f]
        done.wait(0.05)


@pytest.mark.postgres
def test_every_feed_and_webhook_has_every_event_in_order(start_server):
    servers = [start_server(SPYN_WEBHOOK_NETWORKS="127.0.0.1", SPYN_WORKERS="2") for _ in range(2)]
    app = App.on(servers[0])
    app.http = Hopping(servers)
    players = [app.user("eva"), app.user("leo"), Client(app.http).guest()]
    played, moves = [[] for _ in players], count()
    resting, done = threading.Event(), threading.Event()

    def play(client, games):
        while not resting.is_set():
            games.append(game := client.online())
            while game["status"] == "playing" and not resting.wait(0.03):
                game = client.play_on(game)
                next(moves)

    with ExitStack() as stack:
        receivers = [stack.enter_context(Receiver(*statuses)) for statuses in ([], [204, 500], [])]
        for receiver in receivers:
            ok(app.send("POST", "/app/webhooks", {"url": receiver.url}), 201)
        pool = stack.enter_context(ThreadPoolExecutor(8))
        stack.callback(done.set)
        stack.callback(resting.set)
        polled, streamed, of_eva, of_guest = [], [], [], []
        readers = [
            pool.submit(poll, app, polled, done),
            pool.submit(stream, app, streamed, done),
            pool.submit(poll, players[0], of_eva, done),
            pool.submit(stream, players[2], of_guest, done),
        ]
        writers = [pool.submit(play, *pair) for pair in zip(players, played, strict=True)]
        chance = random.Random(16)
        for kill in range(KILLS):
            resting.wait(chance.uniform(0.2, 0.6))
            kill_workers(servers[kill % 2])
        resting.set()
        for writer in writers:
            writer.result()

        eva, leo, guest = ({game["id"]: app.log(game) for game in games} for games in played)
        assert next(moves) > KILLS

        def told(logs):
            return {id: [e for e in log if e["type"] in TOLD_TO_ALL] for id, log in logs.items()}

        def delivered(receiver):
            """Each entry where it first came. A repeat is of the message just before it."""
            messages = [json.loads(body)["results"] for _, body in list(receiver.requests)]
            fresh = [
                now for last, now in zip([None, *messages], messages, strict=False) if now != last
            ]
            return [entry for message in fresh for entry in message]

        for read, logs in [
            *((lambda entries=entries: entries, eva | leo) for entries in (polled, streamed)),
            (lambda: of_eva, told(eva)),
            (lambda: of_guest, told(guest)),
            *((lambda receiver=receiver: delivered(receiver), eva | leo) for receiver in receivers),
        ]:
            due = sum(map(len, logs.values()))
            eventually(lambda read=read, due=due: len(read()) >= due, 120)
            assert by_game(read()) == logs
        done.set()
        for reader in readers:
            reader.result()
    assert polled == streamed == delivered(receivers[0])
