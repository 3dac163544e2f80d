import re

import httpx
import psycopg
import pytest

from benchmarks import scaling
from benchmarks.harness.filling import fill
from benchmarks.harness.games import Api, Game


@pytest.mark.postgres
def test_every_comparison_runs_and_gets_a_verdict():
    tiny = ["--turn=5", "--games=2", "--players=5", "--rounds=2", "--turns-a-round=2"]
    report = scaling.measure(scaling.parse([*tiny, "--history=2"]))
    turns, players, history, games = report.splitlines()[-4:]
    assert re.match(r"\| or a list, after 2 games of one's own \|.* within 1.2: ", history)
    assert re.match(r"\| from turn 5 on \| on turn 1 \|.* within 1.2: ", turns)
    assert re.match(r"\| among 5 players \| between two \|.* within 10: ", players)
    assert re.match(r"\| with 2 games .* \| with 100 games .* within 1.2: ", games)


@pytest.mark.parametrize(
    ("seconds", "cpu_seconds", "verdict"),
    [(1.2, 1.2, "met"), (1.3, 1, "**missed**"), (1, 1.3, "**missed**")],
)
def test_a_target_takes_both_time_and_cpu(seconds, cpu_seconds, verdict):
    small = scaling.Side("small", None, list, [[1]], 1)
    large = scaling.Side("large", None, list, [[seconds]], cpu_seconds)
    assert scaling.row(small, large, 1.2)[-1] == f"both within 1.2: {verdict}"


@pytest.mark.postgres
def test_copied_games_are_served_like_their_original(start_server, database_url):
    server = start_server(SPYN_WORKERS="1")
    api = Api(server.port)
    Game(api, api.guests(2)).play_turn()
    api.close()
    fill(database_url, 3)
    with psycopg.connect(database_url) as connection:
        ids = [row[0] for row in connection.execute("SELECT id FROM games_game")]
    served = [
        [
            httpx.get(f"{server.url}/api/v1/games/{id_}/{part}", trust_env=False)
            .raise_for_status()
            .json()["results"]
            for part in ("events", "turns")
        ]
        for id_ in ids
    ]
    assert all(served[0])
    assert served == [served[0]] * 3
