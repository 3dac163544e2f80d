from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from games.friends import friendships, views
from games.jobs.catch_up import catch_up
from spyn_api.accounts.actor import Actor
from spyn_api.db.transaction import write_transaction
from tests.support.client import ok, refused
from tests.support.friends import ask, befriend, block, meet, told
from tests.support.racing import elsewhere, someone_waits
from tests.support.waiting import eventually


@pytest.fixture
def ids(ana, eva):
    return befriend(ana, eva)


@pytest.fixture
def game(ana):
    return ana.create(2)


@pytest.fixture
def invitation(ana, game, ids):
    return ok(invite(ana, game, ids[0]), 201)


def invite(host, game, friend):
    return host.attempt(game, "invitations", {"friend": friend})


def join(client, game):
    return client.send("POST", "/games/join", {"game": game["id"]})


def test_an_invitation_opens_the_game_to_that_friend_once(nobody, ana, eva, game, ids, invitation):
    assert ok(invite(ana, game, ids[0]), 201) == invitation
    assert ana.pages("/invitations") == [invitation]
    assert eva.pages("/invitations") == [invitation | {"friend": ids[1], "incoming": True}]
    assert [(one["game"], one["friend"]) for one in told(eva, "invited")] == [(game["id"], ids[1])]
    refused(join(nobody.guest(), game), 403, "not_listed")
    ok(join(eva, game))
    assert eva.pages("/invitations") == []
    refused(invite(ana, game, ids[0]), 409, "cannot_invite")
    ok(ana.change("DELETE", game, "/players/3"))
    refused(join(eva, game), 403, "not_listed")


def test_an_invited_game_waits_seven_days(ana, game, invitation):
    for days, status in ((6.9, "waiting"), (7.1, "cancelled")):
        with time_machine.travel(timezone.now() + timedelta(days=days)):
            ana.change("PATCH", game, body={"title": f"Day {days}"})
            catch_up()
            assert ana.read(game)["status"] == status
    assert ana.pages("/invitations") == []


def test_a_declined_invitation_is_told_and_a_withdrawn_one_is_not(ana, eva, game, ids, invitation):
    for dropper in (ana, eva):
        path = f"/invitations/{ok(invite(ana, game, ids[0]), 201)['id']}"
        assert dropper.send("DELETE", path).status_code == 204
        refused(dropper.send("DELETE", path), 404, "invitation_not_found")
        refused(join(eva, game), 403, "not_listed")
    assert [one["friend"] for one in told(ana, "invitation_declined")] == [ids[0]]
    assert told(eva, "invitation_declined") == []


@pytest.mark.parametrize("cause", ["start", "new host", "unfriending", "block"])
def test_an_invitation_closes(nobody, ana, eva, game, ids, invitation, cause):
    if cause == "start":
        ana.move(game, "start")
    elif cause == "new host":
        ana.move(nobody.guest().join(game), "host", player=3)
    elif cause == "unfriending":
        eva.send("DELETE", f"/friends/{ids[1]}")
    else:
        block(eva, meet(ana, eva), 1)
        assert told(eva, "invited") == []
    assert eva.pages("/invitations") == []
    refused(join(eva, game), 403, "not_listed")


def test_only_a_host_invites_and_only_a_friend(nobody, ana, eva, game, ids):
    other = meet(leo := nobody.guest("Leo"), ana)
    refused(invite(ana, other, ids[0]), 403, "host_only")
    refused(invite(ana, game, ids[1]), 404, "friend_not_found")
    refused(invite(leo, leo.create(1), ok(ask(leo, other), 201)["id"]), 409, "not_friends")
    refused(invite(ana, ana.move(game, "start"), ids[0]), 409, "wrong_phase")


def test_invitations_come_in_pages(ana, eva, ids, monkeypatch):
    monkeypatch.setattr(views, "INVITATIONS_PER_PAGE", 2)
    sent = [ok(invite(ana, ana.create(1), ids[0]), 201) for _ in range(3)]
    assert ana.pages("/invitations") == sent[::-1]


@pytest.mark.postgres
@pytest.mark.django_db(transaction=True)
def test_joining_waits_for_the_end_of_the_friendship_with_no_deadlock(
    ana, eva, game, ids, invitation
):
    host = Actor(ana.account["id"])
    with ThreadPoolExecutor(1) as pool, write_transaction():
        friendships.lock(host, ids[0])
        answer = pool.submit(elsewhere, lambda: join(eva, game))
        eventually(someone_waits)
        friendships.end(host, ids[0])
    ok(answer.result())
