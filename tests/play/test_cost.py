"""The number of queries in a move doesn't grow with the players or with the log."""

from uuid import UUID

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.play.change import changing
from games.rules import commands as c
from tests.support.client import ok

# A table game also reads and adds an undo point. PostgreSQL has one more in each, the NOTIFY.
QUERIES = {
    "sqlite": {"roll": 5, "stand": 6, "roll with a key": 7, "score": 8},
    "postgresql": {"roll": 6, "stand": 7, "roll with a key": 8, "score": 9},
}


def queries(client, game, action, body=None, headers=None):
    with CaptureQueriesContext(connection) as captured:
        ok(client.attempt(game, action, body, headers))
    # The test's own transaction turns the move's BEGIN and COMMIT into savepoints.
    return sum("SAVEPOINT" not in query["sql"] for query in captured)


@pytest.mark.parametrize("seats", [2, 1000])
def test_with_few_players_and_with_many(ana, seats):
    game, keyed = ana.online(seats), ana.online(seats)
    assert {
        "roll": queries(ana, game, "roll"),
        "stand": queries(ana, game, "stand"),
        "roll with a key": queries(ana, keyed, "roll", {}, {"Idempotency-Key": "k"}),
        "score": queries(ana, ana.table([20] * seats), "score", {"total": 31}),
    } == QUERIES[connection.vendor]


def test_on_turn_5000(ana):
    game = ana.table([20, 20])
    with changing(UUID(game["id"])) as change:
        for _ in range(4999):
            change.apply(c.Score(30))
    assert ana.read(game)["turn"]["number"] == 5000
    assert queries(ana, game, "score", {"total": 31}) == QUERIES[connection.vendor]["score"]
