"""Being ready, what counts in a record, matches, and a rival who has gone."""

from datetime import timedelta
from uuid import UUID

import pytest
from django.utils import timezone

from games.models import Placing
from games.play.arranged import Newcomer, arrange
from games.rules.options import Options
from tests.support.client import each, ok, refused, types
from tests.support.records import at_time, export, imported, sweep_when_due


def duel(ana, eva, **options):
    game = ana.create(1, **options)
    eva.join(game)
    return game


def counted(game):
    return list(Placing.objects.filter(result=game["id"]).values_list("counted", flat=True))


def test_a_ready_check_starts_the_game_once_all_have_agreed_to_its_terms(ana, eva):
    game = duel(ana, eva, ready_check=True)
    assert each(ok(ana.change("PATCH", game, body={"listed": True}))["game"], "ready") == [
        False,
        True,
    ]
    assert each(ok(ana.change("PATCH", game, body={"turn_seconds": 5}))["game"], "ready") == [
        False,
        False,
    ]
    refused(ana.attempt(game, "start"), 409, "not_ready")
    refused(ana.change("PATCH", game, body={"ready_check": False}), 409, "options_fixed")
    assert ana.move(game, "ready")["actions"] == ["seed", "cancel"]
    result = ok(eva.attempt(game, "ready", {"client_seed": "eva"}))
    assert types(result["events"]) == ["seeded", "readied", "started", "turn_started"]
    assert ok(eva.attempt(game, "ready", {"client_seed": "eva"}))["events"] == []
    assert imported(ana, export(ana, eva.move(game, "resign", seat=1)))["winner"] == 0


def test_it_waits_for_max_players_and_starts_with_the_last_to_join(ana, eva, nobody):
    game = ana.move(duel(ana, eva, ready_check=True, max_players=3), "ready")
    assert game["status"] == "waiting"
    assert nobody.guest().join(game, client_seed="last")["fairness"]["client_seed"] == "last"
    assert ana.read(game)["status"] == "playing"


def test_asking_for_a_rematch_is_consent_to_its_first_terms_only(ana, eva):
    for changed, status in (({"advice": False}, "playing"), ({"turn_seconds": 5}, "waiting")):
        game = eva.move(ana.move(duel(ana, eva, ready_check=True), "ready"), "resign", seat=1)
        rematch = ana.move(game, "rematch")
        assert each(rematch, "ready") == [True, False]
        ok(ana.change("PATCH", rematch, body=changed))
        assert eva.move(game, "rematch")["status"] == status


@pytest.mark.parametrize("moves", [False, True])
def test_a_game_that_one_never_saw_counts_for_nobody(ana, eva, moves):
    first = eva.move(ana.move(duel(ana, eva), "start"), "resign", seat=1)
    sprung = ana.move(ana.move(first, "rematch"), "start")
    if moves:
        eva.move(sprung, "roll")
    eva.move(sprung, "resign", seat=1)
    assert (counted(first), counted(sprung)) == ([True, True], [moves, moves])


def test_two_seats_of_one_account_and_table_games_count_for_nobody(ana):
    for game in (ana.online(), ana.table([9, 9])):
        assert counted(ana.move(game, "resign", seat=0)) == [False, False]


def test_a_rival_can_be_resigned_after_three_still_days(ana, eva):
    game, clocked = (ana.move(duel(ana, eva, turn_seconds=s), "start") for s in (None, 604800))
    now = timezone.now()
    with at_time(now + timedelta(days=2)):
        ana.move(game, "roll")
    with at_time(now + timedelta(days=4)):
        refused(eva.attempt(game, "resign", {"seat": 0}), 403, "not_your_player")
        refused(eva.attempt(clocked, "resign", {"seat": 0}), 403, "not_your_player")
    with at_time(now + timedelta(days=5)):
        refused(ana.attempt(game, "resign", {"seat": 1}), 403, "not_your_player")
        resigned = ok(eva.attempt(game, "resign", {"seat": 0}))["events"][0]
        assert (resigned["reason"], resigned["actor"]) == ("abandoned", 2)
        assert imported(ana, export(ana, game))["winner"] == 1


def match(*clients, **more):
    seats = [Newcomer("Someone", client.account["id"]) for client in clients]
    made = arrange(
        dice="server", options=Options(), seats=seats, ready_within=timedelta(seconds=30), **more
    )
    return clients[0].read({"id": made.id})


def test_a_match_has_fixed_seats_and_is_cancelled_unless_all_get_ready(ana, eva, nobody):
    game = match(ana, eva)
    assert (game["host"], game["match"], game["actions"]) == (False, True, ["seed", "ready"])
    refused(ana.change("PATCH", game, "/players/1", {"open": True}), 409, "seats_fixed")
    refused(nobody.guest().send("POST", "/games/join", {"code": game["code"]}), 409, "seats_fixed")
    assert ana.move(game, "ready")["ready_by"] == game["ready_by"]
    assert sweep_when_due(ana, game)["status"] == "cancelled"
    assert ana.log(game)[-1]["reason"] == "no_show"
    assert eva.move(match(ana, eva), "leave")["status"] == "cancelled"


def test_a_leagues_match_starts_with_those_who_are_ready(ana, eva, nobody):
    game = match(ana, nobody.guest(), eva, league=UUID(int=1))
    eva.move(ana.move(game, "ready"), "ready")
    started = sweep_when_due(ana, game)
    assert (started["status"], each(started, "id")) == ("playing", [1, 3])
    assert imported(ana, export(ana, ana.move(game, "resign", seat=0)))["winner"] == 1
