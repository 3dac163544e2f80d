import json

from games.models import Game
from tests.support.client import ok, refused


def ids(games):
    return [game["id"] for game in games]


def test_a_list_holds_the_listed_games_and_ones_own_newest_first(ana, eva, nobody):
    hidden, listed, joined, hosted = (
        ana.create(),
        ana.create(listed=True),
        ana.create(),
        eva.create(0),
    )
    eva.join(joined)
    assert ids(nobody.pages("/games")) == ids([listed])
    assert ids(eva.pages("/games?limit=1")) == ids([hosted, joined, listed])
    assert ids(eva.pages("/games?mine=true")) == ids([hosted, joined])
    assert ids(ana.pages("/games?listed=false&limit=1")) == ids([joined, hidden])
    refused(nobody.send("GET", "/games?mine=true"), 401, "not_authenticated")


def test_the_lobby_is_the_listed_games_that_wait(ana, eva):
    waiting, _, _ = ana.create(10, listed=True), ana.online(listed=True), eva.create()
    (shown,) = eva.pages("/games?listed=true&status=waiting")
    assert (shown["id"], shown["code"]) == (waiting["id"], None)
    assert (shown["player_count"], len(shown["players"])) == (10, 8)


def test_my_turn_finds_the_games_that_wait_for_me(ana, eva):
    game = ana.create(1, dice="table")
    eva.join(game)
    ana.move(game, "start", lives=[20, 20])
    for mover, other in ((ana, eva), (eva, ana)):
        assert ids(mover.pages("/games?my_turn=true")) == ids([game])
        assert other.pages("/games?my_turn=true") == []
        mover.move(game, "score", total=30)


def test_events_and_turns_come_in_pages_with_no_gap(ana, nobody):
    game = ana.table([20, 20])
    for _ in range(5):
        game = ana.move(game, "score", total=30)
    events = nobody.pages(f"/games/{game['id']}/events?after=2&limit=3")
    assert [event["seq"] for event in events] == list(range(3, game["version"] + 1))
    turns = nobody.pages(f"/games/{game['id']}/turns?limit=2")
    assert [turn["number"] for turn in turns] == [1, 2, 3, 4, 5]
    page = ana.get(f"/games/{game['id']}/events?after=999&game=true")
    assert page == {"results": [], "next": None, "game": nobody.read(game)}


def test_the_etag_changes_whenever_the_answer_would(ana, nobody):
    game = ana.move(ana.online(), "resign", seat=0)
    again = ana.move(game, "rematch")
    path = f"/games/{game['id']}"

    def answers_304_to(client, etag):
        return client.send("GET", path, headers={"If-None-Match": etag}).status_code == 304

    first = ana.send("GET", path)
    assert "Authorization" in first.headers["Vary"]
    assert answers_304_to(ana, first.headers["ETag"])
    assert answers_304_to(ana, f'"other", W/{first.headers["ETag"]}')
    assert not answers_304_to(nobody, first.headers["ETag"])
    ok(ana.change("PATCH", again, "/players/1", {"name": "Bea"}))
    assert not answers_304_to(ana, first.headers["ETag"])
    renamed = ana.send("GET", path).headers["ETag"]
    ana.move(again, "cancel")
    assert not answers_304_to(ana, renamed)


def test_a_game_stored_before_an_option_existed_shows_and_changes_it(ana):
    game = ana.create()
    stored = json.loads(Game.objects.get().snapshot)
    del stored[1]["options"]["advice"], stored[1]["options"]["rules"]["overflow_carry"]
    Game.objects.update(snapshot=json.dumps(stored))
    assert ana.read(game) == game
    assert ok(ana.change("PATCH", game, "", {"advice": False}))["game"]["advice"] is False
