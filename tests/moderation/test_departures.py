"""What a ban or a deletion does to an account and its games."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.utils import timezone

from games.models import Player
from games.store import sql
from spyn_api.accounts.models import Account, IdempotencyKey
from tests.support.client import Client, each, ok, refused
from tests.support.waiting import eventually

LOGIN = {"username": "ana", "password": "seis dados y una vida"}


def delete(client):
    assert client.send("DELETE", "/accounts/me").status_code == 204


@pytest.fixture(params=["banned", "deleted"])
def goes(request, moderator):
    return moderator.ban if request.param == "banned" else delete


def verified(client, game):
    """The game as it is now, once its export has passed the checks of an import."""
    ok(client.send("POST", "/games/import", client.get(f"/games/{game['id']}/export")), 201)
    return client.read(game)


def test_its_seats_in_a_waiting_game_are_freed(ana, eva, goes):
    game = ana.create(1, dice="table")
    eva.join(game)
    eva.join(game, name="Friend")
    goes(eva)
    assert each(verified(ana, game), "id") == [1]


def test_its_seats_in_play_are_resigned_and_the_others_play_on(ana, eva, goes):
    game = ana.create(2)
    eva.join(game)
    eva.join(game, name="Friend")
    ana.move(game, "start")
    goes(ana)
    game = eva.read(game)
    assert each(game, "alive") == [False, False, True, True]
    assert (game["turn"]["seat"], game["turn"]["number"]) == (2, 2)
    assert verified(eva, eva.play_out(game))["status"] == "finished"


def test_another_player_hosts_its_waiting_game(ana, eva, goes):
    game = ana.create(1)
    eva.join(game)
    eva.join(game, name="Friend")
    goes(ana)
    assert eva.move(game, "start")["host"]


def test_a_table_goes_on_without_its_scorekeeper(ana, eva, nobody, goes):
    game = ana.create(0, dice="table")
    eva.join(game)
    nobody.guest("Luz").join(game)
    ana.move(game, "start", lives=[10, 10])
    goes(ana)
    eva.move(eva.move(game, "score", total=30), "score", total=30)


def test_games_with_nobody_else_are_cancelled_and_not_won(ana, eva, goes):
    games = [ana.create(), ana.create(0), ana.online(), ana.table([10, 10])]
    goes(ana)
    assert {verified(eva, game)["status"] for game in games} == {"cancelled"}


def test_a_finished_game_keeps_its_result_and_the_rematch_leaves_it_out(ana, eva, goes):
    game = eva.join(ana.create(1))
    ana.move(game, "start")
    ended = eva.move(game, "resign", seat=1)
    goes(ana)
    game = verified(eva, game)
    assert (game["winner"], each(game, "life")) == (0, each(ended, "life"))
    rematch = eva.move(game, "rematch")
    assert (each(rematch, "name"), rematch["host"]) == (["Eva"], True)


def test_a_ban_first_shows_its_games_and_changes_nothing(ana, eva, moderator):
    playing, alone = eva.join(ana.create(1)), eva.create()
    playing, over = ana.move(playing, "start"), eva.play_out(eva.online())
    page = moderator.open("ban", eva.account["id"])
    touched = [(g["code"], g["names"], g["plan"].cancels) for g in page.context["touched"]]
    assert touched == [(playing["code"], ["Eva"], False), (alone["code"], [], True)]
    assert over["code"] not in page.text
    assert ana.read(playing) == playing


def test_a_banned_account_is_refused_until_its_time_is_up(ana, nobody, moderator):
    ok(ana.send("PATCH", "/accounts/me", LOGIN))
    moderator.ban(ana, days=1)
    tomorrow = f"{timezone.now() + timedelta(days=1):%Y-%m-%d}"
    assert tomorrow in refused(ana.send("GET", "/games"), 403, "banned")["detail"]
    refused(nobody.send("POST", "/tokens", LOGIN), 403, "banned")
    Account.objects.filter(username="ana").update(banned_until=timezone.now())
    ana.create()


def test_a_ban_for_good_ends_when_it_is_lifted(ana, moderator):
    moderator.ban(ana, days=0)
    refused(ana.send("POST", "/games", {}), 403, "banned")
    moderator.act("unban", ana.account["id"])
    ana.create()


def test_deletion_leaves_nothing_of_the_account(ana, eva, nobody):
    ok(ana.send("PATCH", "/accounts/me", LOGIN, {"Idempotency-Key": "login"}))
    ana.join(eva.create(0))
    export = eva.get(f"/games/{eva.table([10, 10])['id']}/export")
    export["players"][0]["name"] = "Ana's friend"
    ok(ana.send("POST", "/games/import", export), 201)
    delete(ana)
    refused(ana.send("GET", "/accounts/me"), 401, "invalid_token")
    refused(nobody.send("POST", "/tokens", LOGIN), 401, "invalid_credentials")
    assert not Player.objects.filter(folded_name__contains="ana").exists()
    assert not Account.objects.filter(folded_name__contains="ana").exists()
    assert not IdempotencyKey.objects.exists()
    ok(eva.send("PATCH", "/accounts/me", LOGIN))


def test_a_deletion_misses_no_seat_that_is_taken_meanwhile(server):
    host = Client.at(server.url).guest("Host")
    for _ in range(3):
        leaver, games = host.guest("Leaver"), [host.create(1) for _ in range(6)]
        requests = [("POST", "/games/join", {"code": game["code"]}) for game in games]
        requests.insert(3, ("DELETE", "/accounts/me"))
        with ThreadPoolExecutor(len(requests)) as threads:
            answers = [threads.submit(leaver.send, *request) for request in requests]
        assert {answer.result().status_code for answer in answers} - {200, 401} == {204}
        for game in games:
            assert each(host.read(game), "name") == ["Player 1"]
            assert "Leaver" not in str(host.log(game))


def test_whoever_reopens_a_game_whose_host_has_gone_keeps_its_score(ana, eva, goes):
    game = ana.create(1, dice="table")
    eva.join(game)
    ana.move(ana.move(game, "start", lives=[6, 20]), "score", total=30)
    eva.move(game, "score", total=36)
    goes(ana)
    assert eva.move(game, "undo")["host"]
    assert eva.move(eva.move(game, "score", total=30), "resign", seat=0)["winner"] == 1


@pytest.mark.postgres
@pytest.mark.django_db(transaction=True)
def test_a_rematch_waits_for_a_ban_under_way(ana, eva):
    game = ana.create(1)
    eva.join(game)
    ana.move(ana.move(game, "start"), "resign", seat=0)

    def rematch():
        try:
            return eva.move(game, "rematch")
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as pool:
        with transaction.atomic():
            until = timezone.now() + timedelta(days=1)
            Account.objects.filter(pk=ana.account["id"]).update(banned_until=until)
            asked = pool.submit(rematch)
            waits = "SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))"
            eventually(lambda: asked.done() or sql.run([(waits, [])])[0])
        assert (each(asked.result(), "name"), asked.result()["host"]) == (["Eva"], True)
