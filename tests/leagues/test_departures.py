from tests.support.client import each, ok
from tests.support.leagues import League, finish


def delete(client):
    assert client.send("DELETE", "/accounts/me").status_code == 204


def test_a_deleted_members_name_goes_from_all_their_games_and_their_points_stay(ana, eva):
    league = League(ana, ["Eva Ruiz", "B", "C"])
    member = league.ids[0]
    before_the_claim = finish(ana, league.one_table())
    ok(league.close())
    league.join(eva, member)
    delete(eva)
    assert league.points() == {f"Member {member}": 10, "C": 5, "B": 0}
    assert each(ana.read(before_the_claim), "name") == [f"Member {member}", "B", "C"]
    assert not league.get("/members")["results"][0]["active"]
    assert ok(league.send("PATCH", f"/members/{member}", {"name": "Leo"}))["name"] == "Leo"


def test_a_name_that_the_account_gave_itself_goes_though_the_claim_was_released(ana, eva):
    league = League(ana, "")
    member = league.join(eva)
    ok(league.send("PATCH", f"/members/{member}", {"claimed": False}))
    delete(eva)
    assert league.points() == {f"Member {member}": 0}


def test_the_season_outlives_its_organiser(ana, eva):
    league = League(ana, ref="mine")
    first, second = league.claim(league.ids[2]), league.claim(league.ids[0])
    game, tonight = finish(ana, league.one_table()), league.one_table()
    ana.move(tonight, "start", lives=[9, 9, 9])
    delete(ana)
    tonight = first.read(tonight)
    assert (tonight["host"], each(tonight, "life")) == (True, [9, 9, 9])
    assert (each(tonight, "name"), each(tonight, "open")) == ([*"ABC"], [False, True, False])
    assert league.points() == {"A": 10, "C": 5, "B": 0}
    assert each(eva.read(game), "name") == ["A", "B", "C"]
    assert (league.get(by=first)["organiser"], league.get(by=first)["ref"]) == (True, None)
    assert not league.get(by=second)["organiser"]
    ok(league.send("POST", "/rounds", by=first), 201)


def test_a_league_with_no_heir_goes_to_the_first_who_joins(ana, eva):
    league = League(ana)
    delete(ana)
    league.join(eva, league.ids[0])
    assert league.get(by=eva)["organiser"]
