import psycopg
import pytest

from benchmarks.harness import contenders
from benchmarks.harness.games import Api, Game
from benchmarks.harness.load import driver
from benchmarks.harness.running import BenchmarkError
from tools.proxies import nginx

pytestmark = pytest.mark.postgres


def add_a_life(result):
    result["game"]["players"][0]["life"] += 1


def change_a_kept_die(result):
    turn = result["game"]["turn"]
    turn["faces"][turn["kept"][0]] = turn["faces"][turn["kept"][0]] % 6 + 1


def skip_a_version(result):
    result["game"]["version"] += 1


def fail(result):
    return 500


FAULTS = [
    ("stand", add_a_life),
    ("reroll", change_a_kept_die),
    ("roll", skip_a_version),
    ("roll", fail),
]


@pytest.mark.parametrize(("move", "alter"), [*FAULTS, ("following", add_a_life)])
@pytest.mark.needs("npm", "nginx", "openssl")
def test_the_load_driver_catches_a_wrong_answer(peer_installed, tampering, tmp_path, move, alter):
    with (
        nginx(tmp_path, tampering(move, alter)) as proxy,
        driver("spyn", [proxy.port], games=1) as load,
        pytest.raises(BenchmarkError, match=rf"Wrong answer to \S*\b{move}"),
    ):
        load(30)


@pytest.mark.parametrize(("move", "alter"), FAULTS)
def test_a_timed_turn_catches_a_wrong_answer(tampering, move, alter):
    api = Api(tampering(move, alter))
    game = Game(api, api.guests(2), table=True)
    with pytest.raises(BenchmarkError, match=rf"Wrong answer to \S*\b{move}"):
        game.play_turn()
    api.close()


@pytest.mark.needs("npm", "nginx", "openssl")
def test_a_move_that_the_peer_answered_but_lost_is_caught(peer_installed, database_url, tmp_path):
    with contenders.peer(tmp_path, database_url, games=2, processes=1) as peer:
        moves = peer.play(0.1).moves
        with psycopg.connect(database_url) as connection:
            connection.execute("""UPDATE "Games" SET log = '[]'""")
        with pytest.raises(BenchmarkError, match=f"answered {moves} moves and stored 0"):
            peer.check_stored(patience=0)
