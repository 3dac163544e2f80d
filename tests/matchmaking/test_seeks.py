from datetime import timedelta
from unittest.mock import patch

import pytest
import time_machine
from django.utils import timezone

from games.jobs import outbox, sweep
from games.matchmaking import matcher
from games.matchmaking.matcher import match_waiting
from games.matchmaking.models import Seek
from games.models import Game
from games.ratings.models import RatingRow
from tests.support.apps import App
from tests.support.client import each, ok, refused
from tests.support.matches import match, reread, seat_of, seek, started
from tests.support.moderator import Moderator


@pytest.fixture
def clock():
    with time_machine.travel(timezone.now(), tick=False) as traveller:
        yield traveller


def statuses(*seeks):
    """After a pass of the matcher, and without keeping any of them alive."""
    match_waiting()
    return [Seek.objects.get(pk=made["id"]).current_status for made in seeks]


def test_two_seeks_make_a_match_that_starts_once_both_are_ready(ana, eva):
    first = seek(ana)
    assert first.items() >= {"status": "waiting", "game": None, "held_until": None}.items()
    assert statuses(first) == ["waiting"]
    game = match(ana, eva)
    assert sorted(each(game, "name")) == ["Ana", "Eva"]
    assert (game["host"], game["rated"], game["turn_seconds"]) == (False, False, 60)
    assert ana.move(game, "ready")["status"] == "waiting"
    assert eva.move(game, "ready")["status"] == "playing"


def test_the_game_has_the_terms_that_were_sought(nobody):
    players = [nobody.guest(f"Player {n}") for n in range(6)]
    game = match(*players, rules={"targeting": "choose"}, turn_seconds=30)
    assert (len(game["players"]), game["rules"]["targeting"]) == (6, "choose")
    assert (game["turn_seconds"], game["advice"], game["listed"]) == (30, True, False)


def test_a_rated_match_has_no_advice(ana, eva):
    game = match(ana, eva, rated=True)
    assert (game["rated"], game["advice"]) == (True, False)


def test_seats_are_in_a_random_order(ana, eva):
    seats = set()
    for _ in range(40):
        seats.add(seat_of(ana, started(ana, eva)))
        if len(seats) == 2:
            break
    assert seats == {0, 1}


@pytest.mark.parametrize(
    "terms", [{"rated": True}, {"players": 3}, {"turn_seconds": 61}, {"rules": {"hit_faces": True}}]
)
def test_other_terms_are_another_pool(ana, eva, terms):
    assert statuses(seek(ana), seek(eva, **terms)) == ["waiting", "waiting"]


def test_defaults_that_are_spelt_out_are_the_same_terms(ana, eva):
    spelt = {"players": 2, "rules": {"targeting": "next"}, "turn_seconds": 60}
    assert statuses(seek(ana, rated=True), seek(eva, rated=True, **spelt)) == ["matched"] * 2


@pytest.mark.parametrize(
    ("terms", "field"),
    [
        ({"players": 7}, "players"),
        ({"players": 1}, "players"),
        ({"rated": "yes"}, "rated"),
        ({"rated": True, "turn_seconds": 59}, "turn_seconds"),
        ({"rated": True, "rules": {"hit_faces": True}}, "rules"),
        ({"advice": True}, "advice"),
    ],
)
def test_bad_terms_are_refused_by_name(ana, terms, field):
    assert [*refused(ana.send("POST", "/seeks", terms), 400, "invalid")["errors"]] == [field]


def test_rules_that_no_game_takes_are_refused(ana):
    terms = {"rules": {"bonus_chaining": True}}
    refused(ana.send("POST", "/seeks", terms), 400, "chaining_needs_hit_faces")


def test_a_new_seek_replaces_the_last_so_nobody_meets_themselves(ana):
    assert statuses(seek(ana), seek(ana)) == ["cancelled", "waiting"]


def test_a_repeat_with_its_key_makes_no_second_seek(ana):
    first, again = (
        ok(ana.send("POST", "/seeks", {}, {"Idempotency-Key": "k"}), 201) for _ in range(2)
    )
    assert first == again == reread(ana, first)


def test_a_seek_can_be_withdrawn_until_it_is_matched(ana, eva):
    first = seek(ana)
    for _ in range(2):
        assert ana.send("DELETE", f"/seeks/{first['id']}").status_code == 204
    waiting = seek(eva)
    assert statuses(first, waiting) == ["cancelled", "waiting"]
    assert statuses(seek(ana), waiting) == ["matched", "matched"]
    refused(eva.send("DELETE", f"/seeks/{waiting['id']}"), 409, "seek_matched")


def test_a_seek_is_its_owners_alone(ana, eva):
    for path in (f"/seeks/{seek(ana)['id']}", f"/seeks/{10**30}"):
        for method in ("GET", "DELETE"):
            refused(eva.send(method, path), 404, "seek_not_found")


def test_far_ratings_meet_after_20_seconds(ana, eva, clock):
    RatingRow.objects.create(account_id=ana.account["id"], mean=1701, games=12)
    seeks = seek(ana), seek(eva)
    clock.shift(19)
    assert statuses(*seeks) == ["waiting"] * 2
    clock.shift(1)
    assert statuses(*seeks) == ["matched"] * 2


def test_a_seek_expires_a_minute_after_it_was_last_asked_for(ana, eva, clock):
    made = seek(ana)
    clock.shift(59)
    ana.get(f"/seeks/{made['id']}?wait=25")
    clock.shift(25 + 59)
    assert statuses(made) == ["waiting"]
    clock.shift(2)
    assert reread(ana, made)["status"] == "expired"
    assert statuses(made, seek(eva)) == ["expired", "waiting"]
    seek(ana, players=3)
    assert reread(ana, made)["status"] == "expired"


def test_a_new_seek_loads_none_of_the_days_earlier_ones(ana, clock):
    for _ in range(3):
        seek(ana)
    clock.shift(120)
    seek(ana)
    with patch.object(Seek, "from_db", wraps=Seek.from_db) as loaded:
        seek(ana)
    assert loaded.call_count == 1, "only the one that it replaces"


def test_old_seeks_are_forgotten(ana, clock):
    made = seek(ana)
    clock.shift(61)
    matcher.tidy.step()
    assert Seek.objects.get().status == "expired"
    clock.shift(timedelta(hours=25))
    matcher.tidy.step()
    refused(ana.send("GET", f"/seeks/{made['id']}"), 404, "seek_not_found")


def test_whoever_is_blocked_is_never_the_rival(nobody, ana, eva, clock):
    game = eva.join(ana.create(1))
    ok(ana.send("POST", "/blocks", {"game": game["id"], "player": 2}), 201)
    seeks = seek(ana), seek(eva)
    clock.shift(30)
    assert statuses(*seeks) == ["waiting"] * 2
    assert statuses(*seeks, seek(nobody.guest("Leo"))).count("matched") == 2


def test_a_deleted_or_banned_account_leaves_the_pool(nobody, ana, eva):
    app = App.made(nobody.http)
    user = app.user("u1")
    seeks = seek(ana), seek(eva), seek(user)
    assert ana.send("DELETE", "/accounts/me").status_code == 204
    Moderator().ban(eva)
    assert app.send("PUT", "/app/users/u1/ban", {}).is_success
    assert "matched" not in statuses(*seeks, seek(nobody.guest("Leo")))
    assert statuses(*seeks) == ["cancelled"] * 3


def test_an_apps_users_are_matched_like_anyone(nobody, ana):
    assert len(match(ana, App.made(nobody.http).user("u1"))["players"]) == 2


def test_a_seek_that_goes_while_lineups_are_chosen_spoils_only_its_own(nobody, monkeypatch):
    players = [nobody.guest(f"Player {n}") for n in range(4)]
    seeks, choose = [seek(player) for player in players], matcher.pairing.lineups

    def with_a_change_of_mind(*arguments):
        seek(players[0], players=3)
        return choose(*arguments)

    monkeypatch.setattr(matcher.pairing, "lineups", with_a_change_of_mind)
    assert statuses(*seeks) == ["cancelled", "waiting", "matched", "matched"]
    assert Game.objects.count() == 1


def test_a_server_that_comes_second_makes_no_game(ana, eva, monkeypatch):
    seeks, choose = (seek(ana), seek(eva)), matcher.pairing.lineups

    def overtaken(*arguments):
        monkeypatch.setattr(matcher.pairing, "lineups", choose)
        match_waiting()
        return choose(*arguments)

    monkeypatch.setattr(matcher.pairing, "lineups", overtaken)
    assert statuses(*seeks) == ["matched"] * 2
    assert Game.objects.count() == 1


class TestNoShows:
    @pytest.fixture
    def stand_up(self, ana, eva, clock):
        def lapse():
            """Eva doesn't come."""
            game = ana.move(match(ana, eva), "ready")
            clock.shift(31)
            assert sweep.sweep_game(Game.objects.get(pk=game["id"]).pk)
            assert ana.log(game)[-1]["reason"] == "no_show"

        return lapse

    def test_each_after_the_first_means_a_longer_wait(self, ana, eva, clock, stand_up):
        stand_up()
        outbox.dispatch()
        for seconds in (30, 60):
            stand_up()
            outbox.dispatch()
            seeks = seek(ana), seek(eva)
            assert [bool(made["held_until"]) for made in seeks] == [False, True]
            clock.shift(seconds - 1)
            for player, made in zip((ana, eva), seeks, strict=True):
                reread(player, made)  # keeps it alive
            assert statuses(*seeks) == ["waiting"] * 2
            clock.shift(1)
            assert statuses(*seeks) == ["matched"] * 2

    def test_seeking_before_the_server_has_noticed_does_not_help(self, eva, stand_up):
        stand_up()
        stand_up()
        made = seek(eva)
        outbox.dispatch()
        assert reread(eva, made)["held_until"]

    def test_they_are_forgiven_after_a_day(self, eva, clock, stand_up):
        for _ in range(2):
            stand_up()
        outbox.dispatch()
        clock.shift(timedelta(hours=25))
        stand_up()
        outbox.dispatch()
        assert seek(eva)["held_until"] is None

    def test_leaving_a_match_counts_against_the_leaver_alone(self, ana, eva):
        for _ in range(2):
            eva.move(eva.move(match(ana, eva), "ready"), "leave")
        outbox.dispatch()
        assert [bool(seek(player)["held_until"]) for player in (ana, eva)] == [False, True]

    def test_nobody_keeps_many_rivals_waiting_at_once(self, nobody, eva):
        for number in range(3):
            match(eva, nobody.guest(f"Player {number}"))
        assert seek(eva)["held_until"]
