from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from games.ratings import leaderboard
from games.ratings.models import RatingRow
from tests.support.apps import App
from tests.support.client import ok, refused
from tests.support.matches import catch_up, go_public, profile, ranked, rated_game
from tests.support.moderator import Moderator


def names(reader):
    return [line["name"] for line in reader.pages("/leaderboard")]


def test_it_takes_ten_rated_games_and_a_public_profile(nobody, ana, eva):
    go_public(ana)
    for number in range(10):
        assert names(nobody) == []
        rated_game(*((eva, ana) if number % 3 == 1 else (ana, eva)))
        catch_up()
    rating = profile(ana)["rating"]
    assert (rating["games"], rating["provisional"]) == (10, False)
    assert nobody.get("/leaderboard") == {
        "results": [
            {"rank": 1, "account": ana.account["id"], "name": "Ana", "rating": rating, "ref": None}
        ],
        "next": None,
    }
    go_public(eva)
    assert names(nobody) == ["Ana", "Eva"]
    ok(ana.send("PATCH", "/accounts/me", {"public": False}))
    assert [(line["rank"], line["name"]) for line in nobody.pages("/leaderboard")] == [(1, "Eva")]


def test_an_app_has_a_leaderboard_of_its_own_users(nobody, ana):
    app = App.made(nobody.http)
    eva, leo = app.user("eva"), app.user("leo")
    for player, mean in ((ana, 1700), (eva, 1500), (leo, 1600)):
        ranked(player, mean)
    ok(leo.send("PATCH", "/accounts/me", {"public": False}))
    lines = app.pages("/leaderboard?app=true&limit=1")
    assert [(line["rank"], line["ref"]) for line in lines] == [(1, "leo"), (2, "eva")]
    assert [line["ref"] for line in nobody.pages("/leaderboard")] == [None, None]
    refused(app.device(eva).send("GET", "/leaderboard?app=true"), 403, "key_needed")


def test_pages_miss_nobody_among_equal_ratings(nobody):
    means = [1600.25, 1500, 1500, 1500, 1500, 1499.9, 1400]
    for number, mean in enumerate(means):
        ranked(nobody.guest(f"Player {number}"), mean)
    lines = nobody.pages("/leaderboard?limit=2")
    assert lines == nobody.get("/leaderboard")["results"]
    assert [(line["rank"], line["rating"]["value"]) for line in lines] == [
        *enumerate(map(round, means), 1)
    ]


def test_90_days_without_a_game_end_a_place(nobody, ana, eva):
    ranked(ana)
    for days, left in ((89, ["Ana"]), (91, [])):
        with time_machine.travel(timezone.now() + timedelta(days)):
            assert names(nobody) == left
            leaderboard.drop_the_idle.step()
            assert RatingRow.objects.get().qualified == bool(left)


def test_the_deleted_leave_for_good_and_the_banned_for_a_time(nobody, ana, eva):
    app = App.made(nobody.http)
    for player in (ana, eva, app.user("luz")):
        ranked(player)
    assert len(names(nobody)) == 3
    assert ana.send("DELETE", "/accounts/me").status_code == 204
    Moderator().ban(eva, days=7)
    assert app.send("PUT", "/app/users/luz/ban", {}).is_success
    assert names(nobody) == []
    with time_machine.travel(timezone.now() + timedelta(8)):
        assert names(nobody) == ["Eva"]


@pytest.mark.sqlite
@pytest.mark.parametrize("after", [None, (1500.0, 7)])
def test_a_page_is_one_walk_along_an_index(db, django_assert_num_queries, after):
    with django_assert_num_queries(1) as queries:
        leaderboard.lines(after, 20)
    with queries.connection.cursor() as cursor:
        plan = str(cursor.execute(f"EXPLAIN QUERY PLAN {queries[0]['sql']}").fetchall())
    assert "standing_rank" in plan
    assert "TEMP B-TREE" not in plan
