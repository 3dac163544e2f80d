"""How much memory this process can use."""

import os
from contextlib import suppress
from pathlib import Path

# The file that holds a container's limit, in cgroups 2 and in cgroups 1.
_LIMITS = ("memory.max", "memory/memory.limit_in_bytes")


def memory_bytes(cgroup: Path = Path("/sys/fs/cgroup")) -> int:
    installed = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    for file in _LIMITS:
        with suppress(OSError, ValueError):  # with no limit, the first says "max"
            return min(installed, int((cgroup / file).read_text()))
    return installed
