from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from games.friends import presence
from games.live.hub import hub
from spyn_api.accounts.models import Account
from tests.support.client import Client, refused
from tests.support.friends import befriend, block, friends_of, meet
from tests.support.waiting import eventually


def online(client, game):
    return client.get(f"/games/{game['id']}/presence")["players"]


def test_an_account_is_online_for_60_to_140_seconds_after_its_last_request(ana, eva):
    with time_machine.travel(timezone.now(), tick=False) as clock:
        befriend(ana, eva)
        game = meet(ana, eva)
        clock.shift(79)
        eva.read(game)  # too soon to be written
        clock.shift(59)
        assert (friends_of(ana)[0]["online"], online(ana, game)) == (True, [1, 2])
        clock.shift(2)
        assert (friends_of(ana)[0]["online"], online(ana, game)) == (False, [1])


def test_presence_is_for_the_seated_until_ten_minutes_after_the_end(nobody, ana, eva):
    game, path = (game := meet(ana, eva)), f"/games/{game['id']}/presence"
    (leo := nobody.guest()).join(game, watch=True)
    refused(leo.send("GET", path), 403, "not_a_player")
    block(eva, game, 1)
    ana.move(game, "cancel")
    assert (online(ana, game), online(eva, game)) == ([1], [1, 2])
    with time_machine.travel(timezone.now() + timedelta(minutes=11)):
        refused(ana.send("GET", path), 409, "game_over")


def test_a_stream_that_outlives_its_account_records_no_use(ana, eva, monkeypatch):
    monkeypatch.setattr(hub, "accounts", lambda: {ana.account["id"], eva.account["id"]})
    eva.send("DELETE", "/accounts/me")
    Account.objects.update(seen_at=None)
    presence.record_waiting()
    assert [one.pk for one in Account.objects.exclude(seen_at=None)] == [ana.account["id"]]


@pytest.mark.sqlite
def test_a_held_stream_keeps_its_account_online(server):
    ana = Client.at(server.url).guest("Ana")
    game = meet(ana, eva := ana.guest("Eva"))
    headers = {"Authorization": f"Bearer {eva.token}"}
    with eva.http.stream("GET", f"/api/v1/games/{game['id']}/stream", headers=headers):
        server.query(f"UPDATE accounts_account SET seen_at = NULL WHERE id = {eva.account['id']}")
        eventually(lambda: online(ana, game) == [1, 2])
