from datetime import timedelta
from uuid import UUID

import pytest
import time_machine
from django.utils import timezone

from games.jobs.sweep import sweep_game
from games.leagues import models, planning, rounds, tables
from games.models import Game
from games.rules.schedule import TABLE_WAITS
from spyn_api.accounts.actor import SERVER
from spyn_api.accounts.models import FOR_GOOD, Account
from spyn_api.http import throttles
from spyn_api.http.counters import InProcess
from spyn_api.jobs.queue import run_due
from spyn_api.jobs.tasks import LEASE
from tests.support.client import each, ok, refused
from tests.support.leagues import League, finish


def seated(round):
    return [set(table["members"]) for table in round["tables"]]


def test_a_table_is_a_game_on_the_leagues_terms(ana):
    league = League(ana, rules={"hit_faces": True})
    member = league.claim(league.ids[1])
    game = member.read(league.one_table())
    assert (game["league"], game["scorers"], game["scorer"]) == (league.id, "anyone", True)
    assert game["rules"]["hit_faces"]
    assert each(game, "name") == ["A", "B", "C"]
    assert each(game, "open") == [True, False, True]
    assert ana.read(game)["host"]
    assert league.get("/rounds/1", by=ana)["tables"][0]["code"] == game["code"]
    assert league.get("/rounds")["results"][0]["tables"][0]["code"] is None


def test_duels_take_turns_to_sit_out_with_a_winners_points(ana):
    league = League(ana)
    assert sorted(league.seat(table_size=2)["sitting_out"] for _ in range(3)) == league.ids
    assert [(s["rank"], s["points"], s["games"]) for s in league.standings()] == [(1, 10, 0)] * 3


def test_the_top_of_the_standings_and_those_who_came(ana):
    league = League(ana, "ABCD")
    a, b, c, d = league.ids
    league.one_table()
    ok(league.rule([d, b, a, c]))
    assert seated(league.seat(table_size=2, seating="standings")) == [{d, b}, {a, c}]
    final = league.seat(top=2, members=[a, c, d], seating="standings", title="Final")
    assert (seated(final), final["title"]) == ([{d, a}], "Final")


def test_a_round_that_cannot_be_seated_says_why(ana, monkeypatch):
    league = League(ana)
    a, b, c = league.ids
    for body, status, code in [
        ({"members": [a]}, 409, "too_few_members"),
        ({"members": []}, 409, "too_few_members"),
        ({"members": [a, a]}, 400, "invalid"),
        ({"tables": [[a, b], [b, c]]}, 400, "invalid"),
        ({"tables": [[a]]}, 400, "invalid"),
        ({"tables": [[a, b]], "top": 2}, 400, "invalid"),
        ({"tables": [[a, League(ana).ids[0]]]}, 404, "member_not_found"),
    ]:
        refused(league.send("POST", "/rounds", body), status, code)
    monkeypatch.setattr(planning, "MAX_ROUNDS", 1)
    first = ok(league.send("POST", "/rounds", headers={"Idempotency-Key": "k"}), 201)
    refused(league.send("POST", "/rounds"), 409, "too_many_rounds")
    assert ok(league.send("POST", "/rounds", headers={"Idempotency-Key": "k"}), 201) == first


def test_the_tables_that_one_caller_makes_are_limited(ana, settings, monkeypatch):
    league = League(ana, "ABCD")
    settings.SPYN_THROTTLE = True
    settings.SPYN_RATES = settings.SPYN_RATES | {"league_tables": (2, 3600)}
    monkeypatch.setattr(throttles, "local", InProcess())
    league.seat(table_size=2)
    refused(league.send("POST", "/rounds"), 429, "rate_limited")


def test_games_left_unmade_by_a_crash_are_made_once(ana, eva, monkeypatch):
    league = League(ana, "ABCDEF")
    stored = models.League.objects.get()
    monkeypatch.setattr(tables, "GAMES_AT_ONCE", 2)
    rounds.create(
        stored, SERVER, planning.plan(stored, tables=[league.ids[n::3] for n in (0, 1, 2)])
    )
    assert tables.make_games.step(stored.pk, stored.rounds.get().pk)
    league.join(eva, league.ids[2])
    assert league.get("/rounds/1")["tables"][2]["game"] is None
    with time_machine.travel(timezone.now() + LEASE):
        run_due()
    assert Game.objects.count() == 3
    assert each(eva.read({"id": league.get(by=eva)["table"]["game"]}), "mine") == [True, False]


def test_a_seating_that_another_round_overtook_is_refused(ana, monkeypatch):
    league = League(ana)
    stale = planning.plan(models.League.objects.get())
    league.seat()
    monkeypatch.setattr(planning, "plan", lambda *_, **__: stale)
    refused(league.send("POST", "/rounds"), 409, "seating_outdated")


def test_a_banned_member_does_not_keep_a_round_from_being_seated(ana):
    league = League(ana)
    banned = league.claim(league.ids[0])
    Account.objects.filter(pk=banned.account["id"]).update(banned_until=FOR_GOOD)
    assert each(ana.read(league.one_table()), "open") == [True] * 3


def test_a_round_seated_by_mistake_is_withdrawn(ana):
    league = League(ana)
    league.seat()
    game = {"id": league.seat(table_size=2)["tables"][0]["game"]}
    refused(league.send("DELETE", "/rounds/1"), 409, "round_has_results")
    assert league.send("DELETE", "/rounds/2").status_code == 204
    assert ana.read(game)["status"] == "cancelled"
    assert league.points() == {"A": 0, "B": 0, "C": 0}
    finish(ana, {"id": league.get("/rounds/1")["tables"][0]["game"]})
    refused(league.send("DELETE", "/rounds/1"), 409, "round_has_results")


def test_withdrawing_again_with_the_same_key_spares_the_round_seated_since(ana):
    league, key = League(ana), {"Idempotency-Key": "k"}
    league.seat()
    assert league.send("DELETE", "/rounds/1", headers=key).status_code == 204
    game = league.one_table()
    assert league.send("DELETE", "/rounds/1", headers=key).status_code == 204
    assert ana.read(game)["status"] == "waiting"


def test_a_late_arrival_is_seated_by_the_organiser_alone(ana, eva):
    league = League(ana, "ABCD")
    a, b, c, d = league.ids
    late, game = league.claim(c), ana.read(league.one_table([a, b]))
    refused(eva.send("POST", "/games/join", {"code": game["code"]}), 409, "league_game")
    path = "/rounds/1/tables/1/members"
    assert ok(league.send("POST", path, {"member": c}))["members"] == [a, b, c]
    refused(league.send("POST", path, {"member": c}), 409, "already_seated")
    finish(late, game)
    refused(league.send("POST", path, {"member": d}), 409, "league_game")
    assert league.points() == {"A": 10, "C": 5, "B": 0, "D": 0}


@pytest.mark.parametrize(
    ("ready", "points"), [(2, [10, 5, 0, 0]), (1, [10, 0, 0, 0]), (0, [0, 0, 0, 0])]
)
def test_online_those_who_do_not_come_are_last_with_no_points(ana, ready, points):
    league = League(ana, "ABCD", dice="server", points=[10, 5, 1])
    players = [league.claim(member) for member in league.ids[:3]]
    refused(league.send("POST", "/rounds", {"members": league.ids}), 409, "member_not_claimed")
    (table,) = league.seat()["tables"]
    game = {"id": table["game"]}
    for player in players[:ready]:
        player.move(game, "ready")
    with time_machine.travel(timezone.now() + timedelta(minutes=10, seconds=1)):
        assert sweep_game(UUID(game["id"]))
    if ready == 2:
        players[1].move(game, "resign", seat=each(players[1].read(game), "mine").index(True))
    assert league.points() == dict(zip("ABCD", points, strict=True))
    (table,) = ok(league.close())["tables"]
    assert table["void"] == (not ready)
    assert sorted(table["absent"]) == (league.ids[ready:3] if ready else [])


def test_a_round_seated_a_month_ahead_can_be_played_and_one_forgotten_expires(ana):
    league = League(ana)
    played, forgotten = league.one_table(), league.one_table()
    with time_machine.travel(timezone.now() + timedelta(days=31)):
        assert not sweep_game(UUID(played["id"]))
        finish(ana, played)
    with time_machine.travel(timezone.now() + TABLE_WAITS):
        assert sweep_game(UUID(forgotten["id"]))
    assert ana.read(forgotten)["status"] == "cancelled"
    assert league.points() == {"A": 10, "B": 0, "C": 5}


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize("reopened", [False, True])
def test_a_game_finished_on_paper_leaves_its_players_lists_a_day_after_the_close(
    ana, started, reopened
):
    league = League(ana)
    member, game = league.claim(league.ids[0]), league.one_table()
    if started:
        member.move(game, "start", lives=[20, 20, 20])
    ok(league.rule(league.ids))
    ok(league.close())
    if reopened:
        ok(league.close(closed=False))

    def is_listed():
        run_due()
        return bool(member.get("/games?mine=true&status=waiting,playing")["results"])

    assert is_listed()
    with time_machine.travel(timezone.now() + rounds.SETTLES_AFTER):
        assert is_listed() == reopened
        assert run_due() == 0
    assert league.points() == {"A": 10, "B": 5, "C": 0}
