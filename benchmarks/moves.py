"""Moves a second on Spyn, on boardgame.io and on PostgreSQL alone. See docs/performance.md."""

import argparse
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from benchmarks.harness import contenders, node, report, usage
from benchmarks.harness.contenders import Contender, Round
from benchmarks.harness.floor import floor
from benchmarks.harness.running import BenchmarkError, count, duration, print_report, progress
from tools.postgres import Cluster, new_database

KINDS = ("spyn", "spyn-keys", "spyn-sqlite", "peer", "peer-memory", "floor")
TARGET_RATIO = 2
_PROFILE_FORMATS = {".svg": "flamegraph", ".json": "speedscope"}


@dataclass
class Result:
    kind: str
    contender: Contender
    rounds: list[Round] = field(default_factory=list)

    def each(self, figure: Callable[[Round], float]) -> list[float]:
        return [figure(one) for one in self.rounds]

    def rates(self) -> list[float]:
        return self.each(lambda one: one.rate)

    def percentiles(self, percent: int) -> list[float]:
        return self.each(lambda one: one.percentile(percent))

    def ratios(self, other: "Result") -> list[float]:
        """Round by round, so that a slow spell of the machine falls on both sides."""
        return [ours / theirs for ours, theirs in zip(self.rates(), other.rates(), strict=True)]

    def ms_a_move(self, seconds: Callable[[Round], float]) -> str:
        return f"{median(self.each(lambda one: 1000 * seconds(one) / one.moves)):.2f}"


def parse(arguments: Sequence[str] | None = None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.moves", description=__doc__)
    add, cores = parser.add_argument, report.cores()
    add("--only", nargs="+", choices=KINDS, default=KINDS, help="the contenders; all by default")
    add("--seconds", type=duration, default=4, help="of each round (%(default)s)")
    add("--rounds", type=count, default=12, help="for each contender (%(default)s)")
    add("--warm-up", type=duration, default=15, help="seconds for each contender (%(default)s)")
    add("--games", type=count, default=32, help="played at once (%(default)s)")
    add(
        "--peer-processes",
        nargs="+",
        type=count,
        default=sorted({1, min(cores, 8), min(2 * cores, 8)}),
        help="the numbers of boardgame.io processes to try on PostgreSQL (%(default)s)",
    )
    add(
        "--profile",
        type=Path,
        metavar="FILE",
        help="run py-spy on the first Spyn contender in an extra round, and write a flame graph "
        "(.svg), a speedscope file (.json) or folded stacks (any other name)",
    )
    options = parser.parse_args(arguments)
    if options.profile and not any(kind.startswith("spyn") for kind in options.only):
        parser.error("--profile needs a Spyn contender in --only")
    return options


def measure(options: argparse.Namespace) -> str:
    node.install()
    with ExitStack() as running:
        folder = Path(running.enter_context(TemporaryDirectory(prefix="spyn-moves-")))
        cluster = running.enter_context(Cluster())
        results = []
        for kind in dict.fromkeys(options.only):
            for contender in _start(kind, options, folder / kind, cluster.url, running):
                if kind not in ("spyn-sqlite", "peer-memory"):
                    contender.database_pids = [usage.postmaster(cluster)]
                progress(f"Warming up {contender.name}")
                contender.play(options.warm_up)
                results.append(Result(kind, contender))
        for number in range(options.rounds):
            # Back and forth, so that no contender always follows the same one.
            for result in reversed(results) if number % 2 else results:
                result.rounds.append(one := result.contender.play(options.seconds))
                progress(f"Round {number + 1}, {result.contender.name}: {one.rate:,.0f} a second")
        if options.profile:
            spyn = next(result for result in results if result.kind.startswith("spyn"))
            _profile(spyn.contender, options.seconds * options.rounds, options.profile)
        setting = (
            f"{report.machine(cluster.url)} {node.versions()} {options.games} games at once; the "
            f"median (least–most) of {options.rounds} rounds of {options.seconds:g} s."
        )
    return "\n\n".join([setting, *summary(results)])


def _start(
    kind: str, options: argparse.Namespace, folder: Path, url: str, running: ExitStack
) -> Iterator[Contender]:
    games, keep = options.games, running.enter_context
    match kind:
        case "spyn" | "spyn-keys":
            yield keep(contenders.spyn(folder, new_database(url), games, keys=kind == "spyn-keys"))
        case "spyn-sqlite":
            yield keep(contenders.spyn(folder, "", games))
        case "peer":
            for processes in options.peer_processes:
                yield keep(contenders.peer(new_database(url), games, processes))
        case "peer-memory":
            yield keep(contenders.peer("", games, min(report.cores(), 8)))
        case "floor":
            yield floor(folder, new_database(url), games)


def _profile(contender: Contender, seconds: float, path: Path) -> None:
    progress(f"Profiling {contender.name} into {path}")
    # Without --gil, threads that wait for the database would fill the profile.
    command = [
        *(str(Path(sys.executable).with_name("py-spy")), "record", "--subprocesses"),
        *("--gil", "--rate=50", f"--pid={contender.pids[0]}"),
        *(f"--format={_PROFILE_FORMATS.get(path.suffix, 'raw')}", f"--output={path}"),
    ]
    with subprocess.Popen(command, stdout=sys.stderr) as spy:
        try:
            contender.play(seconds)
        finally:
            spy.send_signal(signal.SIGINT)  # on which it writes its file
    if spy.returncode:
        raise BenchmarkError("py-spy failed. It needs the right to trace other processes.")


def summary(results: Sequence[Result]) -> Iterator[str]:
    peers = [result for result in results if result.kind == "peer"]
    best = max(peers, key=lambda peer: median(peer.rates()), default=None)
    header = [
        *("contender", "moves a second", "against the peer", "p50, ms", "p99, ms"),
        *("server CPU, ms a move", "database CPU", "load CPU", "server memory, MiB"),
        "moves a game",
    ]
    yield report.table(header, (_row(result, best) for result in results))
    spyn = next((result for result in results if result.kind == "spyn-keys"), None)
    if spyn and best:
        ratio = median(spyn.ratios(best))
        ours, theirs = median(spyn.percentiles(99)), median(best.percentiles(99))
        yield (
            f"The peer at its best is {best.contender.name}. It answers a move before storing it; "
            "Spyn answers after the commit."
        )
        yield (
            f"- At least {TARGET_RATIO} times the peer's moves a second, with keys: "
            f"{ratio:.2f} times, {report.verdict(ratio >= TARGET_RATIO)}.\n"
            f"- A p99 no worse than the peer's: {ours:.1f} ms against {theirs:.1f} ms, "
            f"{report.verdict(ours <= theirs)}."
        )


def _row(result: Result, best: Result | None) -> list[str]:
    has_server, has_database = result.contender.pids, result.contender.database_pids
    lengths = [length for one in result.rounds for length in one.played.game_lengths]
    return [
        result.contender.name,
        report.spread(result.rates(), 0),
        report.spread(result.ratios(best), 2) if best else "",
        report.spread(result.percentiles(50), 1),
        report.spread(result.percentiles(99), 1),
        result.ms_a_move(lambda one: one.server_cpu_seconds) if has_server else "",
        result.ms_a_move(lambda one: one.database_cpu_seconds) if has_database else "",
        result.ms_a_move(lambda one: one.played.cpu_seconds),
        f"{max(result.each(lambda one: one.memory_bytes)) / 2**20:.0f}" if has_server else "",
        f"{mean(lengths):.0f}" if lengths else "",
    ]


if __name__ == "__main__":
    print_report(lambda: measure(parse()))
