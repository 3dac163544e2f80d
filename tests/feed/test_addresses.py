"""The address guard. Only listeners of the test's own are connected to; the rest is data."""

import asyncio
import socket
import ssl
import subprocess
from datetime import UTC, datetime
from ipaddress import ip_address, ip_network

import pytest
import time_machine

from games.feed.webhooks import addresses, sending
from games.feed.webhooks.sending import Failure, Message
from tests.support.client import ok, refused
from tests.support.receiver import Receiver

PRIVATE = """
    127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 192.0.0.9 198.18.0.1
    224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 ::10.0.0.1 ::ffff:127.0.0.1 fe80::1 fec0::1 fd00::1
    ff0e::1 64:ff9b::10.0.0.1 64:ff9b:1::1 2002:a00:1:: 2001::1 2001:db8::1
""".split()  # noqa: SIM905


@pytest.mark.parametrize("address", PRIVATE)
def test_an_address_that_is_not_public_is_refused(address):
    assert not addresses.is_allowed(ip_address(address), "https")


@pytest.mark.parametrize("address", ["11.0.0.1", "2a00::1", "::ffff:11.0.0.1", "64:ff9b::11.0.0.1"])
def test_a_public_address_takes_https_only(address):
    assert addresses.is_allowed(ip_address(address), "https")
    assert not addresses.is_allowed(ip_address(address), "http")


@pytest.fixture
def names(monkeypatch, settings):
    """The test's own resolver: each look-up of a name takes its next answer, and the last stays."""
    settings.SPYN_WEBHOOK_NETWORKS = [ip_network("127.0.0.1")]
    known, real = {}, socket.getaddrinfo

    def getaddrinfo(host, port, *arguments, **options):
        name = host.decode() if isinstance(host, bytes) else host
        if answers := known.get(name):
            answer = answers.pop(0) if len(answers) > 1 else answers[0]
            return [(socket.AF_INET, socket.SOCK_STREAM, 6, "", (a, port or 0)) for a in answer]
        return real(host, port, type=socket.SOCK_STREAM, flags=socket.AI_NUMERICHOST)

    monkeypatch.setattr(socket, "getaddrinfo", getaddrinfo)
    return known


def send(url):
    async def once():
        async with sending.new_client() as client:
            return await sending.send(client, Message("msg_1", url, "whsec_c2VjcmV0", b"{}"))

    return asyncio.run(once())


@pytest.mark.parametrize(
    "url",
    [
        *("https://127.0.0.2/", "https://[::1]/", "https://2130706434/", "https://0x7f.2/"),
        *("https://inside.test/", "https://unknown.test/", f"https://{'a' * 70}.test/"),
        *("ftp://127.0.0.1/", "127.0.0.1", "https://", "https://a:b@127.0.0.1/", "https://xn--/"),
        *("https://127.0.0.1:99999/", "https://127.0.0.1:0/", "https://127.0.0.1/\r\nX: y"),
    ],
)
def test_an_unfit_url_is_refused_at_once(app, names, url):
    names["inside.test"] = [["127.0.0.2"]]
    problem = refused(app.send("POST", "/app/webhooks", {"url": url}), 400, "invalid")
    assert list(problem["errors"]) == ["url"]


def test_a_name_that_moves_inside_is_refused_at_delivery(app, names):
    names["hook.test"] = [["127.0.0.1"], ["127.0.0.2"]]
    with Receiver(host="127.0.0.2") as inside:
        url = f"http://hook.test:{inside.server_port}/"
        ok(app.send("POST", "/app/webhooks", {"url": url}), 201)
        assert send(url) == Failure("address_refused")
    assert inside.requests == []


def test_the_address_that_was_checked_is_the_one_connected_to(names):
    names["hook.test"] = [["127.0.0.2", "127.0.0.1"], ["127.0.0.2"]]
    with Receiver() as allowed, Receiver(host="127.0.0.2", port=allowed.server_port) as inside:
        assert send(f"http://hook.test:{allowed.server_port}/") is None
    assert [headers["Host"] for headers, _ in allowed.requests] == [
        f"hook.test:{allowed.server_port}"
    ]
    assert inside.requests == []


def test_neither_a_redirect_nor_a_proxy_is_followed(names, monkeypatch):
    with Receiver(307) as receiver, Receiver() as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        monkeypatch.setenv("no_proxy", "")
        assert send(receiver.url) == Failure("status", 307)
    assert (len(receiver.requests), proxy.requests) == (1, [])


def test_an_answer_is_cut_off_by_size_and_by_time(names, monkeypatch):
    with Receiver("endless", "hang") as receiver:
        assert send(receiver.url) is None
        monkeypatch.setattr(sending, "DEADLINE_SECONDS", 0.2)
        assert send(receiver.url) == Failure("timeout")
    assert send("http://unknown.test/") == Failure("unknown_host")


@pytest.mark.needs("openssl")
def test_the_certificate_must_be_for_the_name_in_the_url(names, tmp_path, monkeypatch):
    pem = tmp_path / "hook.pem"
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=hook"
    files = ["-addext", "subjectAltName=DNS:hook.test", "-keyout", pem, "-out", pem]
    subprocess.run([*request.split(), *files], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem)
    names["hook.test"] = names["other.test"] = [["127.0.0.1"]]
    monkeypatch.setattr(sending, "certificates", sending.certificates.__wrapped__)
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    public = sending.certificates().get_ca_certs()
    with Receiver(tls=tls) as receiver:
        assert send(f"https://hook.test:{receiver.server_port}/") == Failure("certificate")
        monkeypatch.setenv("SSL_CERT_FILE", str(pem))
        assert send(f"https://hook.test:{receiver.server_port}/") is None
        assert send(f"https://other.test:{receiver.server_port}/") == Failure("certificate")
    assert len(receiver.requests) == 1
    assert len(sending.certificates().get_ca_certs()) == len(public) + 1 > 50
    with Receiver() as plain:
        assert send(f"https://hook.test:{plain.server_port}/") == Failure("connection")


@pytest.mark.parametrize("location", ["myapp:login", "https://[", "//", "https://xn--/"])
def test_a_redirect_is_a_failure_wherever_it_points(names, location):
    with Receiver((302, {"Location": location})) as receiver:
        assert send(receiver.url) == Failure("status", 302)


@pytest.mark.parametrize(
    ("header", "seconds"),
    [
        *(("120", 120), ("Thu, 01 Jan 2026 00:02:00 GMT", 120), ("9" * 5000, 6 * 3600)),
        *(("0", 5), ("-1", 5), ("soon", 5), ("Thu, 01 Jan 1998 00:00:00 GMT", 5)),
    ],
    ids=lambda value: str(value)[:20],
)
def test_the_next_attempt_heeds_retry_after_and_has_jitter(names, header, seconds):
    stopped = time_machine.travel(datetime(2026, 1, 1, tzinfo=UTC), tick=False)
    with stopped, Receiver((429, {"Retry-After": header})) as receiver:
        failure = send(receiver.url)
    waits = [sending.backoff(0, failure).total_seconds() for _ in range(20)]
    assert seconds <= min(waits) < max(waits) <= seconds * 1.2
