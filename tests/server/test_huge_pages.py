"""A busy worker moves its heap into huge pages, and a quiet one doesn't."""

import ctypes
import mmap
import os
import platform
import re
import runpy
import sys
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest

from spyn_api.server import huge_pages
from spyn_api.settings import memory
from tests.support.client import Client
from tests.support.waiting import eventually
from tools.server import ROOT, Server

pytestmark = pytest.mark.sqlite
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="The pages are Linux's.")

MIB = 2**20
ALWAYS_BUSY = """
from spyn_api.server import huge_pages
huge_pages.BUSY_SHARE = 0
from spyn_api.cli import main
main()
"""


def test_only_a_busy_worker_collapses_and_ever_more_seldom(monkeypatch):
    def step_after(cpu_seconds):
        clock.used += cpu_seconds
        return watch.step(), len(collapses)

    clock, collapses = SimpleNamespace(used=30, process_time=lambda: clock.used), []
    monkeypatch.setattr(huge_pages, "time", clock)
    monkeypatch.setattr(huge_pages, "collapse", lambda: collapses.append(1))
    watch = huge_pages.Watch()
    assert [*map(step_after, (0, 0.9, 0.9))] == [(4, 0)] * 3
    assert [*map(step_after, (1.1, 1.1, 2.1))] == [(8, 1), (8, 1), (16, 2)]
    assert [step_after(1000) for _ in range(20)][-1] == (3600, 22)


@pytest.mark.parametrize(
    ("setting", "system", "wanted"),
    [
        (True, "always [madvise] never", True),
        (True, "[always] madvise never", True),
        (True, "always madvise [never]", False),
        (True, None, False),
        (False, "always [madvise] never", False),
    ],
)
def test_the_operator_can_turn_them_off(settings, monkeypatch, tmp_path, setting, system, wanted):
    settings.SPYN_HUGE_PAGES, switch = setting, tmp_path / "enabled"
    if system:
        switch.write_text(system)
    monkeypatch.setattr(huge_pages, "_SWITCH", switch)
    assert huge_pages.are_wanted() is wanted


@on_linux
@pytest.mark.parametrize(
    ("files", "workers", "chosen", "expected"),
    [
        ({}, 4, "", True),
        ({}, 5, "", False),
        ({}, 5, "on", True),
        ({}, 1, "off", False),
        ({"memory.max": "max"}, 4, "", True),
        ({"memory.max": 256 * MIB}, 1, "", False),
        ({"memory/memory.limit_in_bytes": 1024 * MIB}, 2, "", False),
        ({"memory/memory.limit_in_bytes": 2**63 - 4096}, 5, "", False),
    ],
)
def test_by_default_they_need_a_gibibyte_a_worker(
    monkeypatch, tmp_path, files, workers, chosen, expected
):
    (tmp_path / "memory").mkdir()
    for name, limit in files.items():
        (tmp_path / name).write_text(f"{limit}\n")
    monkeypatch.setattr(os, "sysconf", {"SC_PHYS_PAGES": MIB, "SC_PAGE_SIZE": 4096}.get)
    monkeypatch.setattr(memory, "memory_bytes", partial(memory.memory_bytes, tmp_path))
    monkeypatch.setenv("SPYN_WORKERS", str(workers))
    monkeypatch.setenv("SPYN_HUGE_PAGES", chosen)
    assert runpy.run_path(ROOT / "spyn_api/settings/server.py")["SPYN_HUGE_PAGES"] is expected


@on_linux
@pytest.mark.parametrize(
    ("flags", "touched", "taken"),
    [(mmap.MAP_PRIVATE, 256, True), (mmap.MAP_PRIVATE, 1, False), (mmap.MAP_SHARED, 256, False)],
)
def test_only_private_memory_that_is_in_use_is_taken(flags, touched, taken):
    with mmap.mmap(-1, 256 * MIB, flags) as region:
        region.madvise(mmap.MADV_DONTDUMP)  # or it would be one mapping with its neighbours
        for _ in range(touched):
            region.write(bytes(MIB))
        start = ctypes.addressof(ctypes.c_char.from_buffer(region))
        found = huge_pages.mostly_used(Path("/proc/self/smaps").read_bytes())
        assert ((start, 256 * MIB) in found) is taken


@on_linux
@pytest.mark.slow
def test_a_busy_server_gets_them_and_plays_on(tmp_path, database_url):
    def huge_mebibytes_after_a_game():
        assert ana.play_out(ana.online())["status"] == "finished"
        totals = Path(f"/proc/{server.process.pid}/smaps_rollup").read_text()
        return int(re.search(r"AnonHugePages: +(\d+)", totals)[1]) / 1024

    if not huge_pages.are_wanted() or [*map(int, re.findall(r"\d+", platform.release()))] < [6, 1]:
        pytest.skip("This kernel collapses no pages.")
    server = Server(tmp_path, database_url, SPYN_HUGE_PAGES="on")
    server.command = [sys.executable, "-c", ALWAYS_BUSY]
    with server:
        ana = Client.at(server.url).guest()
        eventually(lambda: huge_mebibytes_after_a_game() > 20)
        assert huge_mebibytes_after_a_game() > 20
