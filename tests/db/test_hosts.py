"""Databases as hosting services and distributions set them up."""

import os
import resource
import shutil
import signal
import sqlite3
import sys
import uuid
from contextlib import closing
from functools import partial

import psutil
import psycopg
import pytest

from tests.support.client import Client, ok, refused
from tests.support.observing import get, workers
from tests.support.racing import at_once
from tests.support.waiting import eventually
from tools.server import ROOT, Server

ONE = {"SPYN_WORKERS": "1"}


def administer(url, *statements):
    with psycopg.connect(url, autocommit=True) as connection:
        for statement in statements:
            connection.execute(statement.format(database=connection.info.dbname))


def play_at_once(server, players, moves):
    """Each on connections of its own. Any answer but a success fails."""

    def play():
        ana = Client.at(server.url).guest()
        game = ana.table([20, 20])
        for _ in range(moves):
            game = ana.move(game, "score", total=30)

    at_once(*[play] * players)


@pytest.mark.postgres
def test_four_workers_fit_a_role_with_twenty_connections(start_server, cluster):
    cluster.query("CREATE ROLE spyn LOGIN CONNECTION LIMIT 20")
    cluster.query("CREATE DATABASE spyn OWNER spyn")
    server = start_server(f"postgres://spyn@127.0.0.1:{cluster.port}/spyn", SPYN_WORKERS="4")
    eventually(lambda: len(workers(server)) == 4)
    play_at_once(server, players=32, moves=8)
    assert server.manage("migrate").returncode == 0, "there is room for a command"
    assert "too many connections" not in cluster.log.read_text()


@pytest.mark.postgres
def test_requests_wait_for_the_pool_when_others_have_taken_the_rest(start_server, cluster):
    cluster.query("CREATE ROLE spyn LOGIN CONNECTION LIMIT 8")
    cluster.query("CREATE DATABASE spyn OWNER spyn")
    url = f"postgres://spyn@127.0.0.1:{cluster.port}/spyn"
    server, others = start_server(url, **ONE), []
    try:
        with pytest.raises(psycopg.OperationalError, match="too many connections"):
            others.extend(psycopg.connect(url) for _ in range(8))
        play_at_once(server, players=8, moves=5)
    finally:
        for other in others:
            other.close()


@pytest.mark.postgres
def test_a_read_only_database_serves_reads_and_is_not_ready(start_server, database_url):
    server = start_server(**ONE)
    ana = Client.at(server.url).guest()
    game = ana.online()
    administer(
        database_url,
        "ALTER DATABASE {database} SET default_transaction_read_only = on",
        "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity "
        "WHERE datname = current_database() AND pid <> pg_backend_pid()",
    )
    assert ana.read(game)["version"] == game["version"]
    for headers in ({}, {"Idempotency-Key": "a"}):
        refused(ana.attempt(game, "roll", {}, headers), 503, "database_unavailable")
    refused(ana.send("POST", "/accounts", {"name": "Eva"}), 503, "database_unavailable")
    refused(get(server, "/readyz"), 503, "database_unavailable")

    administer(
        database_url,
        "SET default_transaction_read_only = off",
        "ALTER DATABASE {database} RESET ALL",
    )
    eventually(lambda: get(server, "/readyz").is_success)
    eventually(lambda: ana.attempt(game, "roll").is_success)


@pytest.mark.postgres
def test_a_postgresql_that_can_make_no_file_is_not_ready(start_server, cluster):
    server = start_server(cluster.url, **ONE)
    folder = cluster.data / "base/pgsql_tmp"
    shutil.rmtree(folder)
    folder.touch()
    eventually(lambda: not get(server, "/readyz").is_success)
    refused(get(server, "/readyz"), 503, "database_unavailable")
    folder.unlink()
    ok(get(server, "/readyz"))


@pytest.mark.sqlite
def test_reads_go_on_while_another_process_holds_sqlites_writer(start_server):
    server = start_server(SPYN_MAX_WAIT_SECONDS="100")  # longer than the test's client waits
    ana = Client.at(server.url).guest()
    game = ana.online()
    server.query("UPDATE accounts_account SET seen_at = NULL")  # so a read would like to write
    with closing(sqlite3.connect(server.sqlite_file, 60)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert ana.read(game) == game
    ana.move(game, "roll")


@pytest.mark.sqlite
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a running process")
def test_a_sqlite_file_that_cannot_grow_gives_503_and_is_not_ready(start_server):
    server = start_server()
    ana = Client.at(server.url).guest()
    game = ana.online()

    def limit_files_to(size):
        parent = psutil.Process(server.process.pid)
        for process in (parent, *parent.children()):
            process.rlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    limit_files_to(40_000)
    refused(ana.attempt(game, "roll"), 503, "database_unavailable")
    eventually(lambda: not get(server, "/readyz").is_success)
    refused(get(server, "/readyz"), 503, "database_unavailable")
    limit_files_to(resource.RLIM_INFINITY)
    ok(get(server, "/readyz"))
    assert ana.log(ana.move(game, "roll"))[game["version"]]["seq"] == game["version"] + 1


@pytest.mark.postgres
def test_a_latin1_database_is_warned_of_and_refuses_what_it_cannot_store(tmp_path, database_url):
    name = f"spyn_{uuid.uuid4().hex}"
    administer(database_url, f"CREATE DATABASE {name} ENCODING LATIN1 TEMPLATE template0")
    with Server(tmp_path, f"{database_url.rpartition('/')[0]}/{name}", **ONE) as server:
        ana = Client.at(server.url).guest("Íñigo")
        for path, body in (
            ("/accounts", {"name": "李"}),
            ("/games", {"players": [{"name": "李"}]}),
        ):
            assert "can't store" in refused(ana.send("POST", path, body), 400, "invalid")["detail"]
        game = ana.create(players=[{"name": "Íñigo"}, {"name": "Åsa"}])
        assert ana.read(ana.play_on(ana.move(game, "start")))["players"][1]["name"] == "Åsa"
    assert server.log.read_text().count("encoding is LATIN1") == 1


@pytest.mark.postgres
def test_moves_race_as_usual_where_the_default_is_repeatable_read(start_server, database_url):
    server = start_server(**ONE)
    server.stop()
    strict = "ALTER DATABASE {database} SET default_transaction_isolation = 'repeatable read'"
    administer(database_url, strict)
    server.start()
    ana = Client.at(server.url).guest()
    game = ana.table([20, 20])
    at_once(*[partial(ana.move, game, "score", total=30)] * 24)


@pytest.mark.postgres
def test_a_second_spyn_in_another_schema_guards_its_own_log(start_server, database_url):
    first = start_server(**ONE)
    administer(database_url, "CREATE SCHEMA two")
    second = start_server(f"{database_url}?options=-c%20search_path%3Dtwo", **ONE)
    game = Client.at(second.url).guest().online()
    refused(Client.at(first.url).change("GET", game), 404, "game_not_found")
    for statement in ("DELETE FROM two.games_event", "UPDATE two.games_event SET move = 0"):
        for server in (first, second):
            with pytest.raises(psycopg.IntegrityError, match="append-only"):
                server.query(statement)


@pytest.mark.postgres
def test_a_server_frozen_in_mid_move_loses_the_games_lock(start_server, database_url):
    frozen, other = start_server(SPYN_MAX_WAIT_SECONDS="5", **ONE), start_server(**ONE)
    ana = Client.at(frozen.url).guest()
    game = ana.create(dice="table")
    elsewhere = Client(Client.at(other.url).http, ana.token)
    waits = """SELECT 1 FROM pg_stat_activity
        WHERE wait_event_type = 'Lock' AND datname = current_database()"""

    def freeze_it_once_it_waits(holder):
        eventually(lambda: other.query(waits))
        os.killpg(frozen.process.pid, signal.SIGSTOP)
        try:
            holder.rollback()
            return elsewhere.move(game, "start", lives=[20, 20])
        finally:
            os.killpg(frozen.process.pid, signal.SIGCONT)

    with psycopg.connect(database_url) as holder:
        holder.execute("SELECT 1 FROM games_game FOR UPDATE")
        late, started = at_once(
            lambda: ana.change("POST", game, "/players", {"name": "Eva"}),
            lambda: freeze_it_once_it_waits(holder),
        )
    refused(late, 503, "database_unavailable")
    assert ana.read(game)["version"] == started["version"]


@pytest.mark.sqlite
def test_an_old_sqlite_stops_the_start_with_one_line(tmp_path):
    server = Server(tmp_path)
    old = "import sqlite3; sqlite3.sqlite_version_info = 3, 34, 1; from spyn_api.cli import main"
    server.command, server.cwd = [sys.executable, "-c", f"{old}; main()"], ROOT
    outcome = server.manage("serve")
    (line,) = outcome.stderr.splitlines()
    assert outcome.returncode == 1
    assert "needs SQLite 3.35" in line
