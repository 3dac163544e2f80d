"""Nothing from a blocked account is pushed at whoever blocked it."""

import pytest

from games.jobs import outbox
from tests.support import matches
from tests.support.client import each, ok


def block(blocker, game, name):
    (player,) = (one["id"] for one in blocker.read(game)["players"] if one["name"] == name)
    return ok(blocker.send("POST", "/blocks", {"game": game["id"], "player": player}), 201)


@pytest.fixture
def pest(nobody):
    return nobody.guest("Pest")


def test_a_blocker_is_left_out_of_each_rematch_that_the_blocked_account_hosts(ana, pest):
    game = matches.resign(pest, matches.started(ana, pest))
    block(ana, game, "Pest")
    outbox.dispatch()
    feed = ana.pages("/feed")
    for _ in range(2):
        rematch = pest.move(game, "rematch")
        assert each(rematch, "name") == ["Pest"]
        assert ana.pages("/games?mine=true&status=waiting") == []
        pest.move(rematch, "cancel")
    outbox.dispatch()
    assert ana.pages("/feed") == feed


def test_a_watcher_who_has_blocked_the_host_is_not_carried_along(ana, eva, pest):
    game = pest.create(players=[{"name": "Pest"}, {"name": "Leo"}])
    for watcher in ana, eva:
        watcher.join(game, watch=True)
    block(ana, game, "Pest")
    rematch = pest.move(pest.move(pest.move(game, "start"), "resign", seat=0), "rematch")
    assert (ana.read(rematch)["code"], eva.read(rematch)["code"]) == (None, rematch["code"])


def test_a_blocker_sees_no_title_by_the_blocked_account(ana, eva, pest):
    game = ana.join(pest.create(players=[{"name": "Pest"}], title="Ana stinks"))
    made = block(ana, game, "Pest")
    listed = pest.create(listed=True, title="Ana is a cheat")
    assert ana.move(game, "ready")["title"] is None
    assert [found["title"] for found in ana.pages("/games")] == [None, None]
    assert [who.read(listed)["title"] for who in (pest, eva)] == ["Ana is a cheat"] * 2
    ana.send("DELETE", f"/blocks/{made['id']}")
    assert ana.read(game)["title"] == "Ana stinks"


def test_open_games_leave_out_those_that_a_blocked_account_hosts(ana, eva, pest):
    block(ana, ana.join(pest.create(players=[{"name": "Pest"}])), "Pest")
    theirs, another = pest.create(listed=True), eva.create(listed=True)

    def lobby(client):
        return [game["id"] for game in client.pages("/games?open=true")]

    assert lobby(ana) == [another["id"]]
    assert lobby(eva) == lobby(pest) == [another["id"], theirs["id"]]


def test_a_blocked_account_is_marked_under_any_name_for_a_blocker_who_sits(ana, eva, pest):
    block(ana, ana.join(pest.create(players=[{"name": "Pest"}])), "Pest")
    game = pest.join(eva.create(1), name="Alias")
    assert each(ana.join(game, watch=True), "blocked") == [False, False]
    assert each(ana.join(game), "blocked") == [False, True, False]
    eva.move(game, "start")
    assert each(ana.pages("/games?mine=true")[0], "blocked") == [False, True, False]
    assert each(ana.move(game, "resign", seat=2), "blocked") == [False, True, False]
    assert each(pest.read(game), "blocked") == each(eva.read(game), "blocked") == [False] * 3
