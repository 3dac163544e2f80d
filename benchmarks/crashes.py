"""Kills of the server and failovers of PostgreSQL, amid play. See docs/operating.md."""

import argparse
import random
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import report
from benchmarks.harness.retrying import playing
from benchmarks.harness.running import count, print_report, progress
from tools.postgres import Cluster
from tools.server import Server


def parse(arguments: Sequence[str] | None = None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.crashes", description=__doc__)
    parser.add_argument("--kills", type=count, default=100, help="(%(default)s)")
    parser.add_argument("--failovers", type=count, default=20, help="(%(default)s)")
    return parser.parse_args(arguments)


def measure(options: argparse.Namespace) -> str:
    faults = ["kill"] * options.kills + ["failover"] * options.failovers
    random.Random(1).shuffle(faults)
    with TemporaryDirectory() as folder, Cluster() as primary, Cluster() as standby:
        standby.follow(primary)
        machine = report.machine(primary.url)
        url = f"postgres://postgres@127.0.0.1:{primary.port},127.0.0.1:{standby.port}/postgres"
        with Server(Path(folder), url, SPYN_WORKERS="2") as server, playing(server) as crowd:
            for number, fault in enumerate(faults, 1):
                crowd.let_them_play()
                progress(f"{number} of {len(faults)}: a {fault}")
                if fault == "kill":
                    server.kill()
                    server.start()
                else:
                    primary.stop("immediate")
                    standby.promote()
                    primary, standby = standby, primary
                    standby.follow(primary)
    changes = sum(player.changes for player in crowd.players)
    games = sum(len(player.told) for player in crowd.players)
    retries = sum(player.retries for player in crowd.players)
    return (
        f"{machine}\n\n{options.kills} kills and {options.failovers} failovers: {changes:,} "
        f"changes answered in {games:,} games, after {retries:,} retries. None was lost or doubled."
    )


if __name__ == "__main__":
    print_report(lambda: measure(parse()))
