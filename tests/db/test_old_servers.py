"""An upgrade that meets a server of 0.2, which is known by the name of one of its connections."""

import psycopg
import pytest

from tests.support.observing import METRICS, log_lines, metric
from tests.support.waiting import eventually
from tools.server import Server

pytestmark = pytest.mark.postgres


def old_server(url):
    return psycopg.connect(url, application_name="spyn-listener")


def test_nothing_is_migrated_beside_an_old_server(tmp_path, database_url):
    server = Server(tmp_path, database_url)
    assert server.manage("migrate", "accounts", "0001").returncode == 0
    before = server.query("SELECT count(*) FROM django_migrations")
    with old_server(database_url):
        outcome = server.manage("serve")
    (line,) = outcome.stderr.splitlines()
    assert outcome.returncode == 1
    assert "0.2 or earlier" in line
    assert "127.0.0.1" in line
    assert server.query("SELECT count(*) FROM django_migrations") == before


def test_an_old_server_that_starts_later_is_reported(start_server, database_url):
    server = start_server(SPYN_WORKERS="1", **METRICS)
    with old_server(database_url):
        eventually(lambda: metric(server, "spyn_old_server_left") == 1)
        assert server.manage("migrate").returncode == 0, "with nothing to do, it may run"
    eventually(lambda: metric(server, "spyn_old_server_left") == 0)
    (line,) = log_lines(server, level="error")
    assert "0.2 or earlier" in line["message"]
