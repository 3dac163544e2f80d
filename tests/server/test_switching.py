"""A worker's threads interrupt each other eagerly only while one of them computes."""

import os
import subprocess
import sys

import psutil
import pytest

from tests.support.client import Client, ok
from tests.support.observing import METRICS, get, metric, workers
from tests.support.waiting import eventually
from tools.server import ROOT

pytestmark = [
    pytest.mark.sqlite,
    pytest.mark.skipif(sys.platform != "linux", reason="The policies are Linux's."),
]


@pytest.fixture(autouse=True)
def _usual_policy():
    """Children inherit the runner's policy, and would take another for an operator's choice."""
    before = os.sched_getscheduler(0), os.sched_getparam(0)
    os.sched_setscheduler(0, os.SCHED_OTHER, os.sched_param(0))
    yield
    os.sched_setscheduler(0, *before)


def policies(*processes):
    return {os.sched_getscheduler(thread.id) for one in processes for thread in one.threads()}


def test_all_threads_of_a_worker_follow_its_heavy_work(start_server):
    def is_calm():
        """A worker notices at its next request, and they take new connections in turn."""
        get(server, "/readyz")
        return policies(*workers(server)) == {os.SCHED_BATCH}

    server = start_server(SPYN_WORKERS="2", **METRICS)
    eventually(lambda: metric(server, "spyn_workers") == 2)
    ana = Client.at(server.url).guest()
    game = ana.play_out(ana.online())
    eventually(is_calm)
    ok(ana.send("GET", f"/games/{game['id']}/analysis"))
    assert sorted(min(policies(one)) for one in workers(server)) == [os.SCHED_OTHER, os.SCHED_BATCH]
    assert [len(policies(one)) for one in workers(server)] == [1, 1]
    eventually(is_calm)
    assert policies(psutil.Process(server.process.pid)) == {os.SCHED_OTHER}


def policy_after(script):
    """In a process of its own."""
    script = f"import os, resource\nfrom spyn_api.server import switching\n{script}"
    command = [sys.executable, "-c", f"{script}\nprint(os.sched_getscheduler(0))"]
    return int(subprocess.check_output(command, cwd=ROOT))


def test_an_operators_own_policy_stays():
    script = """
os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
switching.begin()
switching.set_eager(True)
"""
    assert policy_after(script) == os.SCHED_BATCH


def test_with_no_file_left_the_switch_is_put_off_and_raises_nothing():
    script = """
switching.begin()
limits = resource.getrlimit(resource.RLIMIT_NOFILE)
resource.setrlimit(resource.RLIMIT_NOFILE, (0, limits[1]))
switching.set_eager(True)
resource.setrlimit(resource.RLIMIT_NOFILE, limits)
"""
    assert policy_after(script) == os.SCHED_BATCH
    assert policy_after(f"{script}switching.set_eager(True)") == os.SCHED_OTHER
