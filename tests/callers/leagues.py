"""The host organises the league, and `seated` has claimed its first member."""

from games.leagues import models
from tests.callers import HOST, MODERATORS, Row, any_account, anyone, players
from tests.support.client import ok
from tests.support.leagues import League

LEAGUE = "api/v1/leagues/<id>"
MEMBER = f"{LEAGUE}/members/<int:member>"
ROUND = f"{LEAGUE}/rounds/<int:round>"
TABLE = f"{ROUND}/tables/<int:table>"
ORGANISER_MAKES, ORGANISER_DELETES = players(403, 201), players(403, 204)


def a_league(callers, _):
    league = League(callers["host"])
    league.join(callers["seated"], league.ids[2])
    game = league.one_table(league.ids[:2])
    ok(league.rule(None))
    ids = {"members": league.ids[2], "rounds": 1, "tables": 1, "games": game["id"]}
    return ids | {"leagues": league.id, "league": league.id}


def code(*_):
    return {"code": models.League.objects.get().code}


def late_arrival(*_):
    return {"member": models.Member.objects.get(name="C").pk}


def with_no_result(callers, game):
    ids = a_league(callers, game)
    models.Table.objects.update(ruled=None)
    return ids


def with_an_adjustment(callers, game):
    ids = a_league(callers, game)
    body = {"member": ids["members"], "points": 1}
    made = ok(callers["host"].send("POST", f"/leagues/{ids['league']}/adjustments", body), 201)
    return ids | {"adjustments": made["id"]}


def row(route, statuses, body=None, setup=a_league):
    return Row(route, statuses, body=body, setup=setup)


ROWS = [
    row("GET api/v1/leagues", any_account()),
    row("POST api/v1/leagues", any_account(201), {"name": "The Anchor"}),
    row("POST api/v1/leagues/find", any_account(), code),
    row("POST api/v1/leagues/join", any_account(), code),
    row(f"GET {LEAGUE}", anyone()),
    row(f"PATCH {LEAGUE}", HOST, {"name": "The Ship"}),
    row(f"DELETE {LEAGUE}", ORGANISER_DELETES),
    row(f"POST {LEAGUE}/code", HOST),
    row(f"GET {LEAGUE}/adjustments", anyone()),
    row(f"POST {LEAGUE}/adjustments", ORGANISER_MAKES, lambda *_: late_arrival() | {"points": 1}),
    row(
        f"DELETE {LEAGUE}/adjustments/<int:adjustment>", ORGANISER_DELETES, None, with_an_adjustment
    ),
    row(f"GET {LEAGUE}/members", anyone()),
    row(f"POST {LEAGUE}/members", ORGANISER_MAKES, {"names": ["D"]}),
    row(f"PATCH {MEMBER}", players(), {"name": "D"}),
    row(f"DELETE {MEMBER}", ORGANISER_DELETES),
    row(f"GET {LEAGUE}/rounds", anyone()),
    row(f"POST {LEAGUE}/rounds", ORGANISER_MAKES),
    row(f"GET {ROUND}", anyone()),
    row(f"PATCH {ROUND}", HOST, {"closed": True}),
    row(f"DELETE {ROUND}", ORGANISER_DELETES),
    row(f"PUT {TABLE}/result", HOST, {"places": None}),
    row(f"DELETE {TABLE}/result", ORGANISER_DELETES),
    row(f"POST {TABLE}/members", HOST, late_arrival, with_no_result),
    row(f"DELETE {LEAGUE}/games/<game>", ORGANISER_DELETES),
    row(f"POST {LEAGUE}/reports", any_account(201), {"reason": "Rude"}),
    row("GET admin/leagues/league/", MODERATORS),
    row("GET admin/leagues/league/<uuid:league>/hand-over/", MODERATORS),
    row("POST admin/leagues/league/<uuid:league>/hand-over/", MODERATORS),
    row("GET admin/leagues/league/<key>/change/", MODERATORS),
    row(f"GET {LEAGUE}/standings", anyone()),
    row(f"GET {LEAGUE}/sheet", anyone()),
    row(f"GET {LEAGUE}/sheet.csv", anyone()),
]
