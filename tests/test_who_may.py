"""Every route against every kind of caller. A new route fails here until it has a row."""

import json
import re
from typing import NamedTuple

import pytest
from django.db import transaction
from django.urls import get_resolver

from games.moderation.models import Action
from spyn_api.accounts.models import FOR_GOOD, Account, Token
from spyn_api.http import throttles
from tests.support.client import Client, ok
from tests.support.moderator import PASSWORD, Moderator, Visitor

CALLERS = ["nobody", "stranger", "seated", "host", "banned", "moderator"]


def anyone(status=200):
    return [status, status, status, status, 403, status]


def any_account(status=200):
    return [401, status, status, status, 403, status]


def players(seated=200, host=200):
    return [401, 403, seated, host, 403, 403]


HOST = players(seated=403)
NO_TOKEN_READ = [200] * 6
MODERATORS = [302] * 5 + [200]  # the others are sent to sign in
SUPERUSERS = [302] * 5 + [403]


class Row(NamedTuple):
    """`statuses` go with `CALLERS`. In every game the host holds player 1, and `seated` 2."""

    route: str
    statuses: list[int]
    game: str = "waiting"
    body: object = None
    path: str | None = None


GAME = "api/v1/games/<id>"
ADMIN_GAME, ADMIN_ACCOUNT = "admin/games/game/<uuid:game>", "admin/accounts/account/<int:account>"
LOGIN = {"username": "marta", "password": PASSWORD}
ROWS = [
    Row("POST api/v1/accounts", anyone(201), body={"name": "Luz"}),
    Row("GET api/v1/accounts/me", any_account()),
    Row("PATCH api/v1/accounts/me", any_account(), body={"name": "Luz"}),
    Row("DELETE api/v1/accounts/me", any_account(204)),
    Row("GET api/v1/tokens", any_account()),
    Row("POST api/v1/tokens", anyone(201), body=LOGIN),
    Row("DELETE api/v1/tokens/<int:id>", [401, 404, 404, 204, 403, 404]),  # the host's
    Row("GET api/v1/games", anyone()),
    Row("POST api/v1/games", any_account(201)),
    Row("POST api/v1/games/join", any_account(), body=lambda host, game: {"code": game["code"]}),
    Row("POST api/v1/games/join", players(), body=lambda host, game: {"game": game["id"]}),
    Row(
        "POST api/v1/games/import",
        any_account(201),
        "finished",
        lambda host, game: host.get(f"/games/{game['id']}/export"),
    ),
    Row(f"GET {GAME}", anyone()),
    Row(f"PATCH {GAME}", HOST, body={"listed": True}),
    Row(f"POST {GAME}/players", HOST, body={"name": "Luz"}),
    Row(f"PATCH {GAME}/players/<int:player>", players(), body={"name": "Luz"}),
    Row(f"PATCH {GAME}/players/<int:player>", HOST, body={"seat": 0}),
    Row(f"DELETE {GAME}/players/<int:player>", players()),
    Row(f"DELETE {GAME}/players/<int:player>", HOST, path=f"{GAME}/players/1"),
    Row(f"POST {GAME}/seed", players(), body={"client_seed": "luz"}),
    Row(f"POST {GAME}/start", HOST),
    Row(f"POST {GAME}/cancel", HOST),
    Row(f"POST {GAME}/roll", players(seated=409), "playing"),
    Row(f"POST {GAME}/reroll", players(seated=409), "rolled", {"keep": [0]}),
    Row(f"POST {GAME}/stand", players(seated=409), "rolled"),
    Row(f"POST {GAME}/score", players(seated=409), "table", {"total": 30}),
    Row(f"POST {GAME}/resign", players(host=403), "playing", {"seat": 1}),
    Row(f"POST {GAME}/resign", players(), "table", {"seat": 1}),
    Row(f"POST {GAME}/undo", HOST, "table"),
    Row(f"POST {GAME}/rematch", players(201, 201), "finished"),
    Row(f"POST {GAME}/reports", any_account(201), body={"reason": "Rude"}),
    *(
        Row(f"GET {GAME}/{part}", anyone(), "finished")
        for part in ("events", "turns", "stream", "export", "sheet", "sheet.csv", "analysis")
    ),
    Row(f"GET {GAME}/advice", anyone(), "rolled"),
    Row("POST api/v1/advice", anyone(), body={"lives": [10, 10]}),
    Row("GET api/v1/sheet", anyone()),
    Row("GET api/v1/schema", NO_TOKEN_READ),
    Row("GET api/v1/docs", NO_TOKEN_READ),
    Row("GET ", NO_TOKEN_READ),
    Row("GET healthz", NO_TOKEN_READ),
    Row("GET readyz", NO_TOKEN_READ),
    Row("GET admin", [302] * 6),
    Row("GET admin/login/", [200] * 5 + [302]),
    Row("POST admin/logout/", MODERATORS),
    *(
        Row(f"GET admin/{page}", MODERATORS)
        for page in ("", "password_change/", "password_change/done/", "jsi18n/")
    ),
    *(
        Row(f"GET admin/{rows}/{page}", MODERATORS)
        for rows in ("games/game", "accounts/account", "moderation/report", "moderation/action")
        for page in ("", "<key>/change/")
    ),
    Row("GET admin/^(?P<app_label>games|accounts|moderation)/$", MODERATORS, path="admin/games/"),
    Row("GET admin/(?P<url>.*)$", [302] * 5 + [404], path="admin/elsewhere/"),
    *(
        Row(f"{method} {route}/", statuses)
        for method in ("GET", "POST")  # a POST with no reason gets the form again
        for route, statuses in [
            (f"{ADMIN_GAME}/cancel", MODERATORS),
            (f"{ADMIN_GAME}/unlist", MODERATORS),
            (f"{ADMIN_GAME}/players/<int:player>/remove", MODERATORS),
            (f"{ADMIN_GAME}/players/<int:player>/replace-name", MODERATORS),
            (f"{ADMIN_ACCOUNT}/ban", MODERATORS),
            (f"{ADMIN_ACCOUNT}/unban", MODERATORS),
            (f"{ADMIN_ACCOUNT}/appoint", SUPERUSERS),
            (f"{ADMIN_ACCOUNT}/stand-down", SUPERUSERS),
            ("admin/accounts/account/new-moderator", SUPERUSERS),
            ("admin/moderation/report/<int:report>/resolve", MODERATORS),
            ("admin/moderation/report/<int:report>/dismiss", MODERATORS),
        ]
    ),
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


def test_every_rate_limit_is_on_a_route_that_exists():
    limited = [*throttles.BY_ROUTE, throttles.JOIN, throttles.READ_GAME]
    assert {" ".join(route) for route in limited} <= {row.route for row in ROWS}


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


def path_of(row, game, host):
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
    method, path = row.route.partition(" ")[0], path_of(row, game, host)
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
