import os
import resource
import runpy
import signal
import socket
import sys
from collections import Counter

import psutil
import pytest

from spyn_api.settings.cores import cores
from tests.support import wire
from tests.support.observing import METRICS, get, is_gone, log_lines, metric, workers
from tests.support.waiting import eventually
from tools.server import ROOT, Server

pytestmark = pytest.mark.sqlite


@pytest.fixture
def three(start_server):
    server = start_server(SPYN_WORKERS="3", **METRICS)
    eventually(lambda: metric(server, "spyn_workers") == 3)
    return server


def test_lasting_connections_spread_evenly(three):
    wires = [wire.begin(three, "GET /nothing") for _ in range(30)]
    assert {wire.answer(each).status_code for each in wires} == {404}
    eventually(lambda: len(log_lines(three, status=404)) == 30)
    assert [*Counter(line["pid"] for line in log_lines(three, status=404)).values()] == [10] * 3


def test_a_dead_worker_is_replaced_and_its_counts_are_kept(three):
    for _ in range(9):
        get(three, "/nothing")
    victim = workers(three)[0]
    victim.kill()
    eventually(lambda: len(workers(three)) == 3 and victim not in workers(three))
    for _ in range(9):
        assert get(three, "/nothing").status_code == 404
    assert metric(three, "spyn_requests_total", status="404") == 18
    eventually(lambda: metric(three, "spyn_workers") == 3)


def test_a_frozen_worker_gets_no_connections_and_is_replaced(start_server):
    server = start_server(SPYN_WORKERS="2", SPYN_WORKER_TIMEOUT="5", **METRICS)
    eventually(lambda: metric(server, "spyn_workers") == 2)
    frozen = workers(server)[0]
    frozen.suspend()
    assert [get(server, "/readyz").status_code for _ in range(6)] == [200] * 6
    eventually(lambda: is_gone(frozen) and len(workers(server)) == 2)
    assert log_lines(server, message=f"WORKER TIMEOUT (pid:{frozen.pid})")
    eventually(lambda: metric(server, "spyn_workers") == 2)


@pytest.mark.parametrize(
    ("files", "most"),
    [
        ({"cpu.max": "50000 100000"}, 1),
        ({"cpu/cpu.cfs_quota_us": "100000", "cpu/cpu.cfs_period_us": "100000"}, 1),
        ({"cpu.max": "150000 100000"}, 2),
        ({"cpu.max": "max 100000"}, 8),
        ({"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 8),
        ({}, 8),
    ],
)
def test_a_containers_quota_counts_as_its_cores(tmp_path, monkeypatch, files, most):
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: range(8), raising=False)
    (tmp_path / "cpu").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(f"{text}\n")
    assert cores(tmp_path) == most


@pytest.mark.parametrize(
    ("url", "own", "expected"), [("postgres://", "", 7), ("postgres://", "3", 3), ("", "", 1)]
)
def test_web_concurrency_sets_the_workers_on_postgresql(monkeypatch, url, own, expected):
    for name, value in {"WEB_CONCURRENCY": "7", "DATABASE_URL": url, "SPYN_WORKERS": own}.items():
        monkeypatch.setenv(name, value)
    assert runpy.run_path(ROOT / "spyn_api/settings/server.py")["SPYN_WORKERS"] == expected


@pytest.mark.parametrize(("platform", "expected"), [("linux", 4), ("darwin", 1)])
def test_macos_has_one_worker_by_default(monkeypatch, platform, expected):
    for name, value in {"WEB_CONCURRENCY": "", "DATABASE_URL": "postgres://"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.delenv("SPYN_WORKERS", raising=False)
    monkeypatch.setattr(sys.modules[cores.__module__], "cores", lambda: 8)
    monkeypatch.setattr(sys, "platform", platform)
    assert runpy.run_path(ROOT / "spyn_api/settings/server.py")["SPYN_WORKERS"] == expected


def test_workers_do_not_outlive_a_killed_parent(three):
    orphans = workers(three)
    idle = wire.begin(three, "GET /healthz")
    wire.answer(idle)
    three.process.kill()
    three.process.wait()
    eventually(lambda: all(map(is_gone, orphans)))
    socket.create_server(("127.0.0.1", three.port)).close()


@pytest.mark.parametrize(
    ("count", "number"), [("1", signal.SIGINT), ("2", signal.SIGTERM), ("2", signal.SIGINT)]
)
def test_a_stop_lets_the_request_in_hand_finish(start_server, count, number):
    server = start_server(SPYN_WORKERS=count)
    request = wire.begin(server, "POST /api/v1/accounts", Content_Length=15, Expect="100-continue")
    assert request.recv(100).startswith(b"HTTP/1.1 100")
    server.process.send_signal(number)
    eventually(lambda: _refuses_connections(server))
    request.sendall(b'{"name": "Ana"}')
    assert wire.answer(request).status_code == 201
    assert server.process.wait(60) == 0
    assert len(log_lines(server, status=201)) == 1
    assert "Traceback" not in server.log.read_text()


HELD_AFTER_THE_FORK = """
import atexit, os, pathlib, time

def wait():
    folder = pathlib.Path(__file__).parent
    atexit.register((folder / f"{os.getpid()}.ended").touch)  # a killed worker leaves none
    while not (folder / "go").exists():
        time.sleep(0.01)

os.register_at_fork(after_in_child=wait)
"""


def test_a_stop_reaches_a_worker_that_is_still_starting(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(HELD_AFTER_THE_FORK)
    server = Server(tmp_path, SPYN_WORKERS="2", PYTHONPATH=str(tmp_path))
    server.launch()
    try:
        eventually(lambda: len(workers(server)) == 2, 90)
        server.process.terminate()
        parent = psutil.Process(server.process.pid)
        eventually(lambda: not parent.net_connections())  # it signals its workers next
        (tmp_path / "go").touch()
        assert server.process.wait(60) == 0
    finally:
        server.kill()
    assert len([*tmp_path.glob("*.ended")]) == 2


def _refuses_connections(server):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", server.port)) != 0


def test_the_limit_on_open_files_is_raised(tmp_path):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(1024, hard), hard))
    try:
        with Server(tmp_path) as server:
            raised, _ = psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_NOFILE)
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))
    assert raised >= min(16_000, hard)
