import pytest

from benchmarks import moves
from benchmarks.harness.contenders import Contender, Round
from benchmarks.harness.load import Played


@pytest.mark.postgres
@pytest.mark.needs("npm", "nginx", "openssl")
def test_every_contender_plays_and_gets_a_row(monkeypatch):
    monkeypatch.setenv("SPYN_WORKERS", "1")
    tiny = ["--seconds=0.2", "--warm-up=0.1", "--rounds=1", "--games=2", "--peer-processes=2"]
    report = moves.measure(moves.parse(tiny))
    rows = [line.strip("| ").split(" | ") for line in report.splitlines() if line.startswith("|")]
    assert [row[0].rsplit(", ", 1)[0] if "memory" in row[0] else row[0] for row in rows[2:]] == [
        "Spyn, PostgreSQL",
        "Spyn, SQLite",
        "boardgame.io, PostgreSQL, 2 processes",
        "boardgame.io, in memory",
    ]
    assert "fsync on, synchronous_commit on" in report
    assert "times its moves a second" in report


def result(kind, name, *, rate, latency):
    played = Played(1, cpu_seconds=0, latencies_ms=[latency] * rate, delays_ms=[], game_lengths=[])
    return moves.Result(kind, Contender(name, lambda seconds: played), [Round(played, {}, 0)])


@pytest.mark.parametrize(
    ("rate", "latency", "speed", "p99"),
    [
        (300, 50, "1.50 times, met", "50.0 ms against 50.0 ms, met"),
        (290, 51, "1.45 times, **missed**", "51.0 ms against 50.0 ms, **missed**"),
    ],
)
def test_the_targets_are_judged_against_the_best_durable_peer(rate, latency, speed, p99):
    results = [
        result("spyn", "Spyn", rate=rate, latency=latency),
        result("peer", "slow", rate=100, latency=90),
        result("peer", "fast", rate=200, latency=50),
        result("peer-memory", "in memory", rate=900, latency=5),
    ]
    report = "\n".join(moves.summary(results))
    assert speed in report
    assert p99 in report
