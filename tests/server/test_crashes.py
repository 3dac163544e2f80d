"""Clients play on, retrying with idempotency keys, while their server or its database crashes."""

import pytest

from benchmarks.harness.retrying import Player, playing
from tests.support.client import Client
from tests.support.observing import workers
from tests.support.watching import Watcher
from tools import postgres


def test_twenty_kills_of_the_server_lose_and_repeat_nothing(start_server):
    server = start_server()
    with playing(server) as crowd:
        for _ in range(20):
            crowd.let_them_play()
            server.kill()
            server.start()


@pytest.mark.postgres
def test_five_crashes_of_postgresql_lose_and_repeat_nothing(start_server, cluster):
    server = start_server(cluster.url, SPYN_WORKERS="2")
    with playing(server) as crowd:
        for _ in range(5):
            crowd.let_them_play()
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
        ana = Player(server)
        game = ana.change("", dice="table", players=[{"name": "Ana"}, {"name": "Eva"}])
        ana.change(f"/{game['id']}/start", lives=[20, 20])
        watchers = [Watcher(Client.at(server.url), game) for _ in range(4)]
        seen = 0
        processes = {each.pid for each in workers(server)}
        with playing(server) as crowd:
            for _ in range(5):
                crowd.let_them_play()
                primary.stop("immediate")
                standby.promote()
                primary, standby = standby, primary
                crowd.let_them_play()
                ana.change(f"/{game['id']}/score", total=30)
                news = ana.told[game["id"]][seen:]
                assert [watcher.take(len(news)) for watcher in watchers] == [news] * 4
                seen += len(news)
                standby.follow(primary)
        ana.check()
        assert {each.pid for each in workers(server)} == processes
        timeline = "SELECT left(pg_walfile_name(pg_current_wal_lsn()), 8)::int"
        assert primary.query(timeline) == [(1 + 5,)]
        server.stop()
