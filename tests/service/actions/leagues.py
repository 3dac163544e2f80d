"""Leagues are founded, joined, seated, scored, handed over and deleted."""

from collections import Counter

import pytest

from games.leagues.models import League, Table
from tests.service.registry import action, invariant, refusal
from tests.service.world import Call, NotNowError


def _ids(**filters):
    leagues = League.objects.filter(deleted=False, **filters).order_by("created_at")
    return leagues.values_list("pk", flat=True)


def _league(world, **filters):
    """Its organiser or a deputy, nearly always, and its row."""
    league = League.objects.get(pk=world.pick(_ids(**filters), "league"))
    deputies = league.members.filter(deputy=True).values_list("account", flat=True)
    return world.person([league.organiser_id, *deputies]), league


def _member(world, league, **filters):
    return world.pick(league.members.filter(**filters).order_by("pk"))


def _last_round(world):
    caller, league = _league(world, rounds__number=1)
    path = f"/leagues/{league.pk}/rounds/{league.rounds.count()}"
    return caller, path, world.app.get(path)


@action(2)
def found_a_league(world):
    """With a list of names, some of which are claimed, and often a first round."""
    if len(_ids()) >= 2:
        raise NotNowError
    organiser = world.person()
    terms = {"name": world.word(), "dice": world.pick(["table", "server"]), "free_games": True}
    league = world.prepare(organiser, "POST", "/leagues", terms)
    path = f"/leagues/{league['id']}"
    names = {"names": [world.word() for _ in range(3)]}
    members = world.prepare(organiser, "POST", f"{path}/members", names)["results"]
    for person, member in zip(world.able(), members[: world.pick([2, 3])], strict=False):
        claim = {"code": league["code"], "member": member["id"]}
        world.prepare(person, "POST", "/leagues/join", claim)
    if world.sometimes(0.7):
        world.prepare(organiser, "POST", f"{path}/rounds", {})
    return Call(organiser, "PATCH", path, {"name": world.word()}, read=lambda _: path)


@action(2)
def join_a_league(world):
    _, league = _league(world)
    caller = world.pick(world.able())
    way = {"name": world.name(caller)}
    if world.sometimes():
        way = {"member": _member(world, league, account=None).pk}
    return Call(caller, "POST", "/leagues/join", {"code": league.code} | way)


@action(3)
def change_a_member(world):
    caller, league = _league(world)
    member = _member(world, league)
    body = world.pick(
        [
            {"name": world.word()},
            {"active": not member.active},
            {"claimed": False},
            {"deputy": not member.deputy},
        ]
    )
    return Call(caller, "PATCH", f"/leagues/{league.pk}/members/{member.pk}", body)


@action()
def remove_a_member(world):
    caller, league = _league(world)
    return Call(caller, "DELETE", f"/leagues/{league.pk}/members/{_member(world, league).pk}")


@action(4)
def seat_a_round(world):
    caller, league = _league(world)
    path, body = f"/leagues/{league.pk}/rounds", {"table_size": world.pick([2, 3, 4])}
    if league.dice == "server":
        body["members"] = [*league.members.exclude(account=None).values_list("pk", flat=True)]
    body |= world.pick([{}, {}, {"advance": 1}, {"final": True, "top": 2}])
    return Call(caller, "POST", path, body, resumes=True, read=lambda r: f"{path}/{r['number']}")


@action(2)
def enter_a_result(world):
    caller, path, round = _last_round(world)
    table = world.pick(round["tables"])
    path += f"/tables/{table['number']}/result"
    if table["decided_by"] == "organiser" and world.sometimes():
        return Call(caller, "DELETE", path)
    places = world.chance.sample(table["members"], len(table["members"]))
    bodies = [{"places": places}, {"places": places, "absent": places[-1:]}, {"places": None}]
    return Call(caller, "PUT", path, world.pick(bodies))


@action(2)
def close_or_reopen_a_round(world):
    caller, path, round = _last_round(world)
    return Call(caller, "PATCH", path, {"closed": not round["closed"]}, read=lambda _: path)


@action()
def withdraw_a_round(world):
    caller, path, _ = _last_round(world)
    return Call(caller, "DELETE", path)


@action()
def start_a_free_game(world):
    _, league = _league(world)
    caller = world.person(league.members.values_list("account", flat=True))
    return Call(caller, "POST", "/games", {"league": str(league.pk)})


@action()
def hand_over_a_league(world):
    caller, league = _league(world)
    path, heir = f"/leagues/{league.pk}", _member(world, league, account__isnull=False)
    return Call(caller, "PATCH", path, {"organiser": heir.pk}, read=lambda _: path)


@action()
def delete_a_league(world):
    caller, league = _league(world, rounds__number=2)
    return Call(caller, "DELETE", f"/leagues/{league.pk}", resumes=True)


@action()
def give_or_withdraw_an_adjustment(world):
    caller, league = _league(world)
    path = f"/leagues/{league.pk}/adjustments"
    if (given := league.adjustments.last()) and world.sometimes():
        return Call(caller, "DELETE", f"{path}/{given.pk}")
    body = {"member": _member(world, league).pk, "points": world.pick([-2.5, 1])}
    return Call(caller, "POST", path, body)


@action()
def end_or_reopen_a_season(world):
    caller, league = _league(world)
    path = f"/leagues/{league.pk}"
    return Call(caller, "PATCH", path, {"ended": not league.ended}, read=lambda _: path)


@action()
def begin_the_next_season(world):
    if len(_ids()) >= 3:
        raise NotNowError
    caller, league = _league(world)
    body = {"name": world.word(), "after": str(league.pk)}
    return Call(caller, "POST", "/leagues", body, read=lambda made: f"/leagues/{made['id']}")


@refusal("organiser_only")
def caller_is_not_the_organiser(call):
    about = f"{call.path} {call.body}"
    return not any(str(league_id) in about for league_id in _ids(organiser=call.account))


def _check_places(world, table):
    """A table that its game decided has that game's places, and one with no result is not over."""
    if table["game"] and table["decided_by"] != "organiser":
        game = world.app.read({"id": table["game"]})
        by_place = sorted(game["players"], key=lambda player: player["place"] or 0)
        if game["status"] == "finished":
            places = [table["members"][player["id"] - 1] for player in by_place]
            assert table["places"] == places + table["absent"], "a table differs from its game"
        elif game["status"] != "cancelled":
            assert table["decided_by"] is None, "a table differs from its game"


def _results(world, league_id, rounds):
    """The places of each table and free game that counts, and how many of the last were absent."""
    for round in rounds:
        for table in round["tables"]:
            _check_places(world, table)
            if not round["final"]:
                yield table["places"] or [], len(table["absent"])
    for table in Table.objects.filter(league=league_id, round=None):
        if table.outcome:
            yield table.outcome.places, table.outcome.absent


@invariant
def standings_equal_a_rebuild(world):
    for league_id in _ids():
        rounds = world.app.pages(f"/leagues/{league_id}/rounds")
        points, games, wins = Counter(), Counter(), Counter()
        for round in rounds:
            points[round["sitting_out"]] += 10
        for adjustment in world.app.pages(f"/leagues/{league_id}/adjustments"):
            points[adjustment["member"]] += adjustment["points"]
        for places, absent in _results(world, league_id, rounds):
            games.update(places)
            wins.update(places[:1])
            for above, member in enumerate(places[: len(places) - absent]):
                points[member] += 10 * (len(places) - 1 - above) / (len(places) - 1)
        for line in world.app.pages(f"/leagues/{league_id}/standings"):
            member = line["member"]
            rounded = pytest.approx(points[member], abs=0.00501)
            shown = line["points"], line["games"], line["wins"]
            assert shown == (rounded, games[member], wins[member]), "standings differ from tables"
