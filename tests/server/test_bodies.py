import json
import select
import socket
import time

import psutil
import pytest

from tests.support import wire
from tests.support.client import Client, ok, refused
from tests.support.observing import METRICS, metric
from tests.support.waiting import eventually
from tools.server import Server

pytestmark = pytest.mark.sqlite

MB = 1024 * 1024
IMPORT = "POST /api/v1/games/import"
LARGE_FILE = "/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui-bundle.js"
SMALLER_FILE = "/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui.css"


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    """Its imports are of 1 to 2 MB, and it holds 3 MB of bodies."""
    limits = {"SPYN_MAX_EVENTS": "1000", "SPYN_MAX_PLAYERS": "10", "SPYN_MAX_LOG_BYTES": str(MB)}
    with Server(tmp_path_factory.mktemp("small"), **limits, **METRICS) as running:
        yield running


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    with Server(
        tmp_path_factory.mktemp("impatient"), SPYN_CLIENT_TIMEOUT="1", **METRICS
    ) as running:
        yield running


def test_the_limit_is_exact(small):
    nobody = Client.at(small.url)
    ok(nobody.send("POST", "/accounts", b'{"name": "Ana"}'.ljust(MB)), 201)
    spanish = {"Accept-Language": "es", "Origin": "https://example.com"}
    response = nobody.send("POST", "/accounts", b'{"name": "Ana"}'.ljust(MB + 1), spanish)
    assert "Envía" in refused(response, 413, "body_too_large")["detail"]
    assert response.headers["access-control-allow-origin"] == "*"


@pytest.mark.parametrize("line", ["POST /api/v1/games", "POST /admin/login/", IMPORT])
def test_a_body_declared_too_large_is_refused_before_a_byte_of_it(small, line):
    refused(wire.answer(wire.begin(small, line, Content_Length=10**12)), 413, "body_too_large")


def test_a_chunked_body_is_refused_as_it_passes_the_limit_and_is_not_kept(small):
    process = psutil.Process(small.process.pid)
    before = process.memory_info().rss
    request = wire.begin(small, "POST /api/v1/accounts", Transfer_Encoding="chunked")
    request.sendall(wire.chunk(b" " * MB) + wire.chunk(b" "))
    refused(wire.answer(request), 413, "body_too_large")
    for _ in range(200):
        request.sendall(wire.chunk(b" " * MB))
    assert process.memory_info().rss - before < 50 * MB


def test_a_client_that_sends_it_all_and_wants_a_close_still_gets_its_refusal(small):
    request = wire.begin(small, "POST /api/v1/games", Content_Length=30 * MB, Connection="close")
    request.sendall(b" " * 30 * MB)
    refused(wire.answer(request), 413, "body_too_large")
    assert wire.is_closed_by_server(request)


def test_a_chunked_body_within_the_limit_is_read_whole(small):
    request = wire.begin(small, "POST /api/v1/accounts", Transfer_Encoding="chunked")
    for part in (b'{"name"', b': "Ana"}', b""):
        request.sendall(wire.chunk(part))
    assert ok(wire.answer(request), 201)["account"]["name"] == "Ana"


@pytest.mark.parametrize(
    ("headers", "code"),
    [({}, "not_authenticated"), ({"Authorization": "Bearer made-up"}, "invalid_token")],
)
def test_an_import_from_an_unknown_caller_is_refused_unread(small, headers, code):
    refused(wire.answer(wire.begin(small, IMPORT, Content_Length=MB + 1, **headers)), 401, code)


def test_an_import_may_be_larger_than_other_bodies(small):
    ana = Client.at(small.url).guest()
    export = ana.change("GET", ana.play_out(ana.online()), "/export").content
    ok(ana.send("POST", "/games/import", export.ljust(MB + 1000)), 201)


def test_large_imports_leave_no_memory_behind(start_server):
    server = start_server()
    ana, process = Client.at(server.url).guest(), psutil.Process(server.process.pid)
    export = ana.change("GET", ana.play_out(ana.online()), "/export").content
    before = process.memory_info().rss
    for _ in range(3):
        ok(ana.send("POST", "/games/import", export.ljust(80 * MB)), 201)
    assert process.memory_info().rss - before < 60 * MB


def test_unfinished_uploads_share_one_budget_and_moves_go_on(small):
    ana = Client.at(small.url).guest()
    uploads = [wire.begin(small, "POST /api/v1/games", Content_Length=MB) for _ in range(8)]
    for upload in uploads:
        upload.sendall(b" " * (MB - 1))
    eventually(lambda: len(select.select(uploads, [], [], 0)[0]) >= 5)
    for upload in select.select(uploads, [], [], 0)[0]:
        response = wire.answer(upload)
        refused(response, 503, "overloaded")
        assert response.headers["retry-after"] == "1"
    eventually(lambda: 0 < metric(small, "spyn_buffered_bytes") <= 3 * MB)
    ana.play_on(ana.online())
    for upload in uploads:
        upload.close()
    eventually(lambda: metric(small, "spyn_buffered_bytes") == 0)


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize("pause", [0, 0.1])
def test_an_offer_to_upgrade_is_ignored_and_the_body_is_read(small, chunked, pause):
    """As `curl --http2` and Java's HttpClient send it."""
    token, body = Client.at(small.url).guest().token, json.dumps({"dice": "table"}).encode()
    length = "Transfer-Encoding: chunked" if chunked else f"Content-Length: {len(body)}"
    head = (
        f"POST /api/v1/games HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
        f"Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABk\r\n"
        f"{length}\r\n\r\n"
    ).encode()
    body = wire.chunk(body) + wire.chunk(b"") if chunked else body
    connection = wire.connect(small)
    for _ in range(2):
        for part in (head, body) if pause else (head + body,):
            connection.sendall(part)
            time.sleep(pause)
        assert ok(wire.answer(connection), 201)["game"]["dice"] == "table"


def test_a_request_that_ends_before_its_body_does_nothing(small):
    ana = Client.at(small.url).guest()
    request = wire.begin(
        small, "POST /api/v1/games", Content_Length=16, Authorization=f"Bearer {ana.token}"
    )
    request.shutdown(socket.SHUT_WR)
    assert request.recv(1) == b""
    assert ana.get("/games?mine=true")["results"] == []


def test_a_body_shorter_than_declared_is_refused_under_any_server(ana):
    refused(ana.send("POST", "/games", b"{}", {"Content-Length": "16"}), 400, "bad_request")


def test_a_body_that_trickles_is_given_up(impatient):
    request = wire.begin(impatient, "POST /api/v1/accounts", Content_Length=1000)
    for _ in range(999):
        if select.select([request], [], [], 0.2)[0]:
            break
        request.sendall(b" ")
    refused(wire.answer(request), 408, "body_too_slow")


@pytest.mark.parametrize("sent", [b"", b"GET /healthz HTTP/1.1\r\nHo"])
def test_a_connection_that_never_finishes_a_head_is_closed(impatient, sent):
    connection = wire.connect(impatient)
    connection.sendall(sent)
    assert wire.is_closed_by_server(connection)


def test_a_connection_between_requests_is_kept(impatient):
    connection = wire.begin(impatient, "GET /healthz")
    ok(wire.answer(connection))
    time.sleep(1.5)
    connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
    ok(wire.answer(connection))


@pytest.mark.parametrize(
    ("start", "again"),
    [
        (b"GET /", b"a"),
        (b"GET / HTTP/1.1\r\nCookie: ", b"a"),
        (b"POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n", b"Trailer: a\r\n"),
        (b"", b"GET /readyz HTTP/1.1\r\n\r\n"),
    ],
)
def test_a_request_that_never_ends_is_cut_off(small, start, again):
    connection = wire.connect(small)
    connection.sendall(start)
    with pytest.raises(ConnectionError):
        eventually(lambda: connection.sendall(again * (MB // len(again))))


@pytest.mark.parametrize(
    "line", ["GET /?" + "a" * 70_000, "GET /?" + "a" * MB, "NOT HTTP", "CONNECT a:1"], ids=len
)
def test_what_cannot_be_read_as_http_gets_a_problem_document(small, line):
    refused(wire.answer(wire.begin(small, line)), 400, "bad_request")


def test_a_large_answer_arrives_whole(small):
    response = wire.answer(wire.begin(small, f"GET {LARGE_FILE}"))
    assert len(response.content) == int(response.headers["content-length"]) > MB
    eventually(lambda: metric(small, "spyn_buffered_bytes") == 0)


@pytest.mark.parametrize("path", [LARGE_FILE, SMALLER_FILE])
def test_a_client_that_stops_reading_is_let_go(impatient, path):
    deaf = wire.begin(impatient, f"GET {path}")
    deaf.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode() * 90)
    assert deaf.recv(1)
    process, port = psutil.Process(impatient.process.pid), deaf.getsockname()[1]
    eventually(lambda: all(port not in each.raddr for each in process.net_connections()))
    eventually(lambda: metric(impatient, "spyn_buffered_bytes") == 0)
    assert "Traceback" not in impatient.log.read_text()
