"""How many cores this process can use."""

import math
import os
from contextlib import suppress
from pathlib import Path

# The files that hold a container's CPU quota and its period, in cgroups 2 and in cgroups 1.
_QUOTAS = (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"])


def cores(cgroup: Path = Path("/sys/fs/cgroup")) -> int:
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    for files in _QUOTAS:
        with suppress(OSError, ValueError):  # with no quota, one says "max" and the other -1
            quota, period = map(int, " ".join((cgroup / f).read_text() for f in files).split())
            if quota > 0:
                return min(count or 1, math.ceil(quota / period))
    return count or 1
