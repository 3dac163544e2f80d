from datetime import timedelta
from importlib import import_module
from io import StringIO
from types import SimpleNamespace
from uuid import UUID

import pytest
import time_machine
from django.apps import apps
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from games.jobs import outbox, sweep
from games.models import Game, OutboxEntry, Placing
from games.ratings import duels, profiles, skill
from games.ratings.models import HardDecisions
from spyn_api.jobs.models import Job
from spyn_api.jobs.queue import claim, run_due
from tests.support.client import ok
from tests.support.duel import Duel
from tests.support.matches import catch_up, choose, profile, rated_game, resign, seat_of


def duel(host, guest, **options):
    game = host.create(1, **{"advice": False} | options)
    guest.join(game)
    return host.move(game, "start")


def play_out(game, *by_seat):
    """Everyone stands on their first throw."""
    while game["turn"]:
        game = by_seat[game["turn"]["seat"]].play_on(game)
    return game


def given_away(player, game):
    return -player.get(f"/games/{game['id']}/analysis")["players"][seat_of(player, game)]["choices"]


def later(**time):
    return time_machine.travel(timezone.now() + timedelta(**time))


def test_skill_is_the_mean_of_what_the_analysis_says_was_given_away(ana, eva):
    first = given_away(ana, play_out(duel(ana, eva), ana, eva))
    catch_up()
    assert profile(ana)["skill"] == {
        "duels": 1,
        "giveaway": pytest.approx(first, abs=1e-6),
        "margin": None,
    }
    second = given_away(ana, play_out(duel(eva, ana, rules={"hit_faces": True}), eva, ana))
    catch_up()
    assert profile(ana)["skill"] == pytest.approx(
        {"duels": 2, "giveaway": (first + second) / 2, "margin": 12.706 * abs(first - second) / 2},
        abs=1e-6,
    )


def test_following_the_advice_gives_nothing_away(ana, eva):
    game = duel(ana, eva)
    while turn := game["turn"]:
        if turn["seat"] or turn["phase"] != "decide":
            game = (ana, eva)[turn["seat"]].play_on(game)
            continue
        position = {"lives": [player["life"] for player in game["players"]]}
        position |= {name: turn[name] for name in ("faces", "kept")}
        keep = ok(ana.send("POST", "/advice", position))["options"][0]["keep"]
        game = ana.move(game, "reroll", keep=keep) if keep else ana.move(game, "stand")
    catch_up()
    assert profile(ana)["skill"]["giveaway"] == 0
    assert HardDecisions.objects.get(account=ana.account["id"]).missed == 0


def test_a_decision_is_hard_where_the_rule_of_thumb_fails():
    assert not skill._is_hard(Duel(20, 20).roll("665321").state)
    assert skill._is_hard(Duel(20, 20).roll("666651").state)  # 30 is safe, and worth risking


def test_only_the_last_duels_count(ana, eva, monkeypatch):
    monkeypatch.setattr(profiles, "RECENT_DUELS", 2)
    games = [resign(eva, duel(ana, eva)) for _ in range(3)]
    for game, giveaway in zip(games, (0.9, 0.1, 0.3), strict=True):
        Placing.objects.filter(result=game["id"]).update(giveaway=giveaway)
    assert profile(ana)["skill"] == {"duels": 2, "giveaway": 0.2, "margin": 1.2706}


def test_a_duel_with_a_bot_counts_but_not_one_with_advice_or_a_third_player(nobody, ana, eva):
    resign(eva, duel(ana, eva, advice=True))
    rated_game(ana, eva, nobody.guest("Leo"))
    catch_up()
    assert (profile(ana)["games"], profile(ana)["skill"]) == (2, None)
    game = ana.create(players=[{"name": "Ana"}, {"bot": "easy"}], advice=False)
    resign(ana, choose(ana, ana.move(game, "start")))
    catch_up()
    assert profile(ana)["skill"]["duels"] == 1


def test_a_duel_counts_only_for_the_player_whose_clock_did_not_run_out(ana, eva):
    game = {"turn": None}
    while not game["turn"]:  # the missed turn may end it
        game = choose(ana, duel(ana, eva, turn_seconds=60))
        with later(seconds=61):
            sweep.sweep_game(UUID(game["id"]))
        game = ana.read(game)
    resign(ana, choose(eva, game))
    catch_up()
    assert (profile(ana)["skill"], profile(eva)["skill"]["duels"]) == (None, 1)


def test_duels_from_before_the_outbox_are_queued_by_the_migration(ana, eva):
    resign(eva, choose(ana, duel(ana, eva)))
    OutboxEntry.objects.all().delete()
    first, second = (
        import_module(f"games.ratings.migrations.{name}")
        for name in ("0002_queue_stored_duels", "0003_duels_become_jobs")
    )
    with connection.cursor() as cursor:
        cursor.execute(first.Migration.operations[0].sql.split("due_at)")[1])  # its SELECT
        second.queue(Job, [UUID(str(game_id)) for game_id, _ in cursor.fetchall()])
    catch_up()
    assert profile(ana)["skill"]["duels"] == 1


def test_a_purge_waits_for_the_analysis(ana, eva):
    resign(eva, choose(ana, duel(ana, eva)))
    for step, left in ((outbox.dispatch, 1), (catch_up, 0)):
        step()
        with later(days=3):
            call_command("purge_games", "--older-than", "1", stdout=StringIO())
        assert Game.objects.count() == left
    assert profile(ana)["skill"]["duels"] == 1


def test_the_analysis_holds_no_transaction_and_a_crash_only_delays_it(ana, eva, monkeypatch):
    resign(eva, choose(ana, duel(ana, eva)))
    outbox.dispatch()
    depth = len(connection.atomic_blocks)

    def crash(log):
        assert len(connection.atomic_blocks) == depth
        assert not claim([duels.analyse.name])  # as another server would find
        raise SystemExit

    with monkeypatch.context() as patch, pytest.raises(SystemExit):  # noqa: PT012
        patch.setattr(duels, "review", crash)
        run_due()
    with later(seconds=16):
        catch_up()
    assert profile(ana)["skill"]["duels"] == 1
    assert not Job.objects.filter(task=duels.analyse.name)


def test_a_duel_that_cannot_be_analysed_holds_up_no_other(ana, eva, monkeypatch, caplog):
    for _ in range(2):
        resign(eva, choose(ana, duel(ana, eva)))
    reviews = iter([lambda log: 1 / 0, duels.review])
    monkeypatch.setattr(duels, "review", lambda log: next(reviews)(log))
    outbox.dispatch()
    run_due(raising=False)
    assert profile(ana)["skill"]["duels"] == 1
    assert Job.objects.get(task=duels.analyse.name).failures == 1


def resigned_early(ana, eva):
    """Three duels: Ana resigns before a throw, after a throw, and after a choice."""
    games = [duel(ana, eva) for _ in range(3)]
    ana.move(games[1], "roll")
    choose(ana, games[2])
    for game in games:
        resign(ana, game)
    catch_up()
    return games


def test_a_duel_that_ends_before_a_players_first_choice_is_left_out(ana, eva):
    resigned_early(ana, eva)
    assert (profile(ana)["skill"]["duels"], profile(eva)["skill"]) == (1, None)
    assert not Game.objects.filter(duels.awaiting_analysis()).exists()


def test_an_upgrade_leaves_out_the_stored_duels_with_no_choice(ana, eva):
    resigned_early(ana, eva)
    Placing.objects.filter(chose=True).update(giveaway=0)
    analysed = set(Placing.objects.values_list("result", "seat", "giveaway", "chose"))
    Placing.objects.update(giveaway=0, chose=True)
    migration = import_module("games.ratings.migrations.0004_leave_out_duels_with_no_choice")
    migration.leave_out(apps, SimpleNamespace(connection=connection))
    assert set(Placing.objects.values_list("result", "seat", "giveaway", "chose")) == analysed
