import pytest

from benchmarks import crashes
from benchmarks.harness.retrying import Player
from benchmarks.harness.running import BenchmarkError


@pytest.mark.postgres
def test_the_benchmark_runs():
    report = crashes.measure(crashes.parse(["--kills=1", "--failovers=1"]))
    assert "None was lost or doubled" in report


@pytest.mark.sqlite
@pytest.mark.parametrize(
    "fault",
    [
        pytest.param(lambda told, game: told[game].append({"seq": 99}), id="a lost move"),
        pytest.param(lambda told, game: told[game].pop(), id="a doubled move"),
        pytest.param(lambda told, game: told.pop(game), id="a doubled game"),
    ],
)
def test_a_log_that_differs_from_the_answers_is_caught(server, fault):
    player = Player(server)
    game = player.change("")
    player.check()
    fault(player.told, game["id"])
    with pytest.raises(BenchmarkError, match="not what its player was told"):
        player.check()
