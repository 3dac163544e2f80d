"""Moves a second on Spyn and on boardgame.io, as two people play. See docs/performance.md."""

import argparse
import shutil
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
from benchmarks.harness.running import BenchmarkError, count, duration, print_report, progress
from tools.postgres import Cluster, new_database

KINDS = ("spyn", "spyn-sqlite", "peer", "peer-memory")
TARGET_RATIO = 1.5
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
        return self.each(lambda one: report.percentile(one.played.latencies_ms, percent))

    def delays(self) -> list[float]:
        """A very short round may end no turn."""
        rounds = (one.played.delays_ms for one in self.rounds)
        return [report.percentile(delays, 99) for delays in rounds if delays]

    def ratios(self, other: "Result") -> list[float]:
        """Round by round, so that a slow spell of the machine falls on both sides."""
        return [ours / theirs for ours, theirs in zip(self.rates(), other.rates(), strict=True)]

    def ms_a_move(self, seconds: Callable[[Round], float]) -> str:
        return f"{median(self.each(lambda one: 1000 * seconds(one) / one.moves)):.2f}"

    def cpu(self, part: str) -> str:
        has_it = part in self.contender.pids
        return self.ms_a_move(lambda one: one.cpu_seconds[part]) if has_it else ""


def parse(arguments: Sequence[str] | None = None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.moves", description=__doc__)
    add, cores = parser.add_argument, report.cores()
    add("--only", nargs="+", choices=KINDS, default=KINDS, help="the contenders; all by default")
    add("--seconds", type=duration, default=4, help="of each round (%(default)s)")
    add("--rounds", type=count, default=12, help="for each contender (%(default)s)")
    add("--warm-up", type=duration, default=15, help="seconds for each contender (%(default)s)")
    add("--games", type=count, default=32, help="played at once (%(default)s)")
    add("--short", action="store_true", help="other defaults, for a rough answer in a minute")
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
    if parser.parse_args(arguments).short:
        parser.set_defaults(only=KINDS[:3], seconds=2, rounds=4, warm_up=5, peer_processes=[2])
    options = parser.parse_args(arguments)
    if options.profile and not any(kind.startswith("spyn") for kind in options.only):
        parser.error("--profile needs a Spyn contender in --only")
    return options


def measure(options: argparse.Namespace) -> str:
    if not (shutil.which("nginx") and shutil.which("openssl")):
        raise BenchmarkError("Both sides play through nginx: apt-get install nginx-light openssl.")
    node.install()
    with ExitStack() as running:
        folder = Path(running.enter_context(TemporaryDirectory(prefix="spyn-moves-")))
        cluster = running.enter_context(Cluster())
        results = []
        for kind in dict.fromkeys(options.only):
            for contender in _start(kind, options, folder / kind, cluster.url, running):
                if kind not in ("spyn-sqlite", "peer-memory"):
                    contender.pids["database"] = [usage.postmaster(cluster)]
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
        case "spyn":
            yield keep(contenders.spyn(folder, new_database(url), games))
        case "spyn-sqlite":
            yield keep(contenders.spyn(folder, "", games))
        case "peer":
            for processes in options.peer_processes:
                yield keep(contenders.peer(folder, new_database(url), games, processes))
        case "peer-memory":
            yield keep(contenders.peer(folder, "", games, min(report.cores(), 8)))


def _profile(contender: Contender, seconds: float, path: Path) -> None:
    progress(f"Profiling {contender.name} into {path}")
    # Without --gil, threads that wait for the database would fill the profile.
    command = [
        *(str(Path(sys.executable).with_name("py-spy")), "record", "--subprocesses"),
        *("--gil", "--rate=50", f"--pid={contender.pids['server'][0]}"),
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
        *("p99 to the other device", "server CPU, ms a move", "database CPU", "proxy CPU"),
        *("load CPU", "server memory, MiB", "moves a game"),
    ]
    yield report.table(header, (_row(result, best) for result in results))
    spyns = [result for result in results if result.kind.startswith("spyn")]
    if spyns and best:
        yield (
            f"The peer at its best is {best.contender.name}. It answers a move before storing it; "
            f"Spyn answers after the commit. The target is {TARGET_RATIO} times its moves a "
            "second, with a p99 no worse."
        )
        yield "\n".join(_verdicts(spyn, best) for spyn in spyns)


def _verdicts(spyn: Result, peer: Result) -> str:
    ratio = median(spyn.ratios(peer))
    ours, theirs = median(spyn.percentiles(99)), median(peer.percentiles(99))
    return (
        f"- {spyn.contender.name}: {ratio:.2f} times, {report.verdict(ratio >= TARGET_RATIO)}; "
        f"{ours:.1f} ms against {theirs:.1f} ms, {report.verdict(ours <= theirs)}."
    )


def _row(result: Result, best: Result | None) -> list[str]:
    lengths = [length for one in result.rounds for length in one.played.game_lengths]
    return [
        result.contender.name,
        report.spread(result.rates(), 0),
        report.spread(result.ratios(best), 2) if best else "",
        report.spread(result.percentiles(50), 1),
        report.spread(result.percentiles(99), 1),
        f"{median(result.delays()):,.1f}" if result.delays() else "",
        *map(result.cpu, ("server", "database", "proxy")),
        result.ms_a_move(lambda one: one.played.cpu_seconds),
        f"{max(result.each(lambda one: one.memory_bytes)) / 2**20:.0f}",
        f"{mean(lengths):.0f}" if lengths else "",
    ]


if __name__ == "__main__":
    print_report(lambda: measure(parse()))
