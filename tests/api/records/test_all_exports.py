import json

import httpx
import pytest
import time_machine
from django.utils import timezone

from games.api.records import all_exports
from tests.support.apps import App
from tests.support.client import Client, refused


def lines(caller, query=""):
    response = caller.send("GET", f"/games/export{query}")
    assert response.headers["Content-Type"] == "application/x-ndjson"
    return [json.loads(line) for line in response.content.splitlines()]


def ids(games):
    return [game["id"] for game in games]


def test_the_callers_ended_games_come_in_the_order_that_they_ended(ana, eva):
    first, second = ana.online(ref="one", title="A “title”"), eva.join(ana.create(1))
    ana.online(), eva.move(eva.create(), "cancel")
    ana.move(second, "cancel"), ana.play_out(first)
    found = lines(ana)
    assert [(line["id"], line["ref"]) for line in found] == [
        (second["id"], None),
        (first["id"], "one"),
    ]
    assert found[1]["export"] == ana.get(f"/games/{first['id']}/export")
    assert lines(ana, f"?after={found[0]['cursor']}") == found[1:]
    assert lines(ana, f"?after={found[1]['cursor']}") == []
    refused(ana.send("GET", "/games/export?after=7"), 400, "invalid")


def test_games_that_ended_at_one_moment_are_neither_skipped_nor_repeated(ana, monkeypatch):
    monkeypatch.setattr(all_exports, "GAMES_AT_ONCE", 2)
    with time_machine.travel(timezone.now(), tick=False):
        games = [ana.move(ana.create(), "cancel") for _ in range(5)]
    assert ids(lines(ana)) == sorted(ids(games))


def test_a_reopened_game_comes_again_when_it_ends_again(ana):
    game = ana.move(ana.table([6, 6]), "score", total=36)
    (line,) = lines(ana)
    ana.move(game, "undo")
    assert lines(ana) == []
    ana.move(game, "score", total=24)
    assert ids(lines(ana, f"?after={line['cursor']}")) == [game["id"]]


def test_an_app_gets_each_game_of_its_users_once(nobody):
    app = App.made(nobody.http)
    eva, leo = app.user("eva"), app.user("leo")
    eva.move(leo.join(eva.create(1, ref="room")), "cancel")
    assert [[line["ref"] for line in lines(who)] for who in (app, leo)] == [["room"], [None]]


def test_a_server_streams_games_of_any_size_and_hangs_up_when_it_cannot_go_on(start_server):
    server = start_server()
    ana = Client.at(server.url).guest()
    games = [ana.move(ana.create(seats), "cancel") for seats in (1000, 2, 1000)]
    found = lines(ana)
    assert ids(found) == ids(games)
    assert found[2]["export"] == ana.get(f"/games/{games[2]['id']}/export")

    with ana.http.stream(
        "GET", "/api/v1/games/export", headers={"Authorization": f"Bearer {ana.token}"}
    ) as response:
        server.process.terminate()
        with pytest.raises(httpx.TransportError):
            response.read()
