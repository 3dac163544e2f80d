from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from games.friends import friendships
from games.friends.models import Friend
from games.jobs.catch_up import catch_up
from spyn_api.accounts import bans
from spyn_api.accounts.models import FOR_GOOD
from tests.support.client import ok, refused
from tests.support.friends import ask, befriend, block, friends_of, meet, told

UNKNOWN = {"account": None, "online": None, "record": None}


def later(**time):
    return time_machine.travel(timezone.now() + timedelta(**time))


def remove(client, friend_id):
    assert client.send("DELETE", f"/friends/{friend_id}").status_code == 204


def statuses(client):
    return [friend["status"] for friend in friends_of(client)]


def test_until_both_agree_a_request_shows_only_the_seats_name(ana, eva):
    game = meet(ana, eva, "Masked")
    sent = ok(ask(ana, game), 201)
    assert sent == {"id": sent["id"], "name": "Masked", "status": "outgoing"} | UNKNOWN
    (got,), (note,) = friends_of(eva), told(eva, "friend_request")
    assert got == {"id": note["friend"], "name": "Player 1", "status": "incoming"} | UNKNOWN
    profile = f"/accounts/{eva.account['id']}"
    refused(ana.send("GET", profile), 404, "account_not_found")
    refused(ana.send("PUT", f"/friends/{sent['id']}"), 409, "not_friends")

    assert ok(eva.send("PUT", f"/friends/{got['id']}"))["name"] == "Ana"
    known = {"account": eva.account["id"], "record": {"games": 0, "wins": 0, "losses": 0}}
    assert friends_of(ana) == [sent | known | {"name": "Eva", "status": "friend", "online": True}]
    ok(eva.send("PUT", f"/friends/{got['id']}"))
    assert [one["friend"] for one in told(ana, "friend_accepted")] == [sent["id"]]
    assert ana.get(profile)["name"] == "Eva"
    remove(eva, got["id"])
    assert friends_of(ana) == []
    refused(ana.send("GET", profile), 404, "account_not_found")


def test_each_seat_has_a_request_of_its_own_until_one_is_accepted(ana, eva):
    first, second = meet(ana, eva, "One"), meet(ana, eva, "Other")
    ids = [ok(ask(ana, game), 201)["id"] for game in (first, second, first)]
    assert ids[0] == ids[2] != ids[1]
    assert ok(ask(eva, second, 1), 201)["status"] == "friend"
    assert statuses(ana) == statuses(eva) == ["friend"]


def test_only_someone_who_has_sat_in_the_game_can_ask(nobody, ana, eva):
    game, leo = meet(ana, eva), nobody.guest("Leo")
    leo.join(game, watch=True)
    refused(ask(leo, game), 403, "not_a_player")
    ok(ana.attempt(game, "players", {"bot": "easy"}))
    for own_or_bot in (1, 3):
        refused(ask(ana, game, own_or_bot), 409, "cannot_befriend")
    refused(ask(ana, game, 9), 404, "player_not_found")
    eva.move(game, "leave")
    ok(ask(eva, game, 1), 201)


def test_a_declined_request_does_not_come_again_for_a_week(ana, eva):
    game = meet(ana, eva)
    ask(ana, game)
    remove(eva, friends_of(eva)[0]["id"])
    assert friends_of(ana) == []
    with later(days=6):
        refused(ask(ana, game), 409, "request_declined")
        # A refusal at another of her seats would tell that it is hers.
        assert ok(ask(ana, meet(ana, eva, "Masked")), 201)["status"] == "outgoing"
        assert (friends_of(eva), len(told(eva, "friend_request"))) == ([], 1)
    with later(days=7, minutes=1):
        ok(ask(ana, game), 201)
        assert statuses(eva) == ["incoming"]


def test_withdrawing_and_asking_again_rings_only_once(ana, eva):
    game = meet(ana, eva)
    remove(ana, ok(ask(ana, game), 201)["id"])
    assert friends_of(eva) == []
    ok(ask(ana, game), 201)
    assert (statuses(eva), len(told(eva, "friend_request"))) == (["incoming"], 1)


@pytest.mark.parametrize("asks_first", [True, False])
def test_a_blocked_accounts_request_stays_outgoing_and_reaches_nobody(ana, eva, asks_first):
    game = meet(ana, eva)
    if asks_first:
        ask(ana, game)
        catch_up()
    block(eva, game, 1)
    sent = ok(ask(ana, game), 201)
    assert (friends_of(ana), sent["status"]) == ([sent], "outgoing")
    assert (friends_of(eva), told(eva)) == ([], [])
    refused(ask(eva, game, 1), 409, "cannot_befriend")


def test_a_block_or_a_deletion_ends_a_friendship(nobody, ana, eva):
    befriend(ana, eva)
    befriend(ana, leo := nobody.guest("Leo"))
    block(ana, meet(ana, eva), 2)
    leo.send("DELETE", "/accounts/me")
    assert not Friend.objects.exists()


def test_a_banned_accounts_requests_are_withdrawn(ana, eva):
    ask(ana, meet(ana, eva))
    bans.ban(ana.account["id"], FOR_GOOD)
    assert friends_of(eva) == []


def test_an_unanswered_request_lapses_and_a_friendship_does_not(nobody, ana, eva):
    befriend(ana, eva)
    ask(ana, meet(ana, nobody.guest("Leo")))
    for days, left in ((29, ["outgoing", "friend"]), (31, ["friend"])):
        with later(days=days):
            catch_up()
            assert statuses(ana) == left


def test_friends_and_waiting_requests_are_few(nobody, ana, eva, monkeypatch):
    monkeypatch.setattr(friendships, "MAX_FRIENDS", 1)
    monkeypatch.setattr(friendships, "MAX_INCOMING", 1)
    befriend(ana, eva)
    for other in (nobody.guest("Leo"), nobody.guest("Zoe")):
        ok(ask(other, meet(other, ana)), 201)
    assert statuses(ana) == ["incoming", "friend"]
    refused(ana.send("PUT", f"/friends/{friends_of(ana)[0]['id']}"), 409, "too_many_friends")
    refused(ask(ana, meet(ana, nobody.guest())), 409, "too_many_friends")


def test_the_record_counts_games_from_before_and_after(nobody, ana, eva):
    ana.move(ana.move(meet(ana, eva), "start"), "resign", seat=0)
    befriend(ana, eva)
    for _ in range(2):
        game = ana.move((leo := nobody.guest("Leo")).join(meet(ana, eva)), "start")
        eva.move(game, "resign", seat=1)
        ana.move(game, "resign", seat=0)
    leo.move(leo.move(meet(leo, ana), "start"), "resign", seat=0)
    catch_up()
    assert friends_of(ana)[0]["record"] == {"games": 3, "wins": 2, "losses": 1}
    assert friends_of(eva)[0]["record"] == {"games": 3, "wins": 1, "losses": 2}


def test_the_list_takes_the_same_queries_for_any_number(nobody, ana, django_assert_num_queries):
    for _ in range(3):
        befriend(ana, nobody.guest())
    with django_assert_num_queries(2):  # the token, and the list
        ana.get("/friends")
