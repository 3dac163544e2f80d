"""Moves a busy worker's memory into Linux's huge pages.

A request touches objects all over the heap, and finding each small page takes the processor time.
Python's allocator doesn't ask for huge ones, so this has the kernel merge (collapse) small ones.
"""

import ctypes
import re
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, nullcontext, suppress
from pathlib import Path

from django.conf import settings

from spyn_api.server.loops import Loop

# Load is averaged over the pause, which doubles at each collapse. The heap soon settles, and on a
# machine with no free huge page each attempt makes the kernel compact memory.
FIRST_PAUSE, LONGEST_PAUSE = 4.0, 3600.0
BUSY_SHARE = 0.25  # of a core. A quieter worker goes on sharing its memory with the others.

_MADV_COLLAPSE = 25  # since Linux 6.1; an older one refuses it
_SWITCH = Path("/sys/kernel/mm/transparent_hugepage/enabled")
_MAPS = Path("/proc/self/smaps")
# A private mapping of no file, with how much of it is in memory.
_HEAP = re.compile(rb"\n(\w+)-(\w+) rw-p \w+ 00:00 0 [^R]*Rss: +(\d+) kB")


@asynccontextmanager
async def collapsing() -> AsyncIterator[None]:
    async with Loop("huge pages", Watch().step).running() if are_wanted() else nullcontext():
        yield


class Watch:
    def __init__(self) -> None:
        self._used, self._pause = time.process_time(), FIRST_PAUSE

    def step(self) -> float:
        if time.process_time() - self._used > BUSY_SHARE * self._pause:
            collapse()
            self._pause = min(2 * self._pause, LONGEST_PAUSE)
        self._used = time.process_time()
        return self._pause


def are_wanted() -> bool:
    """The kernel would collapse pages even where the operator has turned them off."""
    with suppress(OSError):  # not Linux, or one without them
        return bool(settings.SPYN_HUGE_PAGES) and "[never]" not in _SWITCH.read_text()
    return False


def collapse() -> None:
    """It changes no content. What is huge already, or what the kernel refuses, stays as it is."""
    madvise = ctypes.CDLL(None).madvise
    with suppress(OSError):  # out of file descriptors
        for start, size in mostly_used(_MAPS.read_bytes()):
            madvise(ctypes.c_void_p(start), ctypes.c_size_t(size), _MADV_COLLAPSE)


def mostly_used(smaps: bytes) -> Iterator[tuple[int, int]]:
    """Each mapping's start and size. One that is mostly untouched, as a stack is, would swell."""
    for first, end, kilobytes in _HEAP.findall(smaps):
        start = int(first, 16)
        if int(kilobytes) * 1024 >= (size := int(end, 16) - start) * 3 // 4:
            yield start, size
