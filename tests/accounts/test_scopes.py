from datetime import timedelta

import pytest
import time_machine
from django.db import DatabaseError, connection
from django.db.models import QuerySet
from django.test.utils import CaptureQueriesContext
from django.urls import get_resolver
from django.utils import timezone

from spyn_api.accounts import tokens
from spyn_api.accounts.models import Account
from tests.http.test_declared_limits import views
from tests.support.client import Client, ok, refused

EVERY_SCOPE = "read play friends leagues"


def frontend(owner, scopes=EVERY_SCOPE):
    account = Account.objects.get(pk=owner.account["id"])
    return Client(owner.http, tokens.sign_in(account, "", "dice.example", scopes), owner.account)


def later(**span):
    return time_machine.travel(timezone.now() + timedelta(**span))


def test_every_route_declares_its_scope():
    """Give the view, or its base, a `scope`."""
    routed, known = list(views(get_resolver().url_patterns)), {*EVERY_SCOPE.split(), "full"}
    assert [v for v in routed if not {getattr(v, "scope", None), v.read_scope} <= known] == []


@pytest.mark.parametrize(
    ("scope", "path", "body"),
    [("play", "/games", {}), ("play", "/seeks", {}), ("leagues", "/leagues", {"name": "Pub"})],
)
def test_a_change_needs_its_own_scope(ana, scope, path, body):
    others = frontend(ana, EVERY_SCOPE.replace(scope, ""))
    assert scope in refused(others.send("POST", path, body), 403, "insufficient_scope")["detail"]
    ok(frontend(ana, f"read {scope}").send("POST", path, body), 201)


def test_a_token_that_only_reads_sees_the_games_and_makes_no_move(ana):
    game, reader = ana.online(), frontend(ana, "read")
    assert reader.read(game)["players"][0]["mine"]
    refused(reader.attempt(game, "roll"), 403, "insufficient_scope")


@pytest.mark.parametrize(
    "route",
    [
        *("PATCH /accounts/me", "DELETE /accounts/me", "GET /accounts/me/export"),
        *("GET /tokens", "POST /tokens", "POST /tokens/links", "DELETE /tokens/1"),
    ],
)
def test_no_scope_reaches_the_account(ana, route):
    refused(frontend(ana).send(*route.split()), 403, "insufficient_scope")


def test_the_two_kinds_of_token_are_capped_apart(ana, monkeypatch):
    monkeypatch.setattr(tokens, "MAX_TOKENS", 2)
    first, *_ = (frontend(ana, "read") for _ in range(3))
    refused(first.send("GET", "/accounts/me"), 401, "invalid_token")
    listed = [(token["client"], token["scopes"]) for token in ana.pages("/tokens")]
    assert listed == [("dice.example", ["read"])] * 2 + [(None, None)]


def test_only_a_token_with_scopes_lapses_after_90_days_unused(ana):
    used, unused = frontend(ana), frontend(ana)
    with later(days=89):
        used.get("/accounts/me")
        used_on = str(timezone.now().date())
    with later(days=92):
        refused(unused.send("GET", "/accounts/me"), 401, "invalid_token")
        listed = [token["last_used_on"] for token in ana.pages("/tokens")]
        assert listed == [used_on, str(timezone.now().date())]
        used.get("/accounts/me")


def test_requests_write_their_use_once_in_80_seconds(ana):
    def writes():
        with CaptureQueriesContext(connection) as queries:
            for _ in range(3):
                ana.get("/accounts/me")
        return sum(query["sql"].startswith("UPDATE") for query in queries)

    with time_machine.travel(timezone.now() + timedelta(days=1), tick=False) as clock:
        assert writes() == 2  # the account, and the token
        clock.shift(79)
        assert writes() == 0
        clock.shift(1)
        assert writes() == 1
        assert Account.objects.get().seen_at == timezone.now()


def test_a_read_goes_on_if_its_use_cannot_be_written(ana, monkeypatch):
    def refuse(*args, **kwargs):
        raise DatabaseError("read-only")

    monkeypatch.setattr(QuerySet, "update", refuse)
    with later(days=1):
        assert ana.get("/accounts/me")["name"] == "Ana"
