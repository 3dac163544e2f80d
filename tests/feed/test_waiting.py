"""Long polls and streams of a feed, on a real server."""

import json
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest

from tests.support.client import Client, types


@pytest.fixture
def ana(server):
    return Client.at(server.url).guest()


def stream(client, query="", **headers):
    headers["Authorization"] = f"Bearer {client.token}"
    return client.http.stream("GET", f"/api/v1/feed/stream?{query}", headers=headers)


def fields(lines, name):
    return (line.partition(": ")[2] for line in lines if line.startswith(f"{name}: "))


def test_a_poll_waits_for_the_next_entry(ana):
    game = ana.online()
    quiet = ana.get("/feed?after=now&wait=1")
    assert quiet["results"] == []
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(ana.get, f"/feed?after={quiet['cursor']}&wait=50")
        with pytest.raises(TimeoutError):
            waiting.result(0.3)
        ana.move(game, "cancel")
        assert types(entry["event"] for entry in waiting.result()["results"]) == ["cancelled"]


def test_a_stream_sends_the_feed_and_resumes_from_its_last_id(ana):
    with stream(ana, "after=now") as answer:
        start = next(fields(lines := answer.iter_lines(), "id"))
        ana.move(ana.online(), "cancel")
        streamed = [json.loads(data) for data in islice(fields(lines, "data"), 5)]
    assert streamed == ana.pages(f"/feed?after={start}")
    with stream(ana, "after=now", **{"Last-Event-ID": streamed[2]["cursor"]}) as answer:
        ids = list(islice(fields(answer.iter_lines(), "id"), 2))
    assert ids == [entry["cursor"] for entry in streamed[3:]]


def test_a_stream_tells_a_revoked_token_nothing_more(ana):
    link = {"link": ana.send("POST", "/tokens/links").json()["link"]}
    phone = Client(ana.http, ana.send("POST", "/tokens", link).json()["token"])
    with stream(phone, "after=now") as answer:
        ana.send("DELETE", f"/tokens/{ana.pages('/tokens')[0]['id']}")
        ana.online()
        assert list(fields(answer.iter_lines(), "data")) == []
