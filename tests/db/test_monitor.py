import psycopg
import pytest

from spyn_api.db import monitor as monitoring
from spyn_api.db.line import has_input
from tests.support.waiting import eventually

pytestmark = pytest.mark.postgres


def test_a_database_that_hangs_during_a_notice_has_its_connections_cut(
    cluster, settings, monkeypatch
):
    settings.SPYN_DATABASE_TIMEOUT = 2
    monkeypatch.setattr(monitoring, "_as_the_pool", lambda: {"conninfo": cluster.url})
    monkeypatch.setattr(monitoring, "ASK_EVERY", 600)  # so that only the notice meets the silence
    monitor = monitoring.DatabaseMonitor()
    with psycopg.connect(cluster.url) as pooled, monitor.running_with(lambda up: None):
        monitor.add(pooled)
        eventually(lambda: monitor.up)
        with cluster.frozen():
            monitor.relay.send(b"a move")
            eventually(lambda: not monitor.up)
            assert has_input(pooled, 0)
            with pytest.raises(psycopg.OperationalError):
                pooled.execute("SELECT 1")
