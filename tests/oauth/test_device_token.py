"""The cookie from which the reference client gets its token back."""

import pytest

from games.web.device_token import COOKIE
from tests.support.client import Client, ok, refused
from tests.support.frontends import frontend

LOGIN = {"username": "ana", "password": "six dice and one life"}


def send(caller, method, origin="http://testserver"):
    headers = {"Authorization": f"Bearer {caller.token}"} if caller.token else {}
    return caller.http.request(method, "/device-token", headers=headers | {"Origin": origin})


def test_it_gives_the_token_back_to_our_own_origin_and_is_no_token_itself(ana, nobody):
    assert ok(send(nobody, "POST")) == {}
    cookie = send(ana, "PUT").headers["Set-Cookie"]
    assert {"HttpOnly", "SameSite=Strict", "Path=/device-token"} <= {*cookie.split("; ")}
    assert ana.token not in cookie
    assert ok(send(nobody, "POST")) == {"account": ana.account, "token": ana.token}
    for origin in ("https://dice.example", "http://testserver:8000", "null", ""):
        refused(send(nobody, "POST", origin), 400, "bad_request")
    as_a_token = Client(ana.http, ana.http.cookies[COOKIE])
    refused(as_a_token.send("GET", "/accounts/me"), 401, "invalid_token")
    refused(send(frontend(ana), "PUT"), 403, "insufficient_scope")


@pytest.mark.parametrize("why", ["password", "deleted", "removed"])
def test_it_says_why_the_token_has_stopped(ana, nobody, why):
    ok(ana.send("PATCH", "/accounts/me", LOGIN))
    send(Client(ana.http, ok(nobody.send("POST", "/tokens", LOGIN), 201)["token"]), "PUT")
    request = {
        "password": (
            "PATCH",
            "/accounts/me",
            {"password": "a new one, too", "current_password": LOGIN["password"]},
        ),
        "deleted": ("DELETE", "/accounts/me"),
        "removed": ("DELETE", f"/tokens/{ana.pages('/tokens')[0]['id']}"),
    }
    assert ana.send(*request[why]).is_success
    assert ok(send(nobody, "POST")) == {"ended": why}
    assert ok(send(nobody, "POST")) == {}


@pytest.mark.parametrize(
    ("site", "status"), [("same-origin", 200), ("same-site", 400), ("cross-site", 400)]
)
def test_the_browsers_word_on_the_origin_counts_behind_a_proxy(nobody, site, status):
    headers = {"Origin": "https://spyn.example:8443", "Sec-Fetch-Site": site}
    assert nobody.http.post("/device-token", headers=headers).status_code == status
