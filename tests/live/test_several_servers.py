import sys
from queue import SimpleQueue

import httpx
import msgspec
import psycopg
import pytest

from games.play.announce import Notice
from spyn_api.db.monitor import DatabaseMonitor
from tests.support.client import Client
from tests.support.waiting import eventually
from tests.support.watching import Watcher
from tools import postgres
from tools.server import ROOT, Server

WITHOUT_LOOKING = """
import spyn_api.wsgi
from games.live import listener
from spyn_api.cli import main
listener.LOOK_EVERY["postgresql"] *= 10_000
main()
"""


def on_each(servers):
    ana = Client.at(servers[0].url).guest()
    return [Client(Client.at(server.url).http, ana.token) for server in servers]


def test_moves_sent_to_either_server_reach_both_and_survive_the_death_of_one(start_server):
    servers = [start_server(SPYN_WORKERS="1") for _ in range(2)]
    here, there = on_each(servers)
    game = here.table([20, 20])
    with Watcher(here, game) as doomed, Watcher(there, game) as steady:
        for client in (here, there) * 10:
            game = client.move(game, "score", total=30)
        seen = doomed.take(game["version"])
        servers[0].kill()
        game = there.move(game, "score", total=30)
        with pytest.raises(httpx.TransportError):
            doomed.take(1)
        with Watcher(there, game, headers={"Last-Event-ID": str(seen[-1]["seq"])}) as resumed:
            game = there.move(game, "score", total=30)
            seen += resumed.take(game["version"] - len(seen))
        assert seen == steady.take(game["version"]) == there.log(game)


@pytest.mark.postgres
def test_streams_hold_no_connections_and_carry_on_after_postgres_restarts(start_server, cluster):
    here, there = on_each([start_server(cluster.url, SPYN_WORKERS="1") for _ in range(2)])
    game = here.table([20, 20])
    watchers = [Watcher(there, game) for _ in range(50)]

    def connections(condition="backend_type = 'client backend' AND pid <> pg_backend_pid()"):
        with psycopg.connect(cluster.url) as database:
            query = f"SELECT count(*) FROM pg_stat_activity WHERE {condition}"
            return database.execute(query).fetchone()[0]

    assert connections() <= 2 * (9 + 1)  # each server's pool and its listener
    cluster.stop()
    cluster.start()
    key = {"Idempotency-Key": "after the restart"}
    eventually(lambda: here.attempt(game, "score", {"total": 30}, key).status_code == 200)
    log = eventually(lambda: here.change("GET", game, "/events").json().get("results"))
    assert [watcher.take(len(log)) for watcher in watchers] == [log] * 50
    eventually(lambda: connections("application_name = 'spyn-monitor'") == 2)


@pytest.mark.postgres
@pytest.mark.django_db(transaction=True)
def test_the_listener_hears_a_change_at_its_commit(ana):
    """Without this, the look for missed changes would hide a listener that hears nothing."""
    heard, monitor = SimpleQueue(), DatabaseMonitor()
    monitor.relay.listeners.append(heard.put)
    with monitor.running_with(lambda up: None):
        assert heard.get(timeout=60) is None
        game = ana.create()
        notice = msgspec.json.decode(heard.get(timeout=60).removeprefix(b"games "), type=Notice)
    assert (str(notice.game_id), notice.version) == (game["id"], game["version"])


@pytest.mark.postgres
@pytest.mark.django_db(transaction=True)
def test_more_notices_than_one_payload_holds_arrive_whole_and_in_order():
    heard, sender, listener = SimpleQueue(), DatabaseMonitor(), DatabaseMonitor()
    notices = [b"%d '\\%s" % (number, b"x" * (number % 200)) for number in range(500)]
    listener.relay.listeners.append(heard.put)
    with listener.running_with(lambda up: None):
        assert heard.get(timeout=60) is None
        for notice in notices:
            sender.relay.send(notice)
        with sender.running_with(lambda up: None):
            assert [heard.get(timeout=60) for _ in notices] == notices


@pytest.mark.postgres
@pytest.mark.timeout(180)  # keep-alives would hold the stream open for good
def test_the_relay_alone_carries_a_move_to_another_server(start_server, tmp_path, database_url):
    """The periodic look for missed changes would hide a broken relay, so it is put off."""
    here = start_server(SPYN_WORKERS="1")
    there = Server(tmp_path, database_url, SPYN_WORKERS="1")
    there.command = [sys.executable, "-c", WITHOUT_LOOKING]
    there.cwd = ROOT
    with there:
        mover, watcher = on_each([here, there])
        game = mover.table([20, 20])
        with Watcher(watcher, game) as stream:
            seen = stream.take(game["version"])
            for _ in range(3):
                game = mover.move(game, "score", total=30)
                seen += stream.take(game["version"] - len(seen))
    assert seen == mover.log(game)


@pytest.mark.postgres
def test_the_listener_can_go_past_a_pooler(start_server, database_url):
    direct = postgres.new_database(database_url)
    server = start_server(SPYN_LISTEN_URL=direct, SPYN_WORKERS="1")
    query = (
        "SELECT 1 FROM pg_stat_activity WHERE application_name = 'spyn-monitor' AND datname = '{}'"
    )
    assert eventually(lambda: server.query(query.format(direct.rpartition("/")[2])))
