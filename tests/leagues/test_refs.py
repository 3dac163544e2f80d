from games.jobs.catch_up import catch_up
from tests.support.apps import App
from tests.support.client import ok


def test_an_app_sees_its_own_refs_in_a_league(nobody, ana):
    app, other = App.made(nobody.http), App.made(nobody.http)
    eva = app.user("eva")
    league = ok(app.send("POST", "/leagues", {"name": "Fridays", "ref": "room"}), 201)
    path = f"/leagues/{league['id']}"
    for player in (eva, ana, other.user("leo")):
        ok(player.send("POST", "/leagues/join", {"code": league["code"]}))
    for part in ("members", "standings"):
        seen = [[one["ref"] for one in who.pages(f"{path}/{part}")] for who in (app, other, eva)]
        assert seen == [["eva", None, None], [None, None, "leo"], [None] * 3]

    (table,) = ok(app.send("POST", f"{path}/rounds", {}), 201)["tables"]
    game = {"id": table["game"]}
    assert [who.read(game)["ref"] for who in (app, other, eva)] == ["room", None, None]
    assert [found["id"] for found in app.pages("/games?ref=room")] == [game["id"]]
    catch_up()
    assert {entry["ref"] for entry in app.pages("/feed")} == {"room"}
