"""Clients play on, retrying with idempotency keys, while their server or its database crashes."""

import random
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import pytest

from tests.support.client import Client
from tests.support.observing import workers
from tests.support.waiting import eventually
from tests.support.watching import Watcher
from tools import postgres

PLAYERS = 6


class Retrying(Client):
    """Sends each change until it is answered, and remembers the events it was told of."""

    def __init__(self, account):
        super().__init__(account.http, account.token)
        self.told, self.answers, self.retries = {}, 0, 0

    def send(self, method, path, body=None, headers=None):
        key = {"Idempotency-Key": str(uuid.uuid4())}
        response = eventually(lambda: self._try(method, path, body, key), seconds=180)
        if method == "POST":
            assert response.is_success, response.text
            result = response.json()
            self.told.setdefault(result["game"]["id"], []).extend(result["events"])
            self.answers += 1
        return response

    def _try(self, *request):
        try:
            response = super().send(*request)
        except httpx.TransportError:
            response = None
        if response is None or response.status_code == 503:
            self.retries += 1
            return None
        return response

    def play_until(self, stop):
        while not stop.is_set():
            game = self.online(4)
            while game["status"] == "playing" and not stop.is_set():
                game = self.play_on(game)


@contextmanager
def playing(server):
    """Yields a function that returns once every player has got further."""
    players = [Retrying(Client.at(server.url).guest()) for _ in range(PLAYERS)]
    stop, moments = threading.Event(), random.Random(1)

    def let_them_play():
        before = [player.answers for player in players]
        eventually(
            lambda: (
                any(each.done() for each in running)
                or all(p.answers > n for p, n in zip(players, before, strict=True))
            )
        )
        for each in running:
            assert not each.done(), each.result()
        time.sleep(moments.random() / 10)

    with ThreadPoolExecutor(PLAYERS) as threads:
        running = [threads.submit(player.play_until, stop) for player in players]
        try:
            yield let_them_play
            let_them_play()
        finally:
            stop.set()
    for each in running:
        each.result()
    assert_the_logs_are_what_was_told(server, players)


def assert_the_logs_are_what_was_told(server, players):
    """Equal, so nothing acknowledged is missing, and nothing was done twice or unasked."""
    for player in players:
        assert player.retries
        assert {game["id"] for game in player.pages("/games?mine=true")} == player.told.keys()
        for game_id, events in player.told.items():
            assert player.log({"id": game_id}) == events
    checked = server.manage("check_log")
    assert checked.returncode == 0, checked.stdout + checked.stderr


def test_twenty_kills_of_the_server_lose_and_repeat_nothing(start_server):
    server = start_server()
    with playing(server) as let_them_play:
        for _ in range(20):
            let_them_play()
            server.kill()
            server.start()


@pytest.mark.postgres
def test_five_crashes_of_postgresql_lose_and_repeat_nothing(start_server, cluster):
    server = start_server(cluster.url, SPYN_WORKERS="2")
    with playing(server) as let_them_play:
        for _ in range(5):
            let_them_play()
            cluster.stop("immediate")
            cluster.start()
    assert cluster.log.read_text().count("automatic recovery in progress") == 5


@pytest.mark.postgres
def test_five_failovers_lose_and_repeat_nothing_and_streams_go_on(start_server, cluster):
    with postgres.Cluster() as standby:
        primary = cluster
        standby.follow(primary)
        hosts = f"127.0.0.1:{standby.port},127.0.0.1:{primary.port}"
        server = start_server(f"postgres://postgres@{hosts}/postgres", SPYN_WORKERS="2")
        ana = Retrying(Client.at(server.url).guest())
        game = ana.table([20, 20])
        watchers = [Watcher(Client.at(server.url), game) for _ in range(4)]
        seen = 0
        processes = {each.pid for each in workers(server)}
        with playing(server) as let_them_play:
            for _ in range(5):
                let_them_play()
                primary.stop("immediate")
                standby.promote()
                primary, standby = standby, primary
                let_them_play()
                game = ana.move(game, "score", total=30)
                news = ana.told[game["id"]][seen:]
                assert [watcher.take(len(news)) for watcher in watchers] == [news] * 4
                seen += len(news)
                standby.follow(primary)
        assert ana.log(game) == ana.told[game["id"]]
        assert {each.pid for each in workers(server)} == processes
        timeline = "SELECT left(pg_walfile_name(pg_current_wal_lsn()), 8)::int"
        assert primary.query(timeline) == [(1 + 5,)]
        server.stop()
