import logging
import time

import pytest

from spyn_api.http import addresses
from spyn_api.server.json_log import JsonFormatter, OnceASecond
from tests.support import wire
from tests.support.client import Client, refused
from tests.support.observing import METRICS, get, log_lines, metric, samples
from tests.support.waiting import eventually
from tools.server import Server


@pytest.fixture(scope="module")
def watched(tmp_path_factory):
    settings = {"SPYN_WORKERS": "2", "SPYN_ALLOWED_HOSTS": "127.0.0.1,localhost", **METRICS}
    with Server(tmp_path_factory.mktemp("watched"), **settings) as running:
        yield running


def test_a_request_is_logged_under_the_id_in_its_answer(watched):
    ana = Client.at(watched.url).guest()
    game = ana.online()
    request_id = ana.attempt(game, "roll").headers["x-request-id"]
    (line,) = eventually(lambda: log_lines(watched, request_id=request_id))
    assert (line["method"], line["status"]) == ("POST", 200)
    assert line["path"] == f"/api/v1/games/{game['id']}/roll"
    assert line["ms"] > 0


def test_a_proxys_request_id_is_kept_if_it_is_plain(watched):
    assert get(watched, "/nothing", **{"X-Request-ID": "a-1"}).headers["x-request-id"] == "a-1"
    for odd in ('"},{', "x" * 101):
        assert len(get(watched, "/healthz", **{"X-Request-ID": odd}).headers["x-request-id"]) == 24


def test_a_tls_proxy_that_is_not_trusted_is_named_once(caplog):
    addresses._warn_of_untrusted_proxy.cache_clear()
    addresses.address_in({"REMOTE_ADDR": "10.0.0.1"})
    assert not caplog.records
    for _ in range(2):
        addresses.address_in({"REMOTE_ADDR": "10.0.0.1", "HTTP_X_FORWARDED_PROTO": "https"})
    assert caplog.text.count("SPYN_TRUSTED_PROXIES") == 1


def test_the_log_holds_no_secret_and_no_query(watched):
    ana = Client.at(watched.url).guest()
    game = ana.play_out(ana.online())
    ana.send("GET", "/games?password=hunter2")
    ana.send("GET", f"/games/{ana.token}")
    last = get(watched, "/hunter2").headers["x-request-id"]
    eventually(lambda: log_lines(watched, request_id=last))
    eventually(lambda: log_lines(watched, path="/api/v1/games/[hidden]"))
    for secret in (ana.token, "hunter2", game["fairness"]["server_seed"], game["code"]):
        assert secret not in watched.log.read_text()


def test_a_fault_is_logged_once_with_its_request_and_without_the_row_it_quotes(tmp_path):
    with Server(tmp_path) as server:
        ana = Client.at(server.url).guest()
        server.query(
            "CREATE TRIGGER broken BEFORE INSERT ON games_game "
            f"BEGIN SELECT RAISE(ABORT, 'bad seed {'ab' * 32}'); END"
        )
        failed = ana.send("POST", "/games", {})
    refused(failed, 500, "server_error")
    (line,) = log_lines(server, level="error", request_id=failed.headers["x-request-id"])
    assert "IntegrityError: bad seed [hidden]" in line["exception"]


def test_what_postgresql_quotes_is_hidden():
    said = "bad\nDETAIL:  Failing row contains (1, pbkdf2$x).\nLINE 1: SET password = 'pbkdf2$x'"
    line = JsonFormatter().format(logging.makeLogRecord({"msg": said, "levelname": "ERROR"}))
    assert "bad" in line
    assert "pbkdf2" not in line


def test_an_outage_is_not_logged_for_every_request(monkeypatch):
    once, passed = OnceASecond(), []
    for now, level in [(10, 30), (10.9, 30), (10.9, 40), (11, 30)]:
        monkeypatch.setattr("time.monotonic", lambda now=now: now)
        passed.append(once.filter(logging.makeLogRecord({"levelno": level})))
    assert passed == [True, False, True, True]


def test_metrics_add_up_over_the_workers(watched):
    labels = {"method": "GET", "route": "/api/v1/games"}
    before = metric(watched, "spyn_requests_total", status="200", **labels)
    timed = metric(watched, "spyn_request_seconds_count", **labels)
    for _ in range(11):
        get(watched, "/api/v1/games")
    for _ in range(2):  # whichever worker is asked
        assert metric(watched, "spyn_requests_total", status="200", **labels) == before + 11
    assert metric(watched, "spyn_request_seconds_count", **labels) == timed + 11


def test_a_long_poll_is_counted_as_waiting_and_its_wait_is_not_latency(watched):
    ana = Client.at(watched.url).guest()
    game, route = ana.online(), "/api/v1/games/<id>/events"
    began = time.monotonic()
    poll = wire.begin(
        watched, f"GET /api/v1/games/{game['id']}/events?after={game['version']}&wait=60"
    )
    eventually(lambda: metric(watched, "spyn_waiting_requests") == 1)
    until_it_waited = time.monotonic() - began
    time.sleep(0.6)
    ana.play_on(game)
    assert wire.answer(poll).headers["x-request-id"]
    assert metric(watched, "spyn_requests_total", route=route, status="200") == 1
    assert 0 < metric(watched, "spyn_request_seconds_sum", route=route) < until_it_waited
    eventually(lambda: metric(watched, "spyn_waiting_requests") == 0)


def test_callers_cannot_make_up_labels(watched):
    for line in ("GET /made-up", "GET /api/v1/games/made-up", "GET /static/made-up", "MKCOL /"):
        wire.answer(wire.begin(watched, line))
    values = {value for sample in samples(watched) for value in sample.labels.values()}
    assert {"none", "other"} <= values
    assert not [value for value in values if "made-up" in value or value == "MKCOL"]


def test_metrics_take_their_own_token(watched):
    refused(get(watched, "/metrics"), 401, "invalid_token")
    ana = Client.at(watched.url).guest()
    refused(get(watched, "/metrics", Authorization=f"Bearer {ana.token}"), 401, "invalid_token")


@pytest.mark.sqlite
def test_metrics_do_not_exist_until_a_token_is_set(server):
    assert get(server, "/metrics", Authorization="Bearer").status_code == 404


@pytest.mark.parametrize("path", ["/healthz", "/healthz/", "/readyz", "/readyz/"])
def test_probes_are_answered_under_any_host_name(watched, path):
    assert get(watched, path, Host="10.1.2.3:8000").json() == {"status": "ok"}
