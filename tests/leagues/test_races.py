"""Each test holds one side's transaction open until the other side waits for it."""

import pytest

from games.leagues import access, leagues, members, models
from spyn_api.accounts import deletion
from spyn_api.accounts.actor import Actor
from spyn_api.accounts.models import Account
from tests.support.client import each, ok, refused
from tests.support.leagues import League
from tests.support.racing import during

pytestmark = [pytest.mark.postgres, pytest.mark.django_db(transaction=True)]


def shutting(client):
    return lambda: deletion.shut(Account.objects.get(pk=client.account["id"]))


def test_a_league_is_not_handed_to_an_account_that_is_being_deleted(ana):
    league = League(ana)
    heir = league.claim(league.ids[0])
    answer = during(shutting(heir), lambda: league.send("PATCH", "", {"organiser": league.ids[0]}))
    refused(answer, 409, "cannot_host")


def test_a_round_is_seated_while_a_member_is_deleted(ana):
    league = League(ana)
    leaver = league.claim(league.ids[0])
    (table,) = ok(during(shutting(leaver), lambda: league.send("POST", "/rounds")), 201)["tables"]
    assert each(ana.read({"id": table["game"]}), "open") == [True] * 3


@pytest.mark.parametrize(
    ("gone", "status", "code"),
    [("league", 404, "league_not_found"), ("member", 403, "not_a_member")],
)
def test_a_free_game_against_a_deletion(ana, gone, status, code):
    league, organiser = League(ana, free_games=True), Actor(ana.account["id"])
    player = league.claim(league.ids[0])

    def delete():
        locked = access.lock(league.id)
        if gone == "league":
            leagues.delete(locked, organiser)
        else:
            members.remove(locked, organiser, models.Member.objects.get(pk=league.ids[0]))

    answer = during(delete, lambda: player.send("POST", "/games", {"league": league.id}))
    refused(answer, status, code)
