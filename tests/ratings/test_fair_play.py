from datetime import timedelta
from io import StringIO

import pytest
import time_machine
from django.core.management import call_command
from django.utils import timezone

from games.models import Placing
from games.moderation.models import Action
from games.ratings import fair_play
from games.ratings.models import HardDecisions
from tests.support.matches import catch_up, go_public, profile, ranked, rated_game, with_one_choice
from tests.support.moderator import Moderator


@pytest.fixture
def moderator(db):
    return Moderator()


def listed(moderator, name):
    return moderator.open("fair_play").context[name]


@pytest.mark.parametrize(
    ("met", "missed", "shown"), [(200, 1, True), (200, 2, False), (199, 0, False)]
)
def test_near_perfect_play_over_many_hard_decisions(moderator, ana, eva, met, missed, shown):
    player = with_one_choice(ana, eva).account
    catch_up()
    HardDecisions.objects.filter(account=player["id"]).update(met=met, missed=missed)
    found = [(row.account.name, row.met, row.missed) for row in listed(moderator, "near_perfect")]
    assert found == [(player["name"], met, missed)] * shown
    with time_machine.travel(timezone.now() + timedelta(91)):
        assert fair_play.near_perfect() == []


def test_pairs_with_given_up_or_one_sided_duels(moderator, nobody, ana, eva):
    def pairs():
        return [
            (pair.one.name, pair.other.name, pair.won_by_one, pair.won_by_other, pair.given_up)
            for pair in listed(moderator, "pairs")
        ]

    rated_game(ana, eva, nobody.guest("Leo"))
    first = rated_game(ana, eva)
    for _ in range(7):
        assert pairs() == []
        rated_game(eva, ana)
    assert pairs() == [("Ana", "Eva", 1, 7, 8)]
    Placing.objects.update(resigned=False)  # as if they had been played out
    assert pairs() == []
    for player, place in ((eva, 1), (ana, 2)):
        Placing.objects.filter(result=first["id"], account=player.account["id"]).update(place=place)
    assert pairs() == [("Ana", "Eva", 0, 8, 0)]


def test_a_moderator_takes_an_account_off_the_leaderboard_and_puts_it_back(moderator, ana, eva):
    account = ana.account["id"]
    ranked(ana)
    assert "/unrank/" in moderator.open("accounts_account_change", account).text
    moderator.act("unrank", account)
    moderator.attempt("unrank", account, reason="Again")
    go_public(ana)
    assert ana.get("/leaderboard")["results"] == []
    assert profile(ana)["rating"]["value"] == 1500
    assert [standing.pk for standing in listed(moderator, "barred")] == [account]
    assert "/rerank/" in moderator.open("accounts_account_change", account).text

    moderator.act("rerank", account)
    assert len(ana.get("/leaderboard")["results"]) == 1
    entries = Action.objects.order_by("pk").values_list("kind", "account", "moderator_name")
    assert list(entries) == [("unrank", account, "marta"), ("rerank", account, "marta")]


def test_neither_a_game_nor_a_rebuild_puts_an_account_back(moderator, ana, eva):
    moderator.act("unrank", ana.account["id"])
    rated_game(ana, eva)
    catch_up()
    call_command("rebuild_ratings", stdout=StringIO(), verbosity=0)
    assert [standing.games for standing in listed(moderator, "barred")] == [1]


def test_staff_outside_the_moderators_group_may_do_none_of_it(moderator, ana):
    moderator.account.groups.clear()
    assert moderator.http.get("/admin/fair-play/").status_code == 403
    assert moderator.attempt("unrank", ana.account["id"]).status_code == 403
