from tests.support.apps import App
from tests.support.client import ok, refused
from tests.support.leagues import League, finish


def start(client, league, **more):
    return client.send("POST", "/games", {"league": league.id} | more)


def test_a_free_game_counts_until_it_is_voided_and_its_rematch_never(ana, eva):
    league = League(ana, "", dice="server", free_games=True, rules={"hit_faces": True})
    league.join(ana)
    league.join(eva)
    game = ok(start(ana, league), 201)["game"]
    assert game["rules"]["hit_faces"]
    eva.join(game)
    ana.move(game, "start")
    ana.move(game, "resign", seat=0)
    rematch = ana.move(game, "rematch")
    ana.move(rematch, "start")
    eva.move(rematch, "resign", seat=1)
    assert league.points() == {"Eva": 10, "Ana": 0}
    assert league.send("DELETE", f"/games/{game['id']}").status_code == 204
    assert league.points() == {"Ana": 0, "Eva": 0}


def test_it_seats_members_alone_and_each_once(ana, eva):
    league = League(ana, dice="server")
    member = league.claim(league.ids[0])
    refused(start(member, league), 409, "free_games_off")
    ok(league.send("PATCH", body={"free_games": True}))
    refused(start(eva, league), 403, "not_a_member")
    refused(start(member, league, players=[{"name": "A"}, {"name": "B"}]), 409, "already_seated")
    refused(start(member, league, players=[{"bot": "easy"}]), 403, "not_a_member")
    game = ok(start(member, league), 201)["game"]
    refused(eva.send("POST", "/games/join", {"code": game["code"]}), 403, "not_a_member")
    dropout = league.claim(league.ids[1])
    ok(league.send("PATCH", f"/members/{league.ids[1]}", {"active": False}))
    refused(dropout.send("POST", "/games/join", {"code": game["code"]}), 403, "not_a_member")


def test_the_organiser_keeps_score_for_members_by_name(ana):
    league = League(ana, free_games=True)
    refused(start(ana, league, players=[{"name": "Z"}]), 403, "not_a_member")
    finish(ana, ok(start(ana, league, players=[{"name": n} for n in "cba"]), 201)["game"])
    assert league.points() == {"C": 10, "A": 5, "B": 0}


def test_users_of_the_organisers_app_become_members_by_sitting_down(nobody):
    app, rival = App.made(nobody.http), App.made(nobody.http, "Rival")
    league = League(app, "", dice="server", free_games=True)
    one, two = app.user("one"), app.user("two")
    game = ok(start(one, league), 201)["game"]
    two.join(game)
    outsider = rival.user("one").send("POST", "/games/join", {"code": game["code"]})
    refused(outsider, 403, "not_a_member")
    one.move(game, "start")
    one.move(game, "resign", seat=0)
    winner, _ = league.standings()
    assert (winner["member"], winner["points"]) == (league.get(by=two)["member"], 10)
