"""What a move asks of the database doesn't grow with the players or with the log."""

from uuid import UUID

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Player
from games.play.change import changing
from games.rules import commands as c
from games.store import sql
from games.store.load import load_game, load_games
from spyn_api.db.sql import fetch, run
from tests.support.client import ok
from tests.support.costs import rows_read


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


@pytest.mark.postgres
def test_a_large_game_is_loaded_without_reading_the_players_of_others(ana):
    game, other = ana.table([20] * 1000), load_game(UUID(ana.table([20] * 2)["id"]))
    Player.objects.bulk_create(
        Player(series_id=other.series_id, number=number, name="Eva") for number in range(3, 5000)
    )
    run([("ANALYZE games_player, games_seat", ())])
    before = rows_read("games_player")
    assert len(load_game(UUID(game["id"])).players) == 1000
    assert rows_read("games_player") - before == 1000


@pytest.mark.sqlite
def test_a_rematch_is_looked_up_by_index_even_where_no_game_has_one(ana):
    for _ in range(30):
        game = ana.create()
    run([("ANALYZE games_game", ())])
    ((*_, plan),) = fetch(f"EXPLAIN QUERY PLAN {sql._REMATCH}", game["id"])
    assert plan.startswith("SEARCH")


@pytest.mark.postgres
@pytest.mark.django_db(transaction=True)
def test_loading_games_is_not_planned_each_time(ana):
    def plans_made():
        return fetch("SELECT sum(custom_plans) FROM pg_prepared_statements")[0][0]

    ids = [UUID(ana.create()["id"]) for _ in range(3)]
    made = []
    for _ in range(2):
        for count in (1, 2, 3) * 3:
            assert len(load_games(ids[:count])) == count
        made.append(plans_made())
    assert made[0] == made[1]
