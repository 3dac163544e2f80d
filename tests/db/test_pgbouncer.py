"""Spyn behind a real PgBouncer in transaction mode, set up as docs/databases.md says."""

import re
import tempfile
from contextlib import contextmanager
from os import geteuid
from pathlib import Path

import psutil
import pytest

from tests.support.client import Client, refused
from tests.support.observing import METRICS, get, metric
from tests.support.waiting import eventually
from tests.support.watching import Watcher
from tools.postgres import free_port
from tools.proxies import listening
from tools.server import ROOT, Server

pytestmark = [pytest.mark.postgres, pytest.mark.needs("pgbouncer")]

PAGE = (ROOT / "docs/databases.md").read_text()
*ROLE_SETTINGS, OWN_SCHEMA = re.findall(r"(?m)^ALTER ROLE .*?;", PAGE)
# Idles in a transaction, as a migration does while it computes, and prints its limits.
LONG_COMMAND = """
import time
from django.db import connection, transaction
with transaction.atomic(), connection.cursor() as cursor:
    cursor.execute("SELECT 1")
    time.sleep(1)
    cursor.execute("SELECT current_setting('lock_timeout'), current_setting('statement_timeout')")
    print(*cursor.fetchone())
"""


class Pooler:
    def __init__(self, cluster, folder):
        self.port, self._folder = free_port(), folder
        self.url = f"postgres://spyn@127.0.0.1:{self.port}/postgres"
        self.direct_url = cluster.url.replace("//postgres@", "//spyn@")
        self.settings = {"SPYN_LISTEN_URL": self.direct_url, "SPYN_PREPARED_STATEMENTS": "off"}
        (folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={cluster.port} user=spyn\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\n"
            "unix_socket_dir =\nauth_type = any\npool_mode = transaction\n"
        )

    @contextmanager
    def running(self):
        not_as_root = [] if geteuid() else ["--user=nobody"]
        command = ["pgbouncer", *not_as_root, str(self._folder / "pgbouncer.ini")]
        with listening(command, self.port, self._folder / "log") as process:
            try:
                yield psutil.Process(process.pid)
            finally:
                process.kill()


@pytest.fixture
def pooler(cluster):
    cluster.query("CREATE ROLE spyn LOGIN IN ROLE postgres")  # which owns the migrated tables
    for statement in ROLE_SETTINGS:
        cluster.query(statement)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        yield Pooler(cluster, Path(folder))


def test_a_frozen_or_dead_pgbouncer_is_noticed(start_server, pooler):
    def assert_is_noticed():
        refused(ana.attempt(game, "roll"), 503, "database_unavailable")
        refused(get(server, "/readyz"), 503, "database_unavailable")
        eventually(lambda: metric(server, "spyn_database_up") == 0)

    with pooler.running() as process:
        # Unnoticed, a request would wait for an hour, and the test's client for a minute.
        limits = {"SPYN_DATABASE_TIMEOUT": "2", "SPYN_MAX_WAIT_SECONDS": "3600"}
        server = start_server(pooler.url, SPYN_WORKERS="1", **pooler.settings, **limits, **METRICS)
        ana = Client.at(server.url).guest()
        game = ana.online()
        process.suspend()
        assert_is_noticed()
        process.resume()
        eventually(lambda: metric(server, "spyn_database_up") == 1)
        game = ana.play_on(game)
    assert_is_noticed()
    with pooler.running():
        ana.play_on(game)


def test_the_roles_schema_is_used_and_options_get_that_advice(tmp_path, cluster, pooler):
    cluster.query("CREATE SCHEMA spyn AUTHORIZATION spyn")
    cluster.query(OWN_SCHEMA)
    with pooler.running():
        by_options = Server(tmp_path, f"{pooler.url}?options=-c%20search_path%3Dspyn")
        assert "ALTER ROLE" in by_options.manage("serve").stderr
        with Server(tmp_path, pooler.url, SPYN_WORKERS="2", **pooler.settings) as server:
            ana = Client.at(server.url).guest()
            with Watcher(ana, game := ana.online()) as watcher:
                game = ana.play_on(game)
                assert watcher.take(game["version"]) == ana.log(game)
    counts = "SELECT (SELECT count(*) FROM spyn.games_game), count(*) FROM public.games_game"
    assert cluster.query(counts) == [(1, 0)]


@pytest.mark.parametrize("pooled", [False, True])
def test_the_roles_time_limits_do_not_bind_a_command(tmp_path, cluster, pooler, pooled):
    cluster.query("ALTER ROLE spyn SET idle_in_transaction_session_timeout = '500ms'")
    cluster.query("ALTER ROLE spyn SET statement_timeout = '30s'")
    through = Server(tmp_path, pooler.url, **pooler.settings)
    server = through if pooled else Server(tmp_path, pooler.direct_url)
    with pooler.running():
        outcome = server.manage("shell", "--no-imports", "--command", LONG_COMMAND)
        assert outcome.stdout == "0 0\n", outcome.stderr
        assert through.query("SHOW lock_timeout") == [("5s",)], "a server's turn has its limits"
