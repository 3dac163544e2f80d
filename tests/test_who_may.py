"""Every route against every kind of caller. A new route fails here until it has a row."""

import json
import pkgutil
import re
from importlib import import_module

import pytest
from django.db import transaction
from django.urls import get_resolver

from games.moderation.models import Action
from spyn_api.accounts.models import FOR_GOOD, Account, Token
from tests import callers as table
from tests.callers import CALLERS
from tests.support.client import Client, ok
from tests.support.moderator import Moderator, Visitor

# Each module of tests/callers has the rows of one concern.
ROWS = [
    row
    for module in pkgutil.iter_modules(table.__path__)
    for row in import_module(f"tests.callers.{module.name}").ROWS
]


def takes(view, method):
    return hasattr(view, method) and method in view.http_method_names


def routes(patterns=None, prefix=""):
    """Each route with its methods. Those of a plain function can't be known."""
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(entry.pattern)
        if hasattr(entry, "url_patterns"):
            yield from routes(entry.url_patterns, route)
        else:
            view = getattr(entry.callback, "view_class", None)
            methods = ("GET", "POST", "PUT", "PATCH", "DELETE") if route != "admin" else ()
            yield route, [method for method in methods if takes(view, method.lower())]


def test_every_route_has_a_row():
    rows = {row.route for row in ROWS}
    assert {route for route, _ in routes()} == {row.partition(" ")[2] for row in rows}
    assert {f"{method} {route}" for route, methods in routes() for method in methods} <= rows


def game_in(state, host, seated, banned):
    game = host.create(1, dice="table" if state == "table" else "server")
    seated.join(game)
    banned.join(game)
    if state != "waiting":
        game = host.move(game, "start", **{"lives": [10] * 3} if state == "table" else {})
    if state == "rolled":
        host.move(game, "roll")
    if state == "finished":
        seated.move(game, "resign", seat=1)
        banned.move(game, "resign", seat=2)
    return game


def path_of(row, game, callers):
    host = callers["host"]
    report = ok(host.attempt(game, "reports", {"reason": "Rude"}), 201)["id"]
    ids = {
        "game": game["id"],
        "games": game["id"],
        "players": 2,
        "tokens": Token.objects.get(account=host.account["id"]).pk,
        "account": host.account["id"],
        "report": report,
        "action": Action.objects.create(kind="unban").pk,
    }
    ids |= row.setup(callers, game) if row.setup else {}
    route = row.path or row.route.partition(" ")[2]
    return "/" + re.sub(r"(\w+)/<[^>]+>", lambda found: f"{found[1]}/{ids[found[1]]}", route)


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row.route)
def test_each_caller_gets_the_answer_in_the_table(nobody, row):
    # The banned one was a moderator with a seat, so only the ban keeps it from anything.
    staff = {"moderator": Moderator("marta"), "banned": Moderator("judas")}
    callers = {name: Client(nobody.http, one.account.issue_token()) for name, one in staff.items()}
    callers |= {name: nobody.guest(name) for name in ("stranger", "seated", "host")}
    host = callers["host"]
    game = game_in(row.game, host, callers["seated"], callers["banned"])
    Account.objects.filter(username="judas").update(banned_until=FOR_GOOD)
    method, path = row.route.partition(" ")[0], path_of(row, game, callers)
    body = json.dumps(row.body(host, game) if callable(row.body) else row.body or {})

    statuses = []
    for name in CALLERS:
        http = staff[name].http if name in staff else Visitor()
        headers = {"Authorization": f"Bearer {callers[name].token}"} if name in callers else {}
        with transaction.atomic():
            answer = http.generic(method, path, body, "application/json", headers=headers)
            transaction.set_rollback(True)
        statuses.append(answer.status_code)
    assert dict(zip(CALLERS, statuses, strict=True)) == dict(
        zip(CALLERS, row.statuses, strict=True)
    )
