import pytest

from benchmarks import moves
from benchmarks.harness.contenders import Contender, Round
from benchmarks.harness.floor import script
from benchmarks.harness.load import Played
from benchmarks.harness.running import BenchmarkError


@pytest.mark.postgres
@pytest.mark.needs("npm")
def test_every_contender_plays_and_gets_a_row(monkeypatch):
    monkeypatch.setenv("SPYN_WORKERS", "1")
    tiny = ["--seconds=0.2", "--warm-up=0.1", "--rounds=1", "--games=2", "--peer-processes=2"]
    report = moves.measure(moves.parse(tiny))
    rows = [line.strip("| ").split(" | ") for line in report.splitlines() if line.startswith("|")]
    assert [row[0].rsplit(", ", 1)[0] if "memory" in row[0] else row[0] for row in rows[2:]] == [
        "Spyn, PostgreSQL",
        "Spyn, PostgreSQL, idempotency keys",
        "Spyn, SQLite",
        "boardgame.io, PostgreSQL, 2 processes",
        "boardgame.io, in memory",
        "pgbench, one move's statements",
    ]
    assert "fsync on, synchronous_commit on" in report
    assert "times the peer's moves a second" in report


def result(kind, name, *, rate, latency):
    played = Played(seconds=1, cpu_seconds=0, latencies_ms=[latency] * rate, game_lengths=[])
    return moves.Result(kind, Contender(name, lambda seconds: played), [Round(played, 0, 0, 0)])


@pytest.mark.parametrize(
    ("rate", "latency", "speed", "p99"),
    [
        (400, 50, "2.00 times, met", "50.0 ms against 50.0 ms, met"),
        (390, 51, "1.95 times, **missed**", "51.0 ms against 50.0 ms, **missed**"),
    ],
)
def test_the_targets_are_judged_against_the_best_durable_peer(rate, latency, speed, p99):
    results = [
        result("spyn", "with no keys", rate=900, latency=1),
        result("spyn-keys", "Spyn", rate=rate, latency=latency),
        result("peer", "slow", rate=100, latency=90),
        result("peer", "fast", rate=200, latency=50),
        result("peer-memory", "in memory", rate=900, latency=5),
    ]
    report = "\n".join(moves.summary(results))
    assert speed in report
    assert p99 in report


def test_the_floor_keeps_round_trips_and_varies_the_game_and_version():
    trip = [("BEGIN", []), ("INSERT INTO e\n VALUES (%s, %s, %s, %s)", ["ab12", 77, None, "{:a};"])]
    text, variables = script([trip], "ab-12", 77)
    assert text.splitlines()[-4:] == [
        r"\startpipeline",
        "BEGIN;",
        "INSERT INTO e VALUES (:spyn_game, :spyn_seq, NULL, :value_0);",
        r"\endpipeline",
    ]
    assert variables == {"value_0": "{:a};"}


def test_a_recording_without_the_move_is_refused():
    with pytest.raises(BenchmarkError, match="doesn't name its game"):
        script([[("BEGIN", []), ("COMMIT", [])]], "ab-12", 77)
