import json
from contextlib import contextmanager
from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from tests.support.client import Client, ok, refused
from tests.support.waiting import eventually

# A monitor first asks this once it listens, which may be after its server is ready.
LISTENERS = """SELECT 1 FROM pg_stat_activity WHERE datname = current_database()
    AND application_name = 'spyn-monitor' AND query LIKE '%SyncRep%'"""


def say(client, game, emote="hello", headers=None):
    return client.attempt(game, "emotes", {"emote": emote}, headers)


@contextmanager
def listening(client, game, query="emotes=true"):
    """Gives a function that reads the next frame's name and data."""
    path = f"/api/v1/games/{game['id']}/stream?after={game['version']}&{query}"
    headers = {"Authorization": f"Bearer {client.token}"} if client.token else {}
    with client.http.stream("GET", path, headers=headers) as stream:
        lines = stream.iter_lines()

        def next_frame():
            name = None
            while not (line := next(lines)).startswith("data: "):
                name = line.removeprefix("event: ") if line.startswith("event: ") else name
            return name, json.loads(line.removeprefix("data: "))

        yield next_frame


def test_only_a_seated_player_sends_one_of_the_set_emotes(ana, eva):
    game = ana.create()
    refused(say(eva, game), 403, "not_a_player")
    eva.join(game, watch=True)
    refused(say(eva, game), 403, "not_a_player")
    refused(say(ana, game, "you stink"), 400, "invalid")
    assert say(ana, game).status_code == 204
    assert ana.read(game)["version"] == game["version"]


def test_emotes_stop_ten_minutes_after_the_end(ana):
    game = ana.move(ana.online(), "resign", seat=0)
    assert say(ana, game, "good_game").status_code == 204
    with time_machine.travel(timezone.now() + timedelta(minutes=10, seconds=1)):
        refused(say(ana, game), 409, "game_over")


def test_an_emote_is_streamed_once_to_those_who_ask_and_have_not_blocked_its_sender(server):
    nobody = Client.at(server.url)
    ana, leo = nobody.guest("Ana"), nobody.guest("Leo")
    game = leo.join(ana.create(1))
    ok(ana.send("POST", "/blocks", {"game": game["id"], "player": 2}), 201)
    with (
        listening(nobody, game) as stranger,
        listening(ana, game) as blocker,
        listening(nobody, game, "") as uninterested,
    ):
        for _ in range(2):
            assert say(leo, game, "nice", {"Idempotency-Key": "once"}).status_code == 204
        assert stranger() == ("emote", {"player": 2, "emote": "nice"})
        say(ana, game, "thanks")
        assert stranger() == blocker() == ("emote", {"player": 1, "emote": "thanks"})
        ana.move(game, "start")
        assert uninterested()[0] is None


@pytest.mark.postgres
def test_an_emote_crosses_to_another_server(start_server):
    servers = [start_server(SPYN_WORKERS="1") for _ in range(2)]
    eventually(lambda: len(servers[0].query(LISTENERS)) == 2)  # a missed emote is gone for good
    one, other = (Client.at(server.url) for server in servers)
    game = (ana := one.guest("Ana")).create()
    with listening(other, game) as heard:
        say(ana, game)
        assert heard() == ("emote", {"player": 1, "emote": "hello"})
