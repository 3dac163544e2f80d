"""Simultaneous requests against a real server."""

from collections import Counter
from functools import partial

import pytest

from tests.support.client import Client, each, types
from tests.support.racing import at_once


@pytest.fixture
def ana(server):
    yield Client.at(server.url).guest()
    assert "locked" not in server.log.read_text()


def statuses(responses):
    return Counter(response.status_code for response in responses)


def test_of_twenty_rolls_one_counts(ana):
    game = ana.online()
    assert statuses(at_once(*[partial(ana.attempt, game, "roll")] * 20)) == {200: 1, 409: 19}
    assert types(ana.log(game)).count("rolled") == 1


def test_twenty_rolls_with_one_key_get_one_answer(ana):
    game = ana.online()
    responses = at_once(*[partial(ana.attempt, game, "roll", {}, {"Idempotency-Key": "k"})] * 20)
    assert statuses(responses) == {200: 20}
    assert len({response.content for response in responses}) == 1
    assert types(ana.log(game)).count("rolled") == 1


def test_twenty_people_race_for_five_seats(ana):
    game = ana.create(1, max_players=6)
    joins = [
        partial(ana.guest().send, "POST", "/games/join", {"code": game["code"]}) for _ in range(20)
    ]
    assert statuses(at_once(*joins)) == {200: 5, 409: 15}
    assert each(ana.read(game), "id") == each(ana.read(game), "holder") == [1, 2, 3, 4, 5, 6]


def test_rematches_racing_an_undo_never_leave_both(ana):
    for _ in range(5):
        game = ana.move(ana.table([6, 6]), "score", total=36)
        undo, *rematches = at_once(
            *[partial(ana.attempt, game, a) for a in ["undo"] + ["rematch"] * 3]
        )
        if undo.status_code == 200:
            assert statuses(rematches) == {409: 3}
        else:
            assert {r.json()["game"]["id"] for r in rematches} == {ana.read(game)["rematch"]}


@pytest.mark.postgres
def test_races_across_two_servers_have_one_winner(start_server):
    one, other = (Client.at(start_server(SPYN_WORKERS="1").url) for _ in range(2))
    ana, eva, leo = one.guest("Ana"), other.guest("Eva"), one.guest("Leo")
    ana_elsewhere = Client(other.http, ana.token)
    for _ in range(5):
        game = ana.online(players=[{"name": "Ana"}, {"name": "Pepe", "open": True}])
        body = {"code": game["code"], "player": 2}
        takers = at_once(*(partial(who.send, "POST", "/games/join", body) for who in (eva, leo)))
        assert statuses(takers) == {200: 1, 409: 1}

        game = ana.move(ana.table([20, 20]), "score", total=30)
        body = {"total": 33, "expected_version": game["version"]}
        mend = partial(ana_elsewhere.change, "PATCH", game, "/turns/1", body)
        assert statuses(at_once(mend, partial(ana.attempt, game, "score", body))) == {
            200: 1,
            409: 1,
        }
        assert sorted(each(ana.read(game), "life")) == [17, 20]

        game = ana.create(1, ready_check=True)
        eva.join(game)
        _, left = at_once(partial(ana.attempt, game, "ready"), partial(eva.attempt, game, "leave"))
        after = ana.read(game)
        outcome = left.status_code, after["status"], after["player_count"]
        assert outcome in [(200, "waiting", 1), (409, "playing", 2)]
