"""The floor: pgbench sends what Spyn sends for one move, with no server in between."""

import json
import math
import re
import resource
import subprocess
import sys
from pathlib import Path

from benchmarks.harness.contenders import SPYN_MOVES, Contender, count_in_postgres
from benchmarks.harness.load import Played
from benchmarks.harness.running import BenchmarkError
from spyn_api.db.pipeline import Statement
from tools import postgres
from tools.server import ROOT, Server

# Each client first looks up a game of its own, then numbers that game's events by itself.
_OWN_GAME = r"""\if :spyn_seq = 0
SELECT id AS spyn_game, version AS spyn_seq FROM games_game ORDER BY id LIMIT 1 OFFSET :client_id \gset
\endif
\set spyn_seq :spyn_seq + 1
"""  # noqa: E501


def floor(folder: Path, url: str, games: int) -> Contender:
    recording = subprocess.run(
        [sys.executable, "-m", "benchmarks.harness.recording", str(games)],
        cwd=ROOT,
        env=Server(folder, url).environment,
        capture_output=True,
        text=True,
        check=False,
    )
    if recording.returncode:
        raise BenchmarkError(f"A move's statements couldn't be recorded:\n{recording.stderr}")
    text, variables = script(**json.loads(recording.stdout.splitlines()[-1]))
    (folder / "move.sql").write_text(text)
    before = count_in_postgres(url, SPYN_MOVES)
    return Contender(
        "pgbench, one move's statements",
        lambda seconds: _round(folder, url, games, variables, seconds),
        stored_moves=lambda: count_in_postgres(url, SPYN_MOVES) - before,
    )


def script(round_trips: list[list[Statement]], game: str, seq: int) -> tuple[str, dict[str, str]]:
    """The recorded move for any game and version, and the values that stay the same."""
    varying = {game.replace("-", ""): ":spyn_game", str(seq): ":spyn_seq"}
    optional = {str(seq - 1): ":spyn_seq - 1"}
    fixed: dict[str, str] = {}

    def variable(value: object) -> str:
        if value is None or str(value) in varying | optional:
            return (varying | optional).get(str(value), "NULL")
        fixed[name := f"value_{len(fixed)}"] = str(value)
        return f":{name}"

    move = ""
    for statements in round_trips:
        lines = [" ".join(text.split()) % (*map(variable, values),) for text, values in statements]
        move += "\\startpipeline\n" + "".join(f"{line};\n" for line in lines) + "\\endpipeline\n"
    if not all(name in move for name in varying.values()):
        raise BenchmarkError(f"The recorded move doesn't name its game and version:\n{move}")
    return _OWN_GAME + move, fixed


def _round(folder: Path, url: str, games: int, variables: dict[str, str], seconds: float) -> Played:
    command = [
        f"{postgres.programs()}/pgbench",
        *("--no-vacuum", "--log", "--protocol=prepared", "--file=move.sql", "--define=spyn_seq=0"),
        *(f"--define={name}={value}" for name, value in variables.items()),
        *(f"--client={games}", f"--time={math.ceil(seconds)}", url),
    ]
    before = _cpu_of_ended_children()
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    cpu_seconds = _cpu_of_ended_children() - before
    rate = re.search(r"^tps = ([\d.]+)", done.stdout, re.MULTILINE)
    if done.returncode or not rate:
        raise BenchmarkError(f"pgbench failed:\n{done.stderr}")
    (log,) = folder.glob("pgbench_log.*")
    latencies_ms = [int(line.split()[2]) / 1000 for line in log.read_text().splitlines()]
    log.unlink()
    return Played(len(latencies_ms) / float(rate[1]), cpu_seconds, latencies_ms, [])


def _cpu_of_ended_children() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime
