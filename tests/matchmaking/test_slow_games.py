from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone
from django.utils.dateparse import parse_datetime

from games.jobs.catch_up import catch_up
from games.matchmaking.matcher import match_waiting
from games.ratings.models import RatingRow
from tests.support.client import refused
from tests.support.matches import reread, seek

DAY = 86_400


@pytest.fixture
def clock():
    with time_machine.travel(timezone.now()) as traveller:
        yield traveller


def slow(player, turn_seconds=DAY):
    return seek(player, lasting=True, turn_seconds=turn_seconds)


def waiting(player):
    return [made["id"] for made in player.pages("/seeks")]


def test_a_lasting_seek_needs_a_long_clock_and_is_never_rated(ana):
    for terms in {}, {"turn_seconds": 3599}, {"turn_seconds": DAY, "rated": True}:
        problem = refused(ana.send("POST", "/seeks", terms | {"lasting": True}), 400, "invalid")
        assert "turn_seconds" in problem["errors"]


def test_it_waits_for_days_unasked_and_its_match_gives_one_clock_to_get_ready(ana, eva, clock):
    first = slow(ana)
    clock.shift(timedelta(days=6))
    catch_up()
    slow(eva)
    catch_up()
    game = ana.read({"id": reread(ana, first)["game"]})
    wait = parse_datetime(game["ready_by"]) - parse_datetime(game["created_at"])
    assert wait.total_seconds() == pytest.approx(DAY, abs=60)
    ana.move(game, "ready")
    clock.shift(timedelta(hours=23))
    catch_up()
    assert eva.move(game, "ready")["status"] == "playing"


def test_it_expires_after_seven_days_however_often_it_is_read(ana, clock):
    made = slow(ana)
    clock.shift(timedelta(days=7, seconds=-30))
    assert reread(ana, made) == made
    clock.shift(timedelta(seconds=31))
    assert (reread(ana, made)["status"], waiting(ana)) == ("expired", [])


def test_ten_stand_beside_the_ordinary_seek_and_each_replaces_only_its_like(ana):
    ordinary, lasting = seek(ana), [slow(ana, DAY + n) for n in range(10)]
    refused(
        ana.send("POST", "/seeks", {"lasting": True, "turn_seconds": 3600}), 409, "too_many_seeks"
    )
    again, other = slow(ana), seek(ana, players=3)
    assert waiting(ana) == [made["id"] for made in (other, again, *lasting[:0:-1])]
    assert [reread(ana, made)["status"] for made in (ordinary, lasting[0])] == ["cancelled"] * 2


def test_a_lasting_seek_never_meets_an_ordinary_one(ana, eva):
    slow(ana), seek(eva, turn_seconds=DAY)
    match_waiting()
    catch_up()
    assert len(waiting(ana)) == len(waiting(eva)) == 1


def test_distant_ratings_meet_once_they_have_waited(ana, eva, clock):
    RatingRow.objects.create(account_id=ana.account["id"], mean=2000)
    slow(ana), slow(eva)
    catch_up()
    assert waiting(ana)
    clock.shift(timedelta(seconds=21))
    catch_up()
    assert not waiting(ana)


def test_slow_matches_that_wait_or_lapse_hold_up_no_quick_match(ana, eva, clock):
    for number in range(4):
        slow(ana, 3600 + number), slow(eva, 3600 + number)
    catch_up()
    assert len(ana.pages("/games?mine=true&status=waiting")) == 4
    assert seek(ana)["held_until"] is None
    clock.shift(timedelta(seconds=3700))
    catch_up()
    assert len(ana.pages("/games?mine=true&status=cancelled")) == 4
    assert seek(ana)["held_until"] is None


def test_own_turns_are_listed_by_deadline_with_no_clock_last(ana, eva):
    games = {seconds: ana.online(turn_seconds=seconds)["id"] for seconds in (DAY, None, 3600, 7200)}
    eva.online(turn_seconds=600, listed=True)
    listed = ana.pages("/games?my_turn=true&order=deadline&limit=1")
    assert [game["id"] for game in listed] == [games[s] for s in (3600, 7200, DAY, None)]
    refused(ana.send("GET", "/games?order=deadline"), 400, "invalid")
