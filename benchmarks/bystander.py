"""How long one account's moves take while another caller tries to take the whole server.

python -m benchmarks.bystander [--postgres] [--only NAME ...]
"""

import argparse
import multiprocessing
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from http.client import HTTPException
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import quantiles

from benchmarks.harness.report import table
from benchmarks.harness.running import duration, print_report, progress
from benchmarks.hogs import loads
from benchmarks.hogs.caller import Caller
from tools.postgres import Cluster
from tools.server import Server

MOVE_EVERY = 0.06  # just inside an account's limit
# Padded past the size that always passes, so that it needs a share of the memory for bodies.
MOVE = b'{"total": 30}'.ljust(20_000)


def play(bystander: Caller, game: str, pipe: Connection) -> None:
    """Each move is timed from when it was due, so a stall counts for every move that it delays."""
    seconds, errors, due = [], 0, time.monotonic()
    while not pipe.poll(max(0, due - time.monotonic())):
        try:
            errors += bystander.send("POST", f"{game}/score", MOVE)[0] != 200
            seconds.append(time.monotonic() - due)
            errors += bystander.send("GET", "/readyz")[0] != 200
        except (OSError, HTTPException):
            errors += 1
        due += MOVE_EVERY
    while due < time.monotonic():  # the moves that a stall kept from being sent at all
        seconds.append(time.monotonic() - due)
        due += MOVE_EVERY
    pipe.send((seconds, errors))


def beside(
    run: loads.Run, port: int, just_before: Callable[[], object] = lambda: None
) -> tuple[float, float, int, str]:
    """The bystander's p90 and longest move in ms, its errors, and the load's remark."""
    bystander, (ours, theirs) = Caller(port), multiprocessing.Pipe()
    process = multiprocessing.get_context("fork").Process(
        target=play, args=(bystander, bystander.table(), theirs), daemon=True
    )
    just_before()
    process.start()
    time.sleep(2 * MOVE_EVERY)
    remark = run()
    ours.send(None)
    seconds, errors = ours.recv()
    process.join()
    p90 = quantiles(seconds, n=10, method="inclusive")[-1]
    return 1000 * p90, 1000 * max(seconds), errors, remark or ""


def measure(options: argparse.Namespace) -> str:
    chosen = loads.ON_POSTGRES if options.postgres else loads.ON_BOTH
    chosen = [load for load in chosen if not options.only or load.__name__ in options.only]
    with ExitStack() as running:
        folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
        url = running.enter_context(Cluster()).url if options.postgres else ""
        prepared = []
        with Server(folder, url) as server:
            for load in chosen:
                progress(f"Preparing {load.__name__}")
                scene = loads.Scene(server, Caller(server.port), options.seconds, options.scale)
                prepared.append((load, scene, load(scene)))
        server.environment |= loads.DEFAULT_LIMITS
        running.enter_context(server)
        beside(lambda: time.sleep(1), server.port)  # warms the server up
        quiet, longest, errors, _ = beside(lambda: time.sleep(options.seconds), server.port)
        rows = [["None", f"{quiet:.1f}", "1.0", f"{longest:,.0f}", str(errors), ""]]
        for load, scene, run in prepared:
            hog = scene.hog
            hog.statuses.clear()
            with scene.just_after:
                p90, longest, errors, remark = beside(run, server.port, scene.just_before)
            time.sleep(1)  # for the server to clear up after it
            got = [f"{times:,} × {status}" for status, times in sorted(hog.statuses.items())]
            figures = [f"{p90:,.1f}", f"{p90 / quiet:.1f}", f"{longest:,.0f}", str(errors)]
            rows.append([load.__doc__ or "", *figures, ", ".join(filter(None, [*got, remark]))])
            progress(" | ".join(rows[-1]))
    return table(["Load", "p90, ms", "Times quiet", "Longest, ms", "Errors", "The load got"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--only", nargs="+", choices=[load.__name__ for load in loads.ON_POSTGRES])
    parser.add_argument("--seconds", type=duration, default=5, help="of a load that repeats")
    parser.add_argument("--scale", type=float, default=1, help="below 1, smaller loads for a trial")
    options = parser.parse_args()
    print_report(lambda: measure(options))


if __name__ == "__main__":
    main()
