"""Moves that arrive together share a transaction, and one's failure is nobody else's."""

import json
from http.client import HTTPConnection

import psutil
import psycopg
import pytest

from tests.support.client import Client, each, ok, refused

pytestmark = pytest.mark.postgres


@pytest.fixture
def server(start_server):
    # A browser test's leave to query on an event loop would turn the grouping off.
    return start_server(SPYN_WORKERS="1", SPYN_THROTTLE="on", DJANGO_ALLOW_ASYNC_UNSAFE="")


@pytest.fixture
def tables(server):
    """Callers with a game each, which the server remembers."""
    callers = [Client.at(server.url).guest() for _ in range(6)]
    return [(one, one.move(one.table([20, 20]), "score", total=30)) for one in callers]


def score_together(server, tables):
    """The server finds all the requests at once, since it is stopped while they are sent."""
    connections = [HTTPConnection("127.0.0.1", server.port, timeout=60) for _ in tables]
    for http in connections:
        http.request("GET", "/healthz")
        http.getresponse().read()
    process = psutil.Process(server.process.pid)
    process.suspend()
    for http, (caller, game) in zip(connections, tables, strict=True):
        headers = {"Authorization": f"Bearer {caller.token}"}
        http.request("POST", f"/api/v1/games/{game['id']}/score", b'{"total": 33}', headers)
    process.resume()
    return connections


def outcome(http):
    answer = json.load(http.getresponse())
    http.close()
    return answer.get("code") or each(answer["game"], "life")


def test_they_commit_together(server, tables):
    assert [outcome(http) for http in score_together(server, tables)] == [[17, 20]] * 6
    assert server.query("SELECT count(DISTINCT xmin::text) FROM games_game")[0][0] < 6
    assert server.manage("check_log").returncode == 0


def test_a_revoked_token_a_stale_game_and_a_lock_spoil_no_other_move(server, tables):
    (revoked, untouched), (_, closed), (_, held) = tables[:3]
    server.query(f"DELETE FROM accounts_token WHERE account_id = {revoked.account['id']}")
    server.query(f"UPDATE games_game SET locked = true WHERE id = '{closed['id']}'")
    with psycopg.connect(server.environment["DATABASE_URL"]) as other:
        other.execute("SELECT FROM games_game WHERE id = %s FOR UPDATE", [held["id"]])
        waiting, *rest = score_together(server, [tables[2], *tables[:2], *tables[3:]])
        assert [*map(outcome, rest)] == ["invalid_token", "result_locked", *[[17, 20]] * 3]
    assert outcome(waiting) == [17, 20]
    assert Client.at(server.url).read(untouched)["version"] == untouched["version"]
    assert server.manage("check_log").returncode == 0


def test_a_move_that_needs_a_thread_is_counted_and_made_once(tables):
    def left(response):
        return int(response.headers["RateLimit"].split(";")[1].removeprefix("r="))

    ana, _ = tables[0]
    game = ana.table([6, 6])
    first = ana.attempt(game, "score", {"total": 30})
    wrong = ana.attempt(game, "stand")
    refused(wrong, 409, "wrong_phase")
    ana.move(game, "score", total=30)
    last = ana.attempt(game, "score", {"total": 36})
    assert [left(first) - left(later) for later in (wrong, last)] == [1, 3]
    assert each(ok(last)["game"], "place") == [1, 2]
