import os
import socket
import subprocess
import sys
from contextlib import ExitStack

import psutil
import psycopg
import pytest

from tests.support.client import Client
from tests.support.observing import workers
from tests.support.waiting import eventually
from tools.postgres import free_port
from tools.server import ROOT, Server


def fails_with(server):
    """The one line with which the start stops."""
    outcome = server.manage("serve")
    assert (outcome.returncode, outcome.stdout) == (1, "")
    (line,) = outcome.stderr.splitlines()
    return line


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PORT", "eighty"),
        ("SPYN_WORKERS", "0"),
        ("SPYN_LOG_LEVEL", "loud"),
        ("SPYN_HOST", "203.0.113.1"),
        ("SPYN_HOST", "a..b"),
        ("SPYN_DATA_DIR", "/dev/null/spyn"),
        ("DATABASE_URL", "mysql://ana:hunter2@127.0.0.1/spyn"),
        ("DATABASE_URL", "postgres://ana:hunter2/x@127.0.0.1/spyn"),
        ("DATABASE_URL", "postgres://ana:hunter2@127.0.0.1:{free}/spyn"),
        ("DATABASE_URL", "postgres://ana:hunter2@127.0.0.1:{free}/spyn?colour=red"),
        ("DATABASE_URL", "sqlite://"),
    ],
)
def test_a_wrong_setting_stops_the_start_with_its_name(tmp_path, name, value):
    line = fails_with(Server(tmp_path, **{name: value.format(free=free_port())}))
    assert name in line
    assert "hunter2" not in line


@pytest.mark.postgres
@pytest.mark.parametrize("url", ["ana:hunter2", "postgres://ana:hunter2@127.0.0.1:{free}/spyn"])
def test_a_wrong_listen_url_stops_the_start(tmp_path, database_url, url):
    line = fails_with(Server(tmp_path, database_url, SPYN_LISTEN_URL=url.format(free=free_port())))
    assert "SPYN_LISTEN_URL" in line
    assert "hunter2" not in line


def test_a_taken_port_stops_the_start_before_the_database_is_touched(tmp_path):
    server = Server(tmp_path, SPYN_WORKERS="2")
    with socket.create_server(("127.0.0.1", server.port)):
        assert f"Port {server.port} on 127.0.0.1 is taken" in fails_with(server)
    assert not (tmp_path / "spyn.sqlite3").exists()


def test_a_file_that_is_no_database_stops_the_start_and_is_left_alone(tmp_path):
    (tmp_path / "spyn.sqlite3").write_text("a shopping list" * 100)
    assert "spyn.sqlite3 (SPYN_DATA_DIR): file is not a database" in fails_with(Server(tmp_path))
    assert (tmp_path / "spyn.sqlite3").read_text() == "a shopping list" * 100


def test_the_start_names_the_docs_and_a_misspelt_setting(tmp_path):
    with Server(tmp_path, SPYN_WORKER="3", SPYN_URL="for a client") as server:
        said = server.log.read_text()
    assert f"{server.url}/api/v1/docs" in said
    assert "SPYN_WORKER is not a setting and is ignored. Did you mean SPYN_WORKERS?" in said
    assert "SPYN_URL" not in said
    assert server.process.returncode == 0


def test_servers_that_start_together_migrate_once(tmp_path, database_url):
    servers = [Server(tmp_path, database_url, SPYN_WORKERS="1") for _ in range(3)]
    with ExitStack() as running:
        for server in servers:
            server.launch()
            running.callback(server.stop)
        for server in servers:
            server.wait_until_ready()
        ana = Client.at(servers[0].url).guest()
        game = ana.online(seats=4)  # with two, one bad throw could end it
        for server in servers:
            game = Client(Client.at(server.url).http, ana.token).play_on(game)
    count = "SELECT count(*) - count(DISTINCT app || name) FROM django_migrations"
    assert servers[0].query(count) == [(0,)]


def test_a_server_waits_for_the_one_that_is_migrating(tmp_path, database_url):
    server = Server(tmp_path, database_url, SPYN_WORKERS="1")
    hold = (
        "from django.db import connection\n"
        "from spyn_api.db.migration_lock import migration_lock\n"
        "with migration_lock(connection): print('held', flush=True); input()"
    )
    command = [sys.executable, "manage.py", "shell", "--no-imports", "-v0", "-c", hold]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, env=server.environment, **pipes) as migrating:
        assert migrating.stdout.readline() == b"held\n"
        server.launch()
        try:
            process = psutil.Process(server.process.pid)
            eventually(process.net_connections)  # it has its port, so migrating comes next
            with pytest.raises(subprocess.TimeoutExpired):
                server.process.wait(2)
            with pytest.raises(Exception, match="django_migrations"):
                server.query("SELECT * FROM django_migrations")
            migrating.kill()  # the lock goes with it
            server.wait_until_ready()
        finally:
            server.stop()


@pytest.mark.postgres
def test_a_server_starts_while_another_is_in_the_middle_of_a_move(start_server, database_url):
    Client.at(start_server(SPYN_WORKERS="1").url).guest().online()
    with psycopg.connect(database_url) as moving:
        moving.execute("LOCK games_event, games_game IN ROW EXCLUSIVE MODE")
        second = start_server(SPYN_WORKERS="2")
    eventually(lambda: len(workers(second)) == 2)
    ports = [c.laddr.port for c in psutil.Process(second.process.pid).net_connections()]
    assert set(ports) == {second.port}, "the supervisor holds no database connection"


@pytest.mark.parametrize("arguments", [["--help"], ["help", "serve"], ["--version"], ["check"]])
def test_a_command_that_needs_no_database_writes_nothing(tmp_path, arguments):
    server = Server(tmp_path, SPYN_DATA_DIR=str(tmp_path / "data"))
    assert server.manage(*arguments).returncode == 0
    assert os.listdir(tmp_path) == []


def test_help_works_with_no_usable_database_or_folder(tmp_path):
    server = Server(tmp_path, "nonsense", SPYN_DATA_DIR="/dev/null/spyn")
    assert "serve" in server.manage("--help").stdout


def test_a_command_before_the_first_start_says_to_migrate(tmp_path, database_url):
    outcome = Server(tmp_path, database_url).manage("purge_games", "--older-than", "30")
    assert outcome.returncode == 1
    assert outcome.stderr.endswith("Run `spyn migrate` first.\n")
