"""What one caller can take of a real server, with its limits on."""

import select

import pytest

from tests.support import wire
from tests.support.client import Client, ok, refused
from tests.support.observing import METRICS, get, metric
from tests.support.waiting import eventually
from tools.server import Server

pytestmark = pytest.mark.sqlite

MB = 1024 * 1024


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    """It holds 3 MB of bodies, and gives an account one second of heavy work."""
    limits = {
        "SPYN_THROTTLE": "on",
        "SPYN_THREADS": "1",
        "SPYN_MAX_CONNECTIONS": "60",
        "SPYN_MAX_EVENTS": "1000",
        "SPYN_MAX_PLAYERS": "10",
        "SPYN_MAX_LOG_BYTES": str(MB),
        "SPYN_RATE_HEAVY_SECONDS": "1/1h",
        "SPYN_RATE_IMPORTS": "1/1h",
    }
    with Server(tmp_path_factory.mktemp("guarded"), **limits, **METRICS) as running:
        yield running


@pytest.fixture
def guest(guarded):
    nobody = Client.at(guarded.url)
    yield nobody.guest
    nobody.http.close()


def answered(wires):
    return select.select(wires, [], [], 0)[0]


def test_an_address_gets_half_the_connections(guarded):
    held = [wire.begin(guarded, "GET /readyz", "127.0.0.2") for _ in range(70)]
    statuses = [wire.answer(each).status_code for each in held]
    assert 25 <= statuses.count(200) <= 30
    assert {*statuses} == {200, 503}
    ok(get(guarded, "/readyz"))
    for each in held:
        each.close()


def test_stalled_uploads_leave_room_for_those_of_other_addresses(guarded, guest):
    line = "POST /api/v1/games"
    uploads = [wire.begin(guarded, line, "127.0.0.3", Content_Length=MB // 4) for _ in range(20)]
    for upload in uploads:
        upload.sendall(b" " * (MB // 4 - 1))
    eventually(lambda: len(answered(uploads)) >= 12)
    refused(wire.answer(answered(uploads)[0]), 503, "overloaded")
    ok(guest().send("POST", "/games", b"{}".ljust(MB)), 201)
    for upload in uploads:
        upload.close()
    eventually(lambda: metric(guarded, "spyn_buffered_bytes") == 0)


def test_moves_and_probes_do_not_wait_for_passwords(guarded, guest):
    ana = guest()
    game, logins = ana.online(), []
    for number in range(5):
        body = b'{"username": "nobody%d", "password": "a guess"}' % number
        logins.append(wire.begin(guarded, "POST /api/v1/tokens", Content_Length=len(body)))
        logins[-1].sendall(body)
    ana.move(game, "roll")
    ok(get(guarded, "/readyz"))
    assert len(answered(logins)) < 4, "the one quick thread was free while they were hashed"
    for login in logins:
        refused(wire.answer(login), 401, "invalid_credentials")
        login.close()


def test_heavy_work_is_counted_once_and_charged_by_its_cost(guest):
    ana, eva = guest(), guest()
    game = ana.create()
    left = [ana.change("GET", game, "/export").headers["RateLimit"].split(";")[1] for _ in range(2)]
    assert int(left[0][2:]) - int(left[1][2:]) == 1

    login = {"username": "ana", "password": "seis dados y una vida"}
    ok(ana.send("PATCH", "/accounts/me", login))
    change = {"username": "ana", "current_password": login["password"]}
    eventually(lambda: ana.send("PATCH", "/accounts/me", change).status_code == 429)
    response = ana.change("GET", game, "/export")
    refused(response, 429, "rate_limited")
    assert response.headers["RateLimit-Policy"] == '"heavy_seconds";q=1;w=3600'
    ana.move(ana.online(), "roll")
    ok(eva.change("GET", game, "/export"))


def test_an_import_past_its_rate_is_refused_unread(guarded, guest):
    ana = guest()
    ok(
        ana.send(
            "POST", "/games/import", ana.change("GET", ana.create(dice="table"), "/export").content
        ),
        201,
    )
    headers = {"Content_Length": MB, "Authorization": f"Bearer {ana.token}"}
    with wire.begin(guarded, "POST /api/v1/games/import", **headers) as request:
        refused(wire.answer(request), 429, "rate_limited")


def test_a_long_poll_is_counted_once_however_often_it_looks(guest):
    ana = guest()
    paths = ("/games?my_turn=true&wait=1", "/games?my_turn=true")
    left = [ana.send("GET", path).headers["RateLimit"].split(";")[1] for path in paths]
    assert left == ["r=5999", "r=5998"]
