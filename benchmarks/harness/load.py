"""What plays the moves of a round, and what it reports."""

import json
import os
import subprocess
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from benchmarks.harness import node, usage
from benchmarks.harness.running import BenchmarkError


@dataclass(frozen=True)
class Played:
    seconds: float
    cpu_seconds: float  # of the load itself
    latencies_ms: list[float]  # one a move
    delays_ms: list[float]  # one a turn: from its last move until the other device has it
    game_lengths: list[int]  # the moves of each game that ended


Load = Callable[[float], Played]


@contextmanager
def driver(protocol: str, ports: Sequence[int], games: int) -> Iterator[Load]:
    """Plays this many games at once, each on one of the HTTPS ports, and checks every answer."""
    options = {"protocol": protocol, "ports": ports, "games": games}
    with node.program("driver/main.js", json.dumps(options)) as process:
        yield lambda seconds: _round(process, seconds)


def _round(process: subprocess.Popen[str], seconds: float) -> Played:
    assert process.stdin
    assert process.stdout
    before = usage.cpu_seconds([process.pid])
    with suppress(BrokenPipeError):  # a driver that has ended has said why
        os.write(process.stdin.fileno(), f"{seconds}\n".encode())
    answer = json.loads(process.stdout.readline() or '{"error": "The driver ended."}')
    if "error" in answer:
        raise BenchmarkError(answer["error"])
    return Played(cpu_seconds=usage.cpu_seconds([process.pid]) - before, **answer)
