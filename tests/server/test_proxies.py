"""The proxies' files in deploy/, run by the real programs."""

import re
import resource
import socket
import ssl
from contextlib import ExitStack

import httpx
import psutil
import pytest

from tests.support.client import Client, ok, refused
from tests.support.observing import log_lines
from tests.support.waiting import eventually
from tests.support.watching import Watcher
from tools import proxies
from tools.server import ROOT, Server

PAGE = (ROOT / "docs/operating.md").read_text()
NGINX = pytest.param(proxies.nginx, marks=pytest.mark.needs("nginx", "openssl"))
CADDY = pytest.param(proxies.caddy, marks=pytest.mark.needs("caddy", "openssl"))


@pytest.fixture(scope="module")
def behind(tmp_path_factory):
    folder = tmp_path_factory.mktemp("behind")
    with Server(folder, **proxies.BEHIND_A_PROXY, SPYN_MAX_STREAMS_PER_ADDRESS="1000") as server:
        yield server


@pytest.fixture(params=[NGINX, CADDY])
def proxy(request, behind, tmp_path):
    with request.param(tmp_path, behind.port) as running:
        yield running


@pytest.fixture
def trust(proxy):
    return ssl.create_default_context(cafile=proxy.certificate)


@pytest.fixture
def player(proxy, trust):
    with httpx.Client(base_url=proxy.url, verify=trust, timeout=60, trust_env=False) as http:
        yield Client(http).guest()


@pytest.mark.parametrize("name", ["nginx.conf", "Caddyfile"])
def test_the_page_shows_the_file(name):
    assert f"\n{(ROOT / 'deploy' / name).read_text()}```" in PAGE


def test_the_page_sets_what_the_tests_set():
    line = re.search(r"(?m)^SPYN_HTTPS=.*", PAGE)[0].replace("spyn.example.com", "127.0.0.1")
    assert dict(re.findall(r"(\w+)=(\S+)", line)) == proxies.BEHIND_A_PROXY


def test_a_game_is_served_over_tls(behind, player):
    response = player.attempt(player.online(), "roll", {}, {"X-Request-ID": "the-clients"})
    assert response.headers["strict-transport-security"] == "max-age=2592000; includeSubDomains"
    assert response.headers["x-request-id"] != "the-clients"
    eventually(lambda: log_lines(behind, request_id=response.headers["x-request-id"], status=200))
    refused(player.send("POST", "/games", b" " * 2_000_000), 413, "body_too_large")


def test_requests_share_one_connection_to_the_server(behind, player):
    def connections():
        held = psutil.Process(behind.process.pid).net_connections()
        return {each.raddr for each in held if each.status == psutil.CONN_ESTABLISHED}

    game, before = player.online(), connections()
    assert player.attempt(game, "roll").status_code == 200
    assert before
    assert connections() <= before


def test_a_stream_is_not_held_back(player):
    game = player.online()
    with Watcher(player, game, f"?after={game['version']}") as watcher:
        events = ok(player.attempt(game, "roll"))["events"]
        assert watcher.take(len(events)) == events


@pytest.mark.parametrize("proxy", [CADDY], indirect=True)
def test_the_etag_of_a_compressed_answer_still_names_the_game(player):
    game = player.online()
    path = f"/games/{game['id']}"
    read = player.send("GET", path, headers={"Accept-Encoding": "gzip"})
    etag = read.headers["ETag"]
    assert (read.headers["Content-Encoding"], etag[-6:]) == ("gzip", '-gzip"')
    assert player.send("GET", path, headers={"If-None-Match": etag}).status_code == 304
    ok(player.attempt(game, "roll", {}, {"If-Match": etag}))
    refused(player.attempt(game, "stand", {}, {"If-Match": etag}), 412, "precondition_failed")


@pytest.mark.parametrize("proxy", [NGINX], indirect=True)
def test_more_streams_than_debians_nginx_takes_all_hear_of_a_move(proxy, trust, player):
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 4096), most))
    game = player.online()
    path = f"/api/v1/games/{game['id']}/stream?after={game['version']}"
    with ExitStack() as held:
        streams = []
        for _ in range(800):
            plain = socket.create_connection(("127.0.0.1", proxy.port), 60)
            stream = held.enter_context(trust.wrap_socket(plain, server_hostname="127.0.0.1"))
            stream.sendall(f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode())
            streams.append(held.enter_context(stream.makefile("rb")))
        assert {stream.readline() for stream in streams} == {b"HTTP/1.1 200 OK\r\n"}
        assert player.attempt(game, "roll").status_code == 200
        assert all(any(b'"rolled"' in line for line in stream) for stream in streams)
