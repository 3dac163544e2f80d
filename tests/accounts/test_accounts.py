import hashlib
import json

import pytest
from django.contrib.auth import authenticate
from django.core.management import call_command

from spyn_api.accounts import hooks
from spyn_api.accounts.models import MAX_TOKENS, Account, IdempotencyKey
from tests.support.client import Client, each, ok, refused

PASSWORD = "seis dados y una vida"
LOGIN = {"username": "ana", "password": PASSWORD}


def update(client, body, key=None):
    return client.send("PATCH", "/accounts/me", body, key and {"Idempotency-Key": key})


def sign_in(nobody, **body):
    return Client(nobody.http, ok(nobody.send("POST", "/tokens", LOGIN | body), 201)["token"])


def test_a_guest_reads_its_account(ana, nobody):
    assert ana.get("/accounts/me") == ana.account
    assert (ana.account["name"], ana.account["username"]) == ("Ana", None)
    refused(nobody.send("GET", "/accounts/me"), 401, "not_authenticated")


def test_a_new_name_is_for_new_seats_only(ana):
    before = ok(ana.send("POST", "/games", {}), 201)["game"]
    assert ok(update(ana, {"name": " Anita "}))["name"] == "Anita"
    assert each(ok(ana.send("POST", "/games", {}), 201)["game"], "name") == ["Anita"]
    assert each(ana.read(before), "name") == ["Ana"]


def test_a_guest_with_a_password_holds_its_seats_on_another_device(ana, nobody):
    game = ana.create()
    assert ok(update(ana, {"username": "Ana", "password": PASSWORD}))["username"] == "ana"
    assert each(sign_in(nobody, username="ANA ").read(game), "mine") == [True, True]
    assert ana.read(game)["host"]


def test_no_cache_keeps_a_token(ana, nobody):
    ok(update(ana, LOGIN))
    for path, body in [("/accounts", {"name": "Eva"}), ("/tokens", LOGIN)]:
        assert nobody.send("POST", path, body).headers["Cache-Control"] == "no-store"


def test_a_password_is_the_same_however_its_accents_were_typed(ana, nobody):
    ok(update(ana, LOGIN | {"password": "contrase\u00f1a larga"}))
    sign_in(nobody, password="contrasen\u0303a larga")


@pytest.mark.parametrize("wrong", [{"username": "eva"}, {"password": PASSWORD + " "}])
def test_wrong_credentials_get_one_answer(ana, nobody, wrong):
    ok(update(ana, LOGIN))
    refused(nobody.send("POST", "/tokens", LOGIN | wrong), 401, "invalid_credentials")


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"username": "ana"}, "password"),
        ({"password": PASSWORD}, "username"),
        (LOGIN | {"password": "corta"}, "password"),
        (LOGIN | {"password": "password123"}, "password"),
        (LOGIN | {"password": "x" * 300}, "password"),
        (LOGIN | {"password": "larga y \ud800"}, "password"),
        (LOGIN | {"username": "ana maría"}, "username"),
        (LOGIN | {"username": "a\0"}, "username"),
        (LOGIN | {"username": "㍿" * 100}, "username"),
        ({"is_staff": True}, "is_staff"),
    ],
)
def test_unfit_credentials_are_refused_by_field(ana, body, field):
    assert list(refused(update(ana, body), 400, "invalid")["errors"]) == [field]


def test_a_username_is_taken_whatever_its_case(ana, eva):
    ok(update(ana, LOGIN))
    refused(update(eva, LOGIN | {"username": "ANA", "name": "Otra"}), 409, "username_taken")
    assert eva.get("/accounts/me") == eva.account


def test_changing_a_password_takes_the_old_one_and_signs_other_devices_out(ana, nobody):
    ok(update(ana, LOGIN))
    tablet, new = sign_in(nobody), {"password": "otra distinta del todo"}
    for body in (new, new | {"current_password": "no"}, {"username": "mia"}):
        assert list(refused(update(ana, body), 400, "invalid")["errors"]) == ["current_password"]
    ok(update(ana, new | {"current_password": PASSWORD}))
    refused(tablet.send("GET", "/accounts/me"), 401, "invalid_token")
    refused(nobody.send("POST", "/tokens", LOGIN), 401, "invalid_credentials")
    assert sign_in(nobody, **new).get("/accounts/me") == ana.get("/accounts/me")


def test_a_change_of_password_can_be_retried_with_its_key(ana):
    first = ok(update(ana, LOGIN, "first"))
    assert ok(update(ana, LOGIN, "first")) == first
    refused(
        update(ana, LOGIN | {"password": "otra distinta del todo"}, "first"),
        422,
        "idempotency_key_reused",
    )
    refused(update(ana, {"name": "Anita"}, "first"), 422, "idempotency_key_reused")


def test_a_stored_request_is_no_quick_way_to_test_a_password(ana, eva):
    ok(update(ana, LOGIN, "key"))
    sent = b"PATCH /api/v1/accounts/me " + json.dumps(LOGIN, sort_keys=True).encode()
    stored = IdempotencyKey.objects.get()
    assert stored.fingerprint != hashlib.sha256(sent).hexdigest()
    assert Account.objects.get(username="ana").password.split("$")[1] not in stored.answer  # salt


def test_tokens_are_listed_without_secrets_and_revoked(ana, eva, nobody):
    ok(update(ana, LOGIN))
    tablet = sign_in(nobody, label="Tablet")
    listed = ana.pages("/tokens")
    assert [(t["label"], t["current"]) for t in listed] == [("Tablet", False), ("", True)]
    assert {*listed[0]} == {
        "id",
        "label",
        "created_at",
        "current",
        "client",
        "scopes",
        "last_used_on",
    }
    path, key = f"/tokens/{listed[0]['id']}", {"Idempotency-Key": "revoke"}
    refused(eva.send("DELETE", path), 404, "not_found")
    assert [ana.send("DELETE", path, None, key).status_code for _ in range(2)] == [204, 204]
    refused(tablet.send("GET", "/accounts/me"), 401, "invalid_token")
    refused(ana.send("DELETE", path), 404, "not_found")
    refused(ana.send("DELETE", f"/tokens/{10**30}"), 404, "not_found")


def test_an_account_keeps_its_newest_tokens(ana, nobody):
    ok(update(ana, LOGIN))
    account = Account.objects.get(username="ana")
    for _ in range(MAX_TOKENS - 1):
        account.issue_token()
    assert len(sign_in(nobody).pages("/tokens")) == MAX_TOKENS
    refused(ana.send("GET", "/accounts/me"), 401, "invalid_token")


def test_authentication_is_one_query(ana, django_assert_num_queries):
    with django_assert_num_queries(1):
        refused(ana.send("GET", "/games/none"), 404, "game_not_found")


def test_createsuperuser_makes_an_account_that_can_sign_in(db, monkeypatch, rf):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", PASSWORD)
    call_command("createsuperuser", "--noinput", "--username=Root", verbosity=0)
    assert authenticate(rf.post("/"), username="ROOT", password=PASSWORD).is_superuser


def test_a_password_set_by_the_operator_signs_every_device_out(ana):
    ok(update(ana, LOGIN))
    account = Account.objects.get()
    account.set_password("otra distinta del todo")
    account.save()
    refused(ana.send("GET", "/accounts/me"), 401, "invalid_token")


def test_a_stronger_hash_of_the_same_password_signs_nobody_out(ana, settings):
    ok(update(ana, LOGIN))
    settings.PASSWORD_HASHERS = [
        "django.contrib.auth.hashers.ScryptPasswordHasher",
        *settings.PASSWORD_HASHERS,
    ]
    assert Account.objects.get().check_password(PASSWORD)
    assert Account.objects.get().password.startswith("scrypt")
    assert ana.get("/accounts/me")["username"] == "ana"


def test_a_late_repeat_does_not_bring_an_old_password_back(ana, nobody):
    ok(update(ana, LOGIN, "first"))
    new = {"password": "otra distinta del todo"}
    ok(update(ana, new | {"current_password": PASSWORD}))
    ok(update(ana, LOGIN, "first"))
    sign_in(nobody, **new)


def test_a_profile_is_private_until_it_is_made_public(ana, monkeypatch):
    told = []
    monkeypatch.setattr(hooks, "on_visibility_change", [told.append])
    assert ana.account["public"] is False
    assert [ok(update(ana, {"public": True}))["public"] for _ in range(2)] == [True, True]
    assert told == [ana.account["id"]]
