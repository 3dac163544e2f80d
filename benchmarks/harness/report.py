"""Figures as Markdown."""

import math
import os
import platform
import re
from collections.abc import Iterable, Sequence
from importlib.metadata import version
from pathlib import Path
from statistics import median

import psutil
import psycopg


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


def spread(values: Sequence[float], digits: int) -> str:
    """The median, then the least and the most."""
    middle, least, most = (f"{pick(values):,.{digits}f}" for pick in (median, min, max))
    return f"{middle} ({least}–{most})"


def percentile(values: Sequence[float], percent: int) -> float:
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def verdict(met: bool) -> str:
    return "met" if met else "**missed**"


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def machine(database_url: str) -> str:
    with psycopg.connect(database_url) as connection:
        postgres, fsync, commit = (
            connection.execute(f"SHOW {name}").fetchall()[0][0].split()[0]
            for name in ("server_version", "fsync", "synchronous_commit")
        )
    packages = ", ".join(f"{name} {version(name)}" for name in ("Django", "uvicorn", "psycopg"))
    return (
        f"{cores()} cores of {_processor()}, {psutil.virtual_memory().total / 2**30:.0f} GiB, "
        f"{platform.system()}. PostgreSQL {postgres} (fsync {fsync}, synchronous_commit {commit}). "
        f"Python {platform.python_version()}, {packages}."
    )


def _processor() -> str:
    info = Path("/proc/cpuinfo")
    named = info.exists() and re.search(r"model name\s*: (.+)", info.read_text())
    return named[1] if named else platform.machine()
