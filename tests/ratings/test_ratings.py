from datetime import timedelta
from io import StringIO

import pytest
import time_machine
from django.core.management import call_command
from django.utils import timezone

from games.models import Game, OutboxEntry, Placing
from games.ratings import steps
from games.ratings.models import RatingRow, RatingStep
from games.ratings.rating import Estimate, rate
from tests.support.client import each, ok
from tests.support.matches import (
    catch_up,
    profile,
    rated_game,
    resign,
    seat_of,
    started,
    with_one_choice,
)


def rebuild():
    said = StringIO()
    call_command("rebuild_ratings", stdout=said, verbosity=0)
    return said.getvalue().strip()


def everything():
    fields = ("account", "mean", "deviation", "games")
    return [
        list(RatingRow.objects.order_by("pk").values_list(*fields, "played_at", "qualified")),
        list(RatingStep.objects.order_by("result", "account").values_list(*fields)),
        list(Placing.objects.order_by("pk").values_list("rating_change", "giveaway")),
    ]


def test_a_rated_game_moves_both_ratings_soon_after_its_end(ana, eva):
    game = rated_game(ana, eva)
    before = ana.change("GET", game)
    assert each(ok(before), "rating_change") == [None, None]
    assert profile(ana)["rating"] is None
    catch_up()
    assert profile(ana)["rating"] == {
        "value": 1514,
        "deviation": 74,
        "games": 1,
        "provisional": True,
    }
    assert profile(eva)["rating"]["value"] == 1486
    after = ok(
        ana.send("GET", f"/games/{game['id']}", None, {"If-None-Match": before.headers["ETag"]})
    )
    changes = [each(after, "rating_change")[seat_of(player, game)] for player in (ana, eva)]
    assert (changes, after["version"]) == ([14, -14], ok(before)["version"])


def test_a_table_is_rated_by_places(nobody):
    players = [nobody.guest(f"Player {n}") for n in range(4)]
    rated_game(*players)
    catch_up()
    values = [profile(player)["rating"]["value"] for player in players]
    assert values == [estimate.value for estimate in rate([Estimate()] * 4)]


def test_a_friendly_match_moves_nothing(ana, eva):
    game = resign(eva, started(ana, eva))
    catch_up()
    assert each(ana.read(game), "rating_change") == [None, None]
    assert (profile(ana)["rating"], profile(ana)["wins"]) == (None, 1)


def test_a_result_heard_twice_counts_once(ana, eva):
    game = rated_game(ana, eva)
    catch_up()
    before = everything()
    steps.consume([OutboxEntry(game_id=game["id"], outcome="finished")])
    assert everything() == before


def test_results_heard_out_of_order_give_the_same_ratings(nobody, ana, eva):
    leo = nobody.guest("Leo")
    games = [rated_game(*pair) for pair in ((ana, eva), (eva, leo), (leo, ana), (ana, eva))]
    for game in games:
        steps.consume([OutboxEntry(game_id=game["id"], outcome="finished")])
    in_order = everything()
    RatingStep.objects.all().delete()
    for at in (2, 0, 3, 1):
        steps.consume([OutboxEntry(game_id=games[at]["id"], outcome="finished")])
    assert everything() == in_order


@pytest.mark.parametrize("damage", ["wiped", "wrong"])
def test_a_rebuild_gives_the_same_figures_after_a_purge_and_a_deletion(
    nobody, ana, eva, monkeypatch, damage
):
    leo = nobody.guest("Leo")
    with time_machine.travel(timezone.now() - timedelta(days=3), tick=False):  # all end at once
        for table in ((ana, eva), (leo, ana, eva), (eva, leo), (leo, ana), (ana, eva)):
            rated_game(*table)
            catch_up()
    before, served = everything(), profile(ana)
    assert leo.send("DELETE", "/accounts/me").status_code == 204
    with time_machine.travel(timezone.now() + timedelta(days=3)):
        call_command("purge_games", "--older-than", "1", stdout=StringIO())
    assert not Game.objects.exists()

    Placing.objects.update(rating_change=None)
    for model in (RatingStep, RatingRow):
        model.objects.all().delete() if damage == "wiped" else model.objects.update(mean=0, games=7)
    monkeypatch.setattr(steps, "RESULTS_AT_ONCE", 2)
    assert rebuild() == "Games rated: 5. Duels analysed: 0."
    assert (everything(), profile(ana)) == (before, served)


def test_a_rebuild_ahead_of_the_outbox_counts_nothing_twice(ana, eva):
    player = with_one_choice(ana, eva)
    assert rebuild() == "Games rated: 1. Duels analysed: 1."
    before = everything()
    catch_up()
    assert everything() == before
    assert (profile(player)["rating"]["games"], profile(player)["skill"]["duels"]) == (1, 1)


def test_a_player_who_is_out_and_deletes_their_account_changes_nobodys_rating(nobody):
    def changes(deleting):
        first, second, third = (nobody.guest(name) for name in ("First", "Second", "Third"))
        game = started(first, second, third, rated=True)
        resign(third, game)
        if deleting:
            third.send("DELETE", "/accounts/me")
        resign(second, game)
        catch_up()
        return sorted(each(first.read(game), "rating_change"))

    assert changes(deleting=True) == changes(deleting=False)
