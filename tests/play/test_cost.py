"""What a move asks of the database doesn't grow with the players or with the log."""

from uuid import UUID

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Player
from games.play.change import changing
from games.rules import commands as c
from games.store.load import load_game
from spyn_api.db.sql import fetch, run
from tests.support.client import ok


def statements(client, game, action, body=None):
    with CaptureQueriesContext(connection) as captured:
        ok(client.attempt(game, action, body))
    return len(captured)


@pytest.mark.sqlite
def test_the_statements_are_as_many_with_1000_players_and_on_turn_5000(ana):
    small, large, long = ana.table([20] * 2), ana.table([20] * 1000), ana.table([20] * 2)
    with changing(UUID(long["id"])) as change:
        for _ in range(4999):
            change.apply(c.Score(30))
    assert ana.read(long)["turn"]["number"] == 5000
    counts = [statements(ana, game, "score", {"total": 31}) for game in (small, large, long)]
    assert counts == [12] * 3


def players_read():
    """By this connection, as PostgreSQL counts them."""
    counts = "SELECT seq_tup_read + idx_tup_fetch FROM pg_stat_xact_user_tables WHERE relname = %s"
    return fetch(counts, "games_player")[0][0]


@pytest.mark.postgres
def test_a_large_game_is_loaded_without_reading_the_players_of_others(ana):
    game, other = ana.table([20] * 1000), load_game(UUID(ana.table([20] * 2)["id"]))
    Player.objects.bulk_create(
        Player(series_id=other.series_id, number=number, name="Eva") for number in range(3, 5000)
    )
    run([("ANALYZE games_player, games_seat", ())])
    before = players_read()
    assert len(load_game(UUID(game["id"])).players) == 1000
    assert players_read() - before == 1000
