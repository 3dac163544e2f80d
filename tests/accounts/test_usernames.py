from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.contrib.auth import authenticate
from django.contrib.auth.hashers import make_password
from django.db import connection

from spyn_api.accounts.models import Account, IdempotencyKey
from tests.accounts.test_accounts import LOGIN, PASSWORD, sign_in, update
from tests.support.client import ok, refused

migration = import_module("spyn_api.accounts.migrations.0005_fold_usernames_and_forget_hashes")
EDITOR = SimpleNamespace(connection=connection)


@pytest.mark.parametrize(
    ("chosen", "shown", "typed"),
    [
        ("İpek", "ipek", "İPEK"),
        ("ipek", "ipek", "İpek"),
        ("ışık", "ışık", "IŞIK"),
        ("straße", "straße", "STRASSE"),
        ("Νίκος", "νίκος", "ΝΙΚΟΣ"),
        ("राहुल", "राहुल", "राहुल "),
        ("علی\u200cرضا", "علی\u200cرضا", "علیرضا"),
        ("jose\u0301", "josé", "JOSÉ"),
    ],
)
def test_a_username_matches_however_it_is_capitalised(ana, eva, nobody, rf, chosen, shown, typed):
    assert ok(update(ana, LOGIN | {"username": chosen}))["username"] == shown
    assert sign_in(nobody, username=typed).get("/accounts/me")["id"] == ana.account["id"]
    assert authenticate(rf.post("/"), username=typed, password=PASSWORD).pk == ana.account["id"]
    refused(update(eva, LOGIN | {"username": typed}), 409, "username_taken")


@pytest.mark.parametrize(("one", "other"), [("सुमन", "समन"), ("peña", "pena")])
def test_other_letters_make_another_username(ana, eva, one, other):
    ok(update(ana, LOGIN | {"username": one}))
    ok(update(eva, LOGIN | {"username": other}))


@pytest.mark.parametrize("username", ["\u0301a", "\u200d", "a\u202eb", "🎲"])
def test_a_username_is_made_of_letters(ana, username):
    problem = refused(update(ana, LOGIN | {"username": username}), 400, "invalid")
    assert list(problem["errors"]) == ["username"]


def test_released_usernames_that_now_fold_alike_both_sign_in(nobody, ana):
    for username in ("straße", "strasse"):
        Account.objects.create(name=username, username=username, password=make_password(PASSWORD))
    migration.fold_usernames(apps, EDITOR)
    for typed, name in [("Straße", "straße"), ("STRASSE", "strasse")]:
        owner = sign_in(nobody, username=typed)
        assert ok(update(owner, {"username": typed, "current_password": PASSWORD}))["name"] == name
    refused(update(ana, LOGIN | {"username": "STRAẞE"}), 409, "username_taken")


def test_the_upgrade_forgets_hashes_that_were_kept_as_answers(ana):
    ok(update(ana, LOGIN, "key"))
    IdempotencyKey.objects.update(answer="pbkdf2_sha256$1$salt$hash")
    migration.forget_hashes(apps, EDITOR)
    assert "$" not in IdempotencyKey.objects.get().answer
