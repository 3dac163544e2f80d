import os
import subprocess
import sys
from ipaddress import ip_network

import httpx
import pytest
from django.core.exceptions import ImproperlyConfigured

from spyn_api.server.handler import Handler
from spyn_api.settings import hosts
from tests.support.client import Client, ok
from tests.support.moderator import PASSWORD, Moderator
from tools.server import ROOT

PRODUCTION = {
    "SPYN_HTTPS": "on",
    "SPYN_TRUSTED_PROXIES": "127.0.0.1",
    "SPYN_ALLOWED_HOSTS": "spyn.example.com,127.0.0.1",
}


def check_deploy(**environment):
    command = [sys.executable, ROOT / "manage.py", "check", "--deploy", "--fail-level=DEBUG"]
    environment = os.environ | {"DJANGO_SETTINGS_MODULE": "spyn_api.settings"} | environment
    environment.pop("DJANGO_ALLOW_ASYNC_UNSAFE", None)  # set while this module's browser is open
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


@pytest.mark.slow
def test_the_production_settings_pass_every_check_of_django():
    assert "no issues (0 silenced)" in check_deploy(**PRODUCTION, SPYN_HSTS_PRELOAD="on").stdout


def test_https_without_a_proxy_stops_the_start():
    assert "needs SPYN_TRUSTED_PROXIES" in check_deploy(SPYN_HTTPS="on").stderr


@pytest.mark.sqlite
def test_behind_its_proxy_the_server_insists_on_https(start_server):
    server = start_server(**PRODUCTION)
    with httpx.Client(base_url=server.url, trust_env=False) as http:
        assert http.get("/admin/login/").headers["Location"].startswith("https://")
        page = http.get("/admin/login/", headers={"X-Forwarded-Proto": "https"})
    assert "Secure" in page.headers["Set-Cookie"]
    assert page.headers["Strict-Transport-Security"].startswith("max-age=2592000")


def test_only_a_trusted_proxy_can_say_that_a_request_was_secure(nobody, settings):
    settings.SECURE_SSL_REDIRECT, settings.SPYN_TRUSTED_PROXIES = True, [ip_network("10.0.0.1")]
    for peer, status in (("10.0.0.1", 200), ("10.0.0.2", 301)):
        # A handler of its own, since middleware reads these settings as it is loaded.
        with httpx.Client(transport=httpx.WSGITransport(Handler(), remote_addr=peer)) as http:
            answer = http.get("http://spyn/api/v1/games", headers={"X-Forwarded-Proto": "https"})
        assert answer.status_code == status


@pytest.mark.parametrize("page", ["/", "/admin/login/", "/api/v1/docs", "/api/v1/games/{id}/sheet"])
def test_pages_have_a_content_security_policy(ana, page):
    answer = ana.http.get(page.format(**ana.create()))
    policy = answer.headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


def test_the_api_knows_nothing_of_the_admins_session(db):
    answer = Moderator().http.get("/api/v1/accounts/me")
    assert answer.status_code == 401
    assert not hasattr(answer.wsgi_request, "session")


@pytest.mark.sqlite
def test_logs_hold_no_tokens_passwords_or_seeds(start_server):
    server = start_server()
    ana = Client.at(server.url).guest()
    ok(ana.send("PATCH", "/accounts/me", {"username": "ana", "password": PASSWORD}))
    ana.send("POST", "/tokens", {"username": "ana", "password": f"{PASSWORD}?"})
    ana.send("GET", f"/games?token={ana.token}", None, {"Authorization": f"Bearer {ana.token}x"})
    ana.http.get("/admin/login/")
    token = {"csrfmiddlewaretoken": ana.http.cookies["csrftoken"]}
    for form in (
        {"username": "ana", "password": PASSWORD},
        {"username": PASSWORD, "password": "x"},
    ):
        assert ana.http.post("/admin/login/", data=form | token).status_code == 200
    seed = ana.move(ana.move(ana.online(), "roll"), "cancel")["fairness"]["server_seed"]
    server.stop()
    log = server.log.read_text()
    assert "login failure" in log
    assert not any(secret in log for secret in (ana.token, PASSWORD, seed))


@pytest.mark.sqlite
@pytest.mark.needs("chromium-headless-shell")
def test_the_interactive_docs_work_under_the_policy(server, browser):
    page, complaints = browser.new_page(), []
    page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
    page.set_default_timeout(120_000)  # only keeps a failure from hanging
    page.goto(f"{server.url}/api/v1/docs")
    operation = page.locator("#operations-Accounts-createAccount")
    operation.locator(".opblock-summary-control").click()
    if (try_it := operation.locator(".try-out__btn")).inner_text().strip() == "Try it out":
        try_it.click()
    with page.expect_response("**/api/v1/accounts") as answer:
        operation.get_by_role("button", name="Execute").click()
    assert answer.value.status == 201
    assert complaints == []


@pytest.mark.parametrize(
    ("read", "typed", "meant"),
    [
        (hosts.host_names, "", ["*"]),
        (
            hosts.host_names,
            "https://Spyn.example:8443/, .b.example",
            ["spyn.example", ".b.example"],
        ),
        (hosts.host_names, "[::1]:8000", ["[::1]"]),
        (hosts.origins, "https://a.example/ app://b:1", ["https://a.example", "app://b:1"]),
        (hosts.origins, "*", []),
    ],
)
def test_hosts_and_origins_are_read_as_people_paste_them(monkeypatch, read, typed, meant):
    monkeypatch.setenv("SPYN_LIST", typed)
    assert read("SPYN_LIST") == meant


@pytest.mark.parametrize(
    ("read", "typed"),
    [
        (hosts.origins, "a.example"),
        (hosts.origins, "https://a.example/play"),
        (hosts.host_names, "*.example"),
    ],
)
def test_a_wrong_host_or_origin_stops_the_start_by_name(monkeypatch, read, typed):
    monkeypatch.setenv("SPYN_LIST", typed)
    with pytest.raises(ImproperlyConfigured, match="SPYN_LIST"):
        read("SPYN_LIST")
