from functools import partial

import pytest

from tests.support.client import Client, ok, refused
from tests.support.observing import METRICS, get, log_lines, metric
from tests.support.racing import at_once
from tests.support.waiting import eventually
from tools import postgres

pytestmark = pytest.mark.postgres

WAITING = "SELECT pid FROM pg_stat_activity WHERE wait_event = 'SyncRep' ORDER BY pid"
NOT_YET_STALLED = """SELECT 1 FROM pg_stat_activity
    WHERE wait_event = 'SyncRep' AND query_start >= now() - interval '2 s'"""
COUNTED_SINCE = """SELECT 1 FROM pg_stat_activity
    WHERE application_name = 'spyn-monitor' AND query LIKE '%SyncRep%' AND query_start > '{}'"""


def wait_for_the_last_cut(cluster):
    """Each time the server counts one more stalled commit, it cuts the reads in progress too."""
    eventually(lambda: not cluster.query(NOT_YET_STALLED))
    for _ in range(2):  # the first count finds them all, and the second follows its cut
        [(now,)] = cluster.query("SELECT now()")
        eventually(partial(cluster.query, COUNTED_SINCE.format(now)))


def test_reads_go_on_and_changes_are_refused_until_the_standby_is_back(start_server, cluster):
    with postgres.Cluster() as standby:
        standby.follow(cluster)
        server = start_server(cluster.url, SPYN_WORKERS="1", SPYN_DATABASE_TIMEOUT="2", **METRICS)
        players = [Client.at(server.url).guest() for _ in range(12)]
        games = [player.online() for player in players]
        changes = [
            lambda player=player, game=game, action=action: player.attempt(
                game, action, {}, {"Idempotency-Key": "k"}
            )
            for player, game, action in zip(players, games, ["roll", "cancel"] * 6, strict=True)
        ]
        standby.stop("immediate")

        for answer in at_once(*changes):
            refused(answer, 503, "database_unavailable")
        wait_for_the_last_cut(cluster)
        waiting = cluster.query(WAITING)
        for change in changes:
            refused(change(), 503, "database_unavailable")
        refused(players[0].send("POST", "/accounts", {"name": "Eva"}), 503, "database_unavailable")
        assert [player.read(game) for player, game in zip(players, games, strict=True)] == games
        ok(get(server, "/readyz"))
        assert cluster.query(WAITING) == waiting, "refused changes take no more connections"
        assert metric(server, "spyn_waiting_for_standby") == 1
        assert any("synchronous standby" in e["message"] for e in log_lines(server, level="error"))

        standby.start()
        eventually(lambda: metric(server, "spyn_waiting_for_standby") == 0)
        for player, game, change in zip(players, games, changes, strict=True):
            assert player.log(game)[: game["version"]] + ok(change())["events"] == player.log(game)
        server.stop()
