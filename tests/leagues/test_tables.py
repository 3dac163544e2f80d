"""Who runs a table, and whose seat it is, follow from the league."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from games.jobs.catch_up import catch_up
from games.leagues import rounds
from games.models import Event
from spyn_api.accounts import bans
from spyn_api.accounts.models import FOR_GOOD
from spyn_api.jobs.tasks import LEASE
from tests.support.client import each, ok, refused
from tests.support.leagues import League, finish


def delete(client):
    assert client.send("DELETE", "/accounts/me").status_code == 204


def ban(client):
    bans.ban(client.account["id"], FOR_GOOD)


def listed(client):
    return [game["id"] for game in client.get("/games?mine=true")["results"]]


def test_namesakes_keep_the_leagues_labels(ana):
    league = League(ana, ["John", "John"])
    game = ana.read(league.one_table(league.ids[::-1]))
    assert (each(game, "label"), each(game, "member")) == (["John (2)", "John"], league.ids[::-1])
    assert game["league_table"] == {"round": 1, "number": 1}
    assert ana.get("/games?mine=true")["results"][0]["players"] == game["players"]


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize("goes", ["leave", delete, ban])
def test_a_seat_is_open_again_when_a_friend_who_took_it_goes(ana, eva, goes, started):
    league = League(ana, ["A", "Leo", "C"])
    game = ana.read(league.one_table())
    eva.join(game, player=2)
    if started:
        eva.move(game, "start", lives=[9, 9, 9])
    eva.move(game, "leave") if goes == "leave" else goes(eva)
    seat = ana.read(game)["players"][1]
    assert (seat["name"], seat["open"], seat["life"]) == ("Leo", True, 9 if started else None)
    assert ana.guest("Leo").join(game, player=2)["players"][1]["mine"]


def test_a_holder_who_gives_up_their_seat_leaves_it_at_the_table(ana):
    league = League(ana)
    leo, game = league.claim(league.ids[1]), league.one_table()
    left = ok(leo.send("DELETE", f"/games/{game['id']}/players/2"))["game"]
    assert (each(left, "open"), listed(leo)) == ([True] * 3, [])
    assert left == leo.read(game)


def test_a_name_that_a_friend_typed_at_a_seat_goes_with_their_account(ana, eva):
    league = League(ana)
    game = ana.read(league.one_table())
    assert each(eva.join(game, player=2, name="Eva R."), "label") == ["A", "Eva R.", "C"]
    delete(eva)
    assert each(ana.read(game), "name") == ["A", "B", "C"]


@pytest.mark.parametrize("deletes", [False, True])
def test_an_online_seat_goes_from_a_wrong_claimant_to_the_next_claim(ana, eva, deletes):
    league = League(ana, ["A", "Leo"], dice="server")
    rival, wrong = (league.claim(member) for member in league.ids)
    game, leo = league.one_table(), f"/members/{league.ids[1]}"
    for player in rival, wrong:
        player.move(game, "ready")
    if deletes:
        delete(wrong)
        ok(league.send("PATCH", leo, {"name": "Leo", "active": True}))
    else:
        ok(league.send("PATCH", leo, {"claimed": False}))
        refused(wrong.attempt(game, "resign", {"seat": 1}), 403, "not_a_player")
    code = rival.read(game)["code"]
    refused(eva.send("POST", "/games/join", {"code": code, "player": 2}), 409, "seat_not_open")
    league.join(eva, league.ids[1])
    game = eva.read(game)
    assert (game["status"], each(game, "mine")) == ("playing", [False, True])
    assert each(game, "name") == ["A", "Leo"]


def test_a_member_who_comes_back_to_a_waiting_match_is_ready(ana):
    league = League(ana, ["A", "Leo"], dice="server")
    rival, leo = (league.claim(member) for member in league.ids)
    game = league.one_table()
    leo.move(game, "leave")
    rival.move(game, "ready")
    league.join(leo)
    game = leo.read(game)
    assert (game["status"], each(game, "mine")) == ("playing", [False, True])


def test_a_hand_over_touches_no_game_and_covers_finished_tables(ana):
    league = League(ana, "ABCD")
    heir = league.claim(league.ids[3])
    game = finish(ana, league.one_table(league.ids[:3]))
    events = Event.objects.count()
    ok(league.send("PATCH", "", {"organiser": league.ids[3]}))
    assert Event.objects.count() == events
    assert (listed(ana), listed(heir)) == ([], [game["id"]])
    refused(ana.attempt(game, "undo"), 403, "not_a_player")
    assert heir.move(game, "undo")["host"]


def test_a_deputy_mends_a_table_and_nobody_is_made_its_host(ana):
    league = League(ana, "ABCD")
    deputy = league.appoint(league.ids[3])
    league.claim(league.ids[0])
    game = finish(ana, league.one_table(league.ids[:3]))
    assert deputy.move(game, "undo")["status"] == "playing"
    refused(ana.attempt(game, "host", {"player": 1}), 409, "cannot_host")


def test_a_full_log_stops_neither_a_release_nor_the_organisers_deletion(ana, settings):
    league = League(ana)
    heir, other = (league.claim(member) for member in league.ids[:2])
    game = ana.read(league.one_table())
    settings.SPYN_MAX_EVENTS = game["version"]
    ok(league.send("PATCH", f"/members/{league.ids[1]}", {"claimed": False}))
    delete(ana)
    assert (heir.read(game)["host"], listed(other)) == (True, [])


def test_a_released_name_goes_from_a_withdrawn_rounds_game(ana, eva):
    league = League(ana, "A")
    member = league.join(eva)
    game = league.one_table([*league.ids, member])
    ok(league.send("PATCH", f"/members/{member}", {"claimed": False}))
    assert league.send("DELETE", "/rounds/1").status_code == 204
    delete(eva)
    assert each(ana.read(game), "name") == ["A", "Player 2"]


def test_a_withdrawal_that_is_cut_short_is_finished(ana, monkeypatch):
    league = League(ana)
    game = league.one_table()
    monkeypatch.setattr(rounds.cancel_games, "finish", lambda games: None)
    assert league.send("DELETE", "/rounds/1").status_code == 204
    with time_machine.travel(timezone.now() + LEASE):
        catch_up()
    assert (ana.read(game)["status"], ana.read(game)["league"]) == ("cancelled", None)


def test_a_table_whose_start_is_undone_still_waits_long(ana):
    game = League(ana).one_table()
    ana.move(ana.move(game, "start", lives=[9, 9, 9]), "undo")
    with time_machine.travel(timezone.now() + timedelta(days=30)):
        catch_up()
    assert ana.read(game)["status"] == "waiting"


def test_a_deleted_leagues_games_are_ordinary_ones(ana):
    league = League(ana, free_games=True)
    games = [league.one_table(), ana.create(0, league=league.id)]
    assert league.send("DELETE").status_code == 204
    catch_up()
    for game in games:
        changed = ok(ana.send("PATCH", f"/games/{game['id']}", {"rules": {"hit_faces": True}}))
        assert (changed["game"]["league"], changed["game"]["league_table"]) == (None, None)
    assert each(ana.read(games[0]), "mine") == [True] * 3
    assert set(listed(ana)) == {game["id"] for game in games}


def test_the_organisers_feed_follows_their_tables(ana):
    game = finish(ana, League(ana).one_table())
    catch_up()
    entries = ana.get("/feed")["results"]
    assert (entries[-1]["game"], entries[-1]["event"]["type"]) == (game["id"], "finished")
