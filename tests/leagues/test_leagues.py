import pytest

from games.leagues import leagues, models
from spyn_api.jobs.queue import run_due
from tests.support.apps import App
from tests.support.client import ok, refused
from tests.support.leagues import League


def test_anyone_reads_a_league_and_only_its_people_get_the_code(ana, eva):
    league = League(ana)
    assert (league.get()["name"], league.get()["code"]) == ("The Anchor", None)
    assert league.get(by=eva)["code"] is None
    assert eva.get("/leagues")["results"] == []
    member = league.join(eva)
    (listed,) = eva.get("/leagues")["results"]
    assert (listed["code"], listed["member"], listed["organiser"]) == (league.code, member, False)
    assert league.get(by=ana)["organiser"]


def test_a_code_is_found_as_people_type_it(ana, eva):
    league = League(ana)
    typed = f" {league.code[:4]}-{league.code[4:]} ".lower()
    assert ok(eva.send("POST", "/leagues/find", {"code": typed}))["id"] == league.id


@pytest.mark.parametrize("route", ["/leagues/find", "/leagues/join"])
def test_wrong_codes_are_limited(ana, eva, settings, route):
    league = League(ana)
    settings.SPYN_THROTTLE = True
    settings.SPYN_RATES = settings.SPYN_RATES | {"wrong_codes": (2, 600)}
    for _ in range(2):
        refused(eva.send("POST", route, {"code": "NOSUCH"}), 404, "code_not_found")
    refused(eva.send("POST", route, {"code": league.code}), 429, "rate_limited")


@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ({"turn_seconds": 60}, "server_dice_only"),
        ({"rules": {"bonus_chaining": True}}, "chaining_needs_hit_faces"),
        ({"points": [3, "1"]}, "invalid"),
        ({"points": [float("nan")]}, "invalid"),
        ({"points": [-1]}, "invalid"),
        ({"name": "x" * 81}, "invalid"),
    ],
)
def test_impossible_terms_are_refused(ana, terms, code):
    refused(League(ana).send("PATCH", body=terms), 400, code)
    refused(ana.send("POST", "/leagues", {"name": "A", "dice": "table"} | terms), 400, code)


def test_new_points_apply_to_the_whole_season(ana):
    league = League(ana, points=[3, 1.5])
    league.one_table()
    ok(league.rule(league.ids))
    assert league.points() == {"A": 3, "B": 1.5, "C": 0}
    ok(league.send("PATCH", body={"points": None}))
    assert league.points() == {"A": 10, "B": 5, "C": 0}


def test_the_organiser_hands_over_to_a_claimed_member(ana, eva):
    league = League(ana)
    refused(league.send("PATCH", body={"organiser": league.ids[0]}), 409, "member_not_claimed")
    assert not ok(league.send("PATCH", body={"organiser": league.join(eva)}))["organiser"]
    refused(league.send("POST", "/rounds"), 403, "organiser_only")
    ok(league.send("POST", "/rounds", by=eva), 201)


def test_a_ref_is_seen_by_its_creator_and_their_app_alone(nobody):
    app, rival = App.made(nobody.http), App.made(nobody.http, "Rival")
    creator, other, theirs = app.user("one"), app.user("two"), rival.user("one")
    league = League(creator, ref="channel:1")
    for stranger in other, theirs:
        league.join(stranger)
    for viewer, sees in (creator, 1), (app, 1), (other, 0), (rival, 0), (theirs, 0):
        assert league.get(by=viewer)["ref"] == ("channel:1" if sees else None)
        assert len(viewer.get("/leagues?ref=channel:1")["results"]) == sees


def test_a_deleted_league_goes_in_batches_and_leaves_its_games(ana, monkeypatch):
    monkeypatch.setattr(leagues, "TABLES_DELETED_AT_ONCE", 1)
    league = League(ana, "ABCD")
    game = {"id": league.seat(table_size=2)["tables"][0]["game"]}
    for table in (1, 2):
        ok(league.rule(None, table=table))
    ok(league.close())
    for _ in range(2):
        assert league.send("DELETE", headers={"Idempotency-Key": "k"}).status_code == 204
        refused(league.send("GET"), 404, "league_not_found")
    run_due()
    assert not models.League.objects.exists()
    assert not models.Member.objects.exists()
    assert ana.move(game, "start", lives=[9, 9])["status"] == "playing"


@pytest.mark.parametrize(
    ("method", "path", "code"),
    [
        ("GET", f"/rounds/{10**30}", "round_not_found"),
        ("DELETE", f"/rounds/1/tables/{10**30}/result", "table_not_found"),
        ("PATCH", f"/members/{10**30}", "member_not_found"),
        ("DELETE", "/games/x", "game_not_found"),
        ("GET", "x", "league_not_found"),
    ],
)
def test_what_is_not_there_is_named(ana, method, path, code):
    league = League(ana)
    league.seat()
    refused(league.send(method, path), 404, code)
