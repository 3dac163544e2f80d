"""Fits a valid request to a league that is made for it."""

from functools import cache

from tests.support.client import ok

WITHOUT_A_ROUND = {"createRound", "removeMember", "updateLeague", "addMembers", "updateMember"}


def new_league(organiser, with_round):
    """Three members, of whom the first two sit at a table if there is a round."""
    terms = {"name": "Fridays", "dice": "table"}
    league = ok(organiser.send("POST", "/leagues", terms), 201)
    path = f"/leagues/{league['id']}"
    added = ok(organiser.send("POST", f"{path}/members", {"names": ["Ana", "Eva", "Leo"]}), 201)
    members = [member["id"] for member in added["results"]]
    if with_round:
        ok(organiser.send("POST", f"{path}/rounds", {"tables": [members[:2]]}), 201)
    return league, members


league_to_read = cache(new_league)


def fit(operation, path, body, organiser):
    if body.get("rules", {}).get("bonus_chaining"):
        body["rules"]["hit_faces"] = True
    body.pop("after", None)
    if operation in ("createLeague", "listLeagues"):
        return
    make = league_to_read if operation.startswith(("get", "list", "find")) else new_league
    league, members = make(organiser, operation not in WITHOUT_A_ROUND)
    right = {"id": league["id"], "member": members[2], "round": 1, "table": 1}
    if operation == "voidLeagueGame":
        right["game"] = organiser.get(f"/leagues/{league['id']}/rounds/1")["tables"][0]["game"]
    if operation == "withdrawAdjustment":
        bonus = {"member": members[0], "points": 1}
        made = organiser.send("POST", f"/leagues/{league['id']}/adjustments", bonus)
        right["adjustment"] = ok(made, 201)["id"]
    path |= {name: value for name, value in right.items() if name in path}
    right = {"code": league["code"], "member": members[2], "members": members, "claimed": False}
    right |= {"places": members[:2], "tables": [members], "absent": members[1:2], "deputy": False}
    body |= {name: value for name, value in right.items() if body.get(name) is not None}
    for needs_more in ("organiser", "advance", "sitting_out", "ready_seconds"):
        body.pop(needs_more, None)
