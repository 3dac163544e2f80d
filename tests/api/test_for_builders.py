"""What saves a client a request: its own view, resigning, and what an app's key can do alone."""

import pytest

from tests.support.apps import App
from tests.support.client import each, ok, refused


@pytest.fixture
def app(nobody):
    return App.made(nobody.http)


def test_a_page_of_events_has_the_callers_own_view_if_asked(ana, nobody):
    game = ana.online()
    path = f"/games/{game['id']}/events?game=true"
    assert ana.get(path)["game"] == nobody.read(game)
    assert ana.get(f"{path}&own=true")["game"] == ana.read(game)
    refused(nobody.send("GET", f"{path}&own=true"), 401, "not_authenticated")


def test_resigning_takes_the_callers_only_living_seat(ana, eva):
    game = eva.join(ana.create(3))
    refused(eva.attempt(game, "resign"), 409, "wrong_phase")
    ana.move(game, "start")
    assert list(refused(ana.attempt(game, "resign"), 400, "invalid")["errors"]) == ["seat"]
    assert each(eva.move(game, "resign"), "alive") == [True, True, True, False]
    refused(eva.attempt(game, "resign"), 409, "already_out")

    game = ana.move(eva.join(ana.create(2)), "start")
    ana.move(game, "resign", seat=0)
    assert ana.move(game, "resign")["winner"] == 2
    refused(ana.attempt(game, "resign"), 409, "game_over")


def test_an_app_reads_the_codes_of_its_users_games_only(app, ana, nobody):
    eva = app.user("eva")
    own, other = eva.create(), ana.create()
    eva.join(other)
    assert [game["code"] for game in app.pages("/games?mine=true")] == [None, own["code"]]
    assert App.made(nobody.http).read(own)["code"] is app.user("leo").read(own)["code"] is None


@pytest.mark.parametrize("seats", [1, 9])
def test_an_app_cancels_a_game_only_while_all_who_sit_are_its_users(app, ana, nobody, seats):
    eva, leo = app.user("eva"), app.user("leo")
    own, mixed = eva.move(leo.join(eva.create(seats)), "start"), ana.join(eva.create(seats))
    assert [game["actions"] for game in app.pages("/games?mine=true")] == [[], ["cancel"]]
    refused(app.attempt(mixed, "cancel"), 409, "others_seated")
    refused(app.attempt(eva.join(ana.create(0)), "cancel"), 403, "not_a_player")
    refused(App.made(nobody.http).attempt(own, "cancel"), 403, "not_a_player")
    first, again = (ok(app.attempt(own, "cancel", {}, {"Idempotency-Key": "k"})) for _ in "12")
    assert (first["game"]["status"], again) == ("cancelled", first)
    assert ok(ana.send("POST", "/games/import", ana.get(f"/games/{own['id']}/export")), 201)


def test_an_app_finds_the_games_in_which_a_user_is_in_turn(app, ana):
    eva = app.user("eva")
    hers = eva.move(ana.join(eva.create(1)), "start")
    ana.move(eva.join(ana.create(1)), "start")
    assert app.pages("/games?my_turn=true") == []
    assert [game["id"] for game in app.pages("/games?my_turn=true&users=true")] == [hers["id"]]
    assert app.user("leo").pages("/games?my_turn=true&users=true") == []


def test_an_app_lists_its_users(app, nobody):
    users = {ref: app.user(ref).account for ref in "cabd"}
    App.made(nobody.http).user("e")
    app.send("DELETE", "/app/users/b")
    assert app.pages("/app/users?limit=2") == [users["a"], users["c"], users["d"]]
    refused(app.send("GET", "/app/users?after=%00"), 400, "invalid")
