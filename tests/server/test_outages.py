import pytest

from tests.support import wire
from tests.support.client import Client, ok, refused
from tests.support.observing import METRICS, get, log_lines, metric
from tests.support.waiting import eventually
from tests.support.watching import Watcher
from tools import postgres

pytestmark = pytest.mark.postgres


def many_reads(server, game):
    reads = [wire.begin(server, f"GET /api/v1/games/{game['id']}") for _ in range(100)]
    return [wire.answer(each) for each in reads]


def assert_all_are_told_to_retry(server, game):
    """The queue may hold them for a minute here, so `overloaded` would mean that it was slow."""
    pages = [get(server, "/readyz"), get(server, "/admin/", Cookie="sessionid=" + "a" * 32)]
    for response in [*many_reads(server, game), *pages]:
        refused(response, 503, "database_unavailable")
        assert response.headers["retry-after"] == "1"
    ok(get(server, "/healthz"))
    assert get(server, "/api/v1/docs").status_code == 200
    eventually(lambda: metric(server, "spyn_database_up") == 0)


def test_a_stopped_database_gives_503_and_its_return_fails_no_request(start_server, cluster):
    server = start_server(cluster.url, SPYN_WORKERS="2", **METRICS)
    ana = Client.at(server.url).guest()
    game = ana.online()
    cluster.stop()
    assert_all_are_told_to_retry(server, game)
    cluster.start()
    assert {response.status_code for response in many_reads(server, game)} == {200}

    cluster.stop("immediate")  # every thread now has a connection that nobody finds dead
    cluster.start()
    assert {response.status_code for response in many_reads(server, game)} == {200}
    ana.play_on(game)
    eventually(lambda: metric(server, "spyn_database_up") == 1)


def test_a_hung_database_gives_503_and_the_server_recovers(start_server, cluster):
    server = start_server(cluster.url, SPYN_WORKERS="1", SPYN_DATABASE_TIMEOUT="2", **METRICS)
    ana = Client.at(server.url).guest()
    game = ana.online()
    many_reads(server, game)
    with cluster.frozen():
        refused(ana.attempt(game, "roll"), 503, "database_unavailable")
        assert_all_are_told_to_retry(server, game)
    eventually(lambda: log_lines(server, message="The database is back."))
    assert {response.status_code for response in many_reads(server, game)} == {200}
    ana.play_on(game)


def test_a_server_stops_while_its_database_hangs(start_server, cluster):
    server = start_server(cluster.url, SPYN_WORKERS="1", SPYN_DATABASE_TIMEOUT="2")
    with cluster.frozen():
        server.process.terminate()
        assert server.process.wait(60) == 0


def test_a_primary_that_falls_silent_is_left_for_the_promoted_standby(start_server, cluster):
    """As after a power cut: the first host in the URL refuses nothing and answers nothing."""
    with postgres.Cluster() as standby:
        standby.follow(cluster)
        url = f"postgres://postgres@127.0.0.1:{cluster.port},127.0.0.1:{standby.port}/postgres"
        server = start_server(url, SPYN_WORKERS="1", SPYN_DATABASE_TIMEOUT="2")
        ana = Client.at(server.url).guest()
        game = ana.table([20, 20])
        with Watcher(ana, game) as watcher, cluster.frozen():
            seen = watcher.take(game["version"])
            standby.promote()
            key = {"Idempotency-Key": "after the failover"}
            eventually(lambda: ana.attempt(game, "score", {"total": 30}, key).is_success)
            log = ana.log(game)
            assert len(log) > len(seen)
            assert seen + watcher.take(len(log) - len(seen)) == log
        server.stop()
