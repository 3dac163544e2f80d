import base64

import msgspec
import pytest
import time_machine
from django.utils import timezone

from games.models import Placing
from tests.support.apps import App
from tests.support.client import refused
from tests.support.matches import catch_up, go_public, profile, rated_game
from tests.support.records import export, imported


def against_a_bot(player, **options):
    players = [{"name": "Me"}, {"bot": "easy"}]
    return player.move(
        player.move(player.create(players=players, **options), "start"), "resign", seat=0
    )


def test_a_new_profile_is_empty(ana):
    shown = {name: ana.account[name] for name in ("id", "name", "created_at")}
    assert profile(ana) == shown | {"games": 0, "wins": 0, "rating": None, "skill": None}
    go_public(ana)
    assert profile(ana)["rating"] is None


@pytest.mark.parametrize("part", ["", "/history"])
def test_a_profile_is_for_its_owner_and_app_until_it_is_public(nobody, ana, part):
    app, other_app = App.made(nobody.http), App.made(nobody.http, "Another")
    user, neighbour = app.user("u1"), app.user("u2")
    path = f"/accounts/{user.account['id']}{part}"
    assert app.get(path) == user.get(path)
    for stranger in (nobody, ana, neighbour, other_app):
        refused(stranger.send("GET", path), 404, "account_not_found")
    go_public(user)
    assert nobody.get(path) == user.get(path)
    assert app.send("DELETE", "/app/users/u1").status_code == 204
    for reader in (nobody, app):
        refused(reader.send("GET", path), 404, "account_not_found")


def test_an_id_that_no_account_could_have_is_not_found(nobody):
    refused(nobody.send("GET", f"/accounts/{10**30}"), 404, "account_not_found")


def test_only_finished_server_games_with_one_seat_count(ana, eva):
    rated_game(ana, eva)
    imported(ana, export(ana, against_a_bot(ana)))
    ana.move(ana.online(), "resign", seat=0)  # both seats
    ana.move(ana.table([6, 6]), "score", total=6)
    ana.online()
    assert (profile(ana)["games"], profile(ana)["wins"]) == (2, 1)


def test_the_history_has_each_games_figures_the_latest_first(ana, eva):
    games = [rated_game(ana, eva), against_a_bot(ana), rated_game(eva, ana)]
    catch_up()
    Placing.objects.filter(result=games[0]["id"]).update(giveaway=0.25)
    history = ana.pages(f"/accounts/{ana.account['id']}/history?limit=1")
    assert [entry["game"] for entry in history] == [game["id"] for game in games[::-1]]
    names = ("place", "rated", "rating", "rating_change", "giveaway")
    assert [[entry[name] for name in names] for entry in history] == [
        [2, True, 1499, -15, None],
        [2, False, None, None, None],
        [1, True, 1514, 14, 0.25],
    ]
    assert history[0]["ended_at"] == ana.read(games[2])["ended_at"]


def test_pages_miss_none_of_the_games_that_ended_at_one_moment(ana):
    games = [against_a_bot(ana)]
    with time_machine.travel(timezone.now(), tick=False):
        games += [against_a_bot(ana) for _ in range(5)]
    history = ana.pages(f"/accounts/{ana.account['id']}/history?limit=2")
    assert sorted(entry["game"] for entry in history) == sorted(game["id"] for game in games)


def test_a_public_history_opens_no_game_to_strangers(nobody, ana):
    against_a_bot(ana)
    go_public(ana)
    (entry,) = nobody.pages(f"/accounts/{ana.account['id']}/history")
    assert (entry["game"], entry["place"]) == (None, 2)


def packed(*position):
    return base64.urlsafe_b64encode(msgspec.msgpack.encode(position)).decode()


@pytest.mark.parametrize(
    "cursor",
    [
        *("x", "ñ", "AAAA", packed(), packed(1, 2.0, 2**63), packed(1, float("nan"), 1)),
        *(packed("2026-01-01T00:00:00", 1), packed("0001-01-01T00:00:00+10:00", 1)),
    ],
)
def test_a_cursor_that_is_no_pages_is_refused(ana, cursor):
    for path in ("/leaderboard", f"/accounts/{ana.account['id']}/history"):
        assert (
            "cursor"
            in refused(ana.send("GET", f"{path}?cursor={cursor}"), 400, "invalid")["errors"]
        )


def test_a_history_names_the_rivals_to_its_owner_alone(ana, eva):
    rated_game(ana, eva)
    go_public(ana)
    path = f"/accounts/{ana.account['id']}/history"
    assert [who.pages(path)[0]["rivals"] for who in (ana, eva)] == [["Eva"], []]
