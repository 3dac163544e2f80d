"""Each check fails when the service has the fault that it looks for."""

import logging
from contextlib import contextmanager

import pytest
from django.db.models import F

from games.leagues.models import Member, Table
from games.models import Game, Placing, Player
from games.play import blocks
from spyn_api.accounts.models import Account, invalid_token
from spyn_api.http.view import ApiView
from spyn_api.refusal import Refusal
from tests.service import checks
from tests.service.background import run_what_is_due
from tests.service.world import Call
from tests.support import matches
from tests.support.client import ok
from tests.support.leagues import League, finish


@pytest.fixture
def world(new_world):
    with new_world() as made:
        yield made


def finds(fault):
    return pytest.raises(AssertionError, match=fault)


def creating(world):
    return Call(world.people[0], "POST", "/games", {})


def before_each_change(monkeypatch, fault):
    def initial(view, request, *args, **kwargs):
        real(view, request, *args, **kwargs)
        if request.method != "GET":
            fault()

    real = ApiView.initial
    monkeypatch.setattr(ApiView, "initial", initial)


@contextmanager
def breaking(world, fault):
    """All holds before the block, and the fault is found after it."""
    run_what_is_due()
    checks.check_invariants(world)
    yield
    with finds(fault):
        checks.check_invariants(world)


def test_a_server_error_is_found(world, monkeypatch):
    before_each_change(monkeypatch, lambda: 1 / 0)
    with finds("a server error"):
        checks.send_and_check(world, creating(world))


def test_a_refusal_that_changed_something_is_found(world, monkeypatch):
    def half_done():
        Account.objects.update(public=True)
        raise Refusal("game_full", "No room.")

    before_each_change(monkeypatch, half_done)
    with finds("a refusal changed"):
        checks.send_and_check(world, creating(world))


@pytest.mark.parametrize("refusal", [invalid_token(), Refusal("blocked", "Blocked.")])
def test_a_refusal_about_someone_else_is_found(world, monkeypatch, refusal):
    def refuse():
        raise refusal

    before_each_change(monkeypatch, refuse)
    with finds("is not about its caller"):
        checks.send_and_check(world, creating(world))


def test_an_answer_that_differs_from_the_next_read_is_found(world):
    response = (call := creating(world)).send("key")
    checks.check_next_read(call, response)
    Player.objects.update(name="Another")
    with finds("the answer differs"):
        checks.check_next_read(call, response)


def test_a_key_that_is_ignored_is_found(world, monkeypatch):
    monkeypatch.setattr(ApiView, "idempotency_key", lambda view: None)
    with finds("a repeated key changed"):
        checks.send_and_check(world, creating(world))


def test_a_repeat_with_another_answer_is_found(world):
    call = creating(world)
    checks.check_same_outcome(call.send("one"), call.send("one"))
    with finds("another answer"):
        checks.check_same_outcome(call.send("one"), call.send("two"))


@pytest.mark.parametrize(
    ("model", "change", "fault"),
    [(Member, {"wins": 2}, "standings differ"), (Table, {"played": None}, "a table differs")],
)
def test_wrong_standings_are_found(world, model, change, fault):
    league = League(world.people[0])
    finish(league.organiser, league.one_table())
    with breaking(world, fault):
        model.objects.update(**change)


def test_a_wrong_rating_is_found(world):
    matches.rated_game(*world.people[:2])
    with breaking(world, "ratings differ"):
        Placing.objects.update(rating_change=F("rating_change") + 1)


def test_a_deleted_name_that_stays_is_found(world):
    leaver, other, *_ = world.people
    other.create()
    leaver.send("DELETE", "/accounts/me")
    with breaking(world, "a deleted account's names"):
        Player.objects.update(name=leaver.account["name"])


def test_a_game_that_differs_from_its_log_is_found(world):
    world.people[0].create()
    with breaking(world, "check_log found"):
        Game.objects.update(listed=True)


@pytest.mark.parametrize("fault", ["rematch", "name", "title"])
def test_what_reaches_a_blocker_is_found(world, monkeypatch, fault):
    blocker, pest, *_ = world.people
    game = blocker.join(pest.create(1, title=world.name(pest)))
    pest.move(pest.move(game, "start"), "resign", seat=0)
    blocker.send("POST", "/blocks", {"game": game["id"], "player": 1})
    with breaking(world, "reached a blocker"):
        monkeypatch.setattr(
            blocks, "blocked_in" if fault == "title" else "blockers_of", lambda *_: set()
        )
        if fault == "name":
            pest.change("PATCH", game, "/players/2", {"name": "Loser"})
        elif fault == "rematch":
            pest.move(game, "rematch")


@pytest.mark.parametrize("way", ["released", "taken"])
def test_a_name_that_comes_with_a_seat_has_not_reached_a_blocker(world, way):
    blocker, pest, *_ = world.people
    game = pest.join(blocker.create(1, dice="table"))
    blocker.send("POST", "/blocks", {"game": game["id"], "player": 2})
    run_what_is_due()
    checks.check_invariants(world)
    ok(pest.change("PATCH", game, "/players/2", {"name": "Leo", "open": True}))
    if way == "released":
        blocker.move(game, "players/2/release")
    else:
        blocker.join(game, player=2)
    blocker.move(game, "start", lives=[9, 9])
    blocker.move(blocker.move(game, "resign", seat=0), "rematch")
    run_what_is_due()
    checks.check_invariants(world)


def test_an_error_in_the_background_is_found(world):
    with breaking(world, "an error was logged"):
        logging.getLogger("games.jobs").error("A job failed.")
