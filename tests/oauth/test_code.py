import pytest
from authlib.oauth2.rfc8414 import AuthorizationServerMetadata
from django.utils import timezone

from spyn_api.accounts import bans
from spyn_api.accounts.models import FOR_GOOD, Account, Token
from spyn_api.oauth import expiry
from spyn_api.oauth.models import Grant
from tests.accounts.test_scopes import later
from tests.support.apps import App
from tests.support.client import ok, refused
from tests.support.frontends import REQUEST, consent, error, exchange, form, frontend, signed_in

LOGIN = {"username": "ana", "password": "six dice and one life"}


def test_the_metadata_is_valid_and_open_to_any_origin(nobody):
    answer = nobody.http.get("https://testserver/.well-known/oauth-authorization-server")
    AuthorizationServerMetadata(ok(answer)).validate()
    assert ok(answer)["issuer"] == "https://testserver"
    assert answer.headers["Access-Control-Allow-Origin"] == "*"


def test_a_code_gives_a_token_that_plays_and_is_named_by_its_host(ana):
    back = consent(ana, state=" a&b=é ")
    assert (back["state"], back["iss"]) == (" a&b=é ", "http://testserver")
    answer = exchange(ana, back["code"])
    assert answer.headers["Cache-Control"] == "no-store"
    assert ok(answer).keys() == {"access_token", "token_type", "scope"}
    page = signed_in(ana, answer)
    page.move(page.online(), "roll")
    listed = ana.pages("/tokens")[0]
    assert (listed["client"], listed["scopes"]) == ("dice.example", ["read", "play"])
    stored = str([*Token.objects.values(), *Grant.objects.values()])
    assert page.token not in stored
    assert back["code"] not in stored


def test_denying_needs_no_account_and_approving_a_full_token(ana, nobody):
    assert (
        consent(nobody, approve=False, state="s").items()
        >= {"error": "access_denied", "state": "s", "iss": "http://testserver"}.items()
    )
    refused(nobody.send("POST", "/oauth/consents", REQUEST), 401, "not_authenticated")
    refused(frontend(ana).send("POST", "/oauth/consents", REQUEST), 403, "insufficient_scope")
    refused(App.made(ana.http).send("POST", "/oauth/consents", REQUEST), 403, "user_needed")


@pytest.mark.parametrize(
    ("uri", "name"),
    [
        ("https://Dice.example:8443/back?room=1", "dice.example"),
        ("http://127.0.0.1:51004/", "127.0.0.1"),
        ("http://[::1]/", "::1"),
        ("http://localhost:5173", "localhost"),
        ("com.example.dice:/back", "com.example.dice"),
    ],
)
def test_where_a_code_may_go(ana, uri, name):
    ok(exchange(ana, consent(ana, redirect_uri=uri)["code"], redirect_uri=uri))
    assert ana.pages("/tokens")[0]["client"] == name


@pytest.mark.parametrize(
    "change",
    [
        *(
            {"redirect_uri": uri}
            for uri in (
                *("", "/back", "http://dice.example/", "http://localhost.dice.example/"),
                *(
                    "https://a.example@b.example/",
                    "https://a.example\\@b.example/",
                    "https://é.example/",
                ),
                *("https://dice.example/#back", "javascript:/alert(1)", "https://dice.example/\n"),
            )
        ),
        {"response_type": "token"},
        {"response_type": "é"},
        {"scope": "play admin"},
        {"client_id": ""},
        {"code_challenge_method": "plain"},
        {"code_challenge_method": ""},
        {"code_challenge": "", "code_challenge_method": ""},
        {"user_code": "BCDF-GHJK"},
    ],
    ids=str,
)
def test_a_faulty_request_is_refused_and_never_redirected(ana, change):
    for approve in (True, False):
        refused(
            ana.send("POST", "/oauth/consents", REQUEST | change | {"approve": approve}),
            400,
            "invalid",
        )
    assert not Grant.objects.exists()


def test_a_code_needs_all_that_it_was_given_for(ana):
    code = consent(ana)["code"]
    for change in (
        {"code_verifier": "x" * 50},
        {"client_id": "Another"},
        {"redirect_uri": "https://dice.example/"},
    ):
        assert error(exchange(ana, code, **change)) == "invalid_grant"
    assert error(exchange(ana, code, code_verifier="")) == "invalid_request"
    assert error(exchange(ana, code, client_id="\0")) == "invalid_client"
    assert error(exchange(ana, code, grant_type='é"')) == "unsupported_grant_type"
    assert error(exchange(ana, [code, code])) == "invalid_request"
    assert error(ana.send("POST", "/oauth/token", {"code": code})) == "invalid_request"
    with later(minutes=10):
        assert error(exchange(ana, code)) == "invalid_grant"
    ok(exchange(ana, code))


def test_a_second_use_of_a_code_revokes_its_token(ana):
    code = consent(ana)["code"]
    page = signed_in(ana, exchange(ana, code))
    assert error(exchange(ana, code)) == "invalid_grant"
    refused(page.send("GET", "/accounts/me"), 401, "invalid_token")


@pytest.mark.parametrize(
    ("end", "status", "code"),
    [
        (lambda ana: bans.ban(ana.account["id"], FOR_GOOD), 403, "banned"),
        (lambda ana: ana.send("DELETE", "/accounts/me"), 401, "invalid_token"),
        (
            lambda ana: ana.send(
                "PATCH",
                "/accounts/me",
                {"password": "another long one", "current_password": LOGIN["password"]},
            ),
            401,
            "invalid_token",
        ),
    ],
    ids=["ban", "deletion", "password"],
)
def test_what_ends_other_tokens_ends_these_and_unused_codes(ana, end, status, code):
    ok(ana.send("PATCH", "/accounts/me", LOGIN))
    page, unused = frontend(ana), consent(ana)["code"]
    end(ana)
    refused(page.send("GET", "/accounts/me"), status, code)
    assert error(exchange(ana, unused)) == "invalid_grant"


def test_an_apps_suspension_reaches_its_users_frontends(nobody):
    app = App.made(nobody.http)
    user = app.user("ana")
    page, unused = frontend(user), consent(user)["code"]
    Account.objects.filter(pk=app.account["id"]).update(suspended_at=timezone.now())
    refused(page.send("GET", "/accounts/me"), 403, "app_suspended")
    assert error(exchange(nobody, unused)) == "invalid_grant"


def test_a_code_goes_with_the_token_that_consented(ana):
    code = consent(ana)["code"]
    ana.send("DELETE", f"/tokens/{ana.pages('/tokens')[0]['id']}")
    assert error(exchange(ana, code)) == "invalid_grant"


def test_a_frontend_revokes_its_own_token_and_no_full_one(ana):
    page = frontend(ana)
    for _ in range(2):
        ok(form(ana, "revoke", token=page.token))
    refused(page.send("GET", "/accounts/me"), 401, "invalid_token")
    assert error(form(ana, "revoke", token=ana.token)) == "unsupported_token_type"
    ana.get("/accounts/me")


def test_old_codes_and_lapsed_tokens_are_deleted(ana):
    frontend(ana)
    assert not expiry.expire.step()
    with later(days=91):
        assert expiry.expire.step()
    assert (Grant.objects.count(), Token.objects.get().scopes) == (0, None)
