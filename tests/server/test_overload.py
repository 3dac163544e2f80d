import select
import sqlite3
from contextlib import closing, contextmanager

import psycopg
import pytest

from tests.support import wire
from tests.support.client import Client, ok, refused, types
from tests.support.observing import METRICS, get, metric
from tests.support.waiting import eventually

ONE_THREAD = {"SPYN_WORKERS": "1", "SPYN_THREADS": "1", **METRICS}


@contextmanager
def moves_blocked(server):
    if url := server.environment["DATABASE_URL"]:
        with psycopg.connect(url) as connection:
            connection.execute("SELECT 1 FROM games_game FOR UPDATE")
            yield
    else:
        with closing(sqlite3.connect(server.sqlite_file, timeout=60)) as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield


def roll(server, player, game):
    line = f"POST /api/v1/games/{game['id']}/roll"
    return wire.begin(server, line, Authorization=f"Bearer {player.token}")


def answered(wires):
    return select.select(wires, [], [], 0)[0]


def test_past_the_queue_requests_are_shed_while_health_is_still_answered(start_server):
    server = start_server(SPYN_MAX_QUEUE="5", **ONE_THREAD)
    ana = Client.at(server.url).guest()
    game = ana.online()
    with moves_blocked(server):
        rolls = [roll(server, ana, game) for _ in range(60)]
        # Five are queued. The thread holds one, or as many as had come when it took its batch.
        eventually(lambda: len(answered(rolls)) >= 60 - 5 - 6)
        ok(get(server, "/healthz"))
        eventually(lambda: 4 <= metric(server, "spyn_queued_requests") <= 5)
        shed = answered(rolls)
    for response in map(wire.answer, shed):
        refused(response, 503, "overloaded")
        assert response.headers["retry-after"] == "1"
    late = [wire.answer(each).status_code for each in rolls if each not in shed]
    assert late.count(200) == 1
    assert types(ana.log(game)).count("rolled") == 1


def test_nothing_waits_for_ever_behind_a_lock_and_what_was_refused_is_not_done(start_server):
    server = start_server(SPYN_MAX_WAIT_SECONDS="2", **ONE_THREAD)
    ana = Client.at(server.url).guest()
    game = ana.online()
    with moves_blocked(server):
        rolls = [roll(server, ana, game) for _ in range(20)]
        answers = [wire.answer(each) for each in rolls]
    codes = {(answer.status_code, answer.json()["code"]) for answer in answers}
    assert codes == {(503, "database_unavailable"), (503, "overloaded")}
    assert ana.read(game)["version"] == game["version"]
    ana.play_on(game)


@pytest.mark.sqlite
def test_a_connection_too_many_is_turned_away_and_the_others_go_on(start_server):
    server = start_server(SPYN_MAX_CONNECTIONS="10")
    held = [wire.connect(server) for _ in range(10)]
    response = get(server, "/api/v1/games")
    refused(response, 503, "overloaded")
    assert response.headers["connection"] == "close"
    held[0].sendall(b"GET /api/v1/games HTTP/1.1\r\nHost: localhost\r\n\r\n")
    ok(wire.answer(held[0]))
    for connection in held:
        connection.close()
    eventually(lambda: get(server, "/api/v1/games").is_success)
