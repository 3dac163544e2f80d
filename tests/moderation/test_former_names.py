"""Moderators see who wrote each name that a seat has had."""

import pytest

from games.models import FormerName
from tests.support.client import ok


@pytest.fixture
def game(ana, eva):
    """Ana, the host, has given Eva an insult for a name, and Eva has mended it."""
    game = eva.join(ana.create(1))
    ok(ana.change("PATCH", game, "/players/2", {"name": "<b>Loser"}))
    ok(eva.change("PATCH", game, "/players/2", {"name": "Vera"}))
    return game


def history(page):
    return [(former.name, former.named_by.name) for former in page.context["former_names"]]


def stored():
    return list(FormerName.objects.values_list("name", flat=True))


def test_the_report_and_the_game_show_who_wrote_what(game, eva, moderator):
    report = ok(eva.attempt(game, "reports", {"player": 2, "reason": "Rude"}), 201)
    for page in (
        moderator.open("moderation_report_change", report["id"]),
        moderator.open("games_game_change", game["id"]),
    ):
        assert history(page) == [("<b>Loser", "Ana"), ("Eva", "Eva")]
        assert "&lt;b&gt;Loser" in page.text


def test_they_go_with_their_author(game, ana):
    ana.send("DELETE", "/accounts/me")
    assert stored() == ["Eva"]


def test_they_go_with_the_account_that_went_by_them(game, eva):
    eva.send("DELETE", "/accounts/me")
    assert stored() == []


def test_they_go_with_a_name_that_is_replaced(game, moderator):
    moderator.act("replace_name", game["id"], 2)
    assert stored() == []


def test_one_goes_when_the_same_name_is_replaced_elsewhere(game, ana, moderator):
    moderator.act("replace_name", ana.create(players=[{"name": "<b>loser"}])["id"], 1)
    assert stored() == ["Eva"]
