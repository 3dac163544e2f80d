from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from ipaddress import ip_network

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.jobs.catch_up import catch_up
from games.notifications.models import Notification
from games.notifications.reading import NOTIFICATIONS
from spyn_api.db.sql import fetch
from tests.support.apps import App
from tests.support.client import Client, ok, refused, types
from tests.support.friends import block, meet, told
from tests.support.matches import match
from tests.support.receiver import Receiver

DAY = 86400


def started(host, guest, **options):
    """The game, then whoever is in turn and whoever isn't."""
    game = host.move(guest.join(host.create(1, **options)), "start")
    return game, *((guest, host) if game["turn"]["seat"] else (host, guest))


def end_turn(player, game):
    number = game["turn"]["number"]
    while game["turn"] and game["turn"]["number"] == number:
        game = player.play_on(game)
    return game


def test_a_host_hears_who_comes_and_goes_but_not_of_their_own_doings(ana, eva):
    game = meet(ana, eva)
    ok(ana.attempt(game, "players", {"bot": "easy"}))
    eva.move(game, "leave")
    joined, left = told(ana)
    assert joined | {"at": None} == {
        **dict.fromkeys(["at", "league", "friend", "user"]),
        **{"cursor": joined["cursor"], "type": "player_joined", "read": False, "game": game["id"]},
    }
    assert (left["type"], told(eva)) == ("player_left", [])


def test_the_others_hear_of_an_end_and_a_rematch(ana, eva):
    game, *_ = started(ana, eva, turn_seconds=60)
    rematch = ana.move(ana.move(game, "resign", seat=0), "rematch")
    heard = [(one["type"], one["game"]) for one in told(eva)]
    assert heard == [("game_ended", game["id"]), ("rematch_offered", rematch["id"])]
    assert types(told(ana)) == ["player_joined"]


def test_everyone_in_a_match_hears_of_it(ana, eva):
    game = match(ana, eva)
    for player in (ana, eva):
        assert [(one["type"], one["game"]) for one in told(player)] == [("matched", game["id"])]


@pytest.mark.parametrize(("clock", "is_told"), [(None, True), (3600, True), (3599, False)])
def test_a_turn_is_told_unless_the_clock_is_short(ana, eva, clock, is_told):
    game, mover, waiter = started(ana, eva, turn_seconds=clock)
    assert end_turn(mover, game)["turn"]
    assert len(told(waiter, "your_turn")) == is_told


def test_no_turn_is_told_at_a_table_or_against_bots_alone(ana, eva):
    game = ana.move(eva.join(ana.create(1, dice="table")), "start", lives=[20, 20])
    ana.move(game, "score", total=30)
    game = eva.move(eva.create(players=[{"name": "Eva"}, {"bot": "easy"}], bot_delay_ms=0), "start")
    catch_up()
    end_turn(eva, eva.read(game))
    assert told(eva, "your_turn") == []


def test_a_deadline_is_told_once_and_only_while_the_turn_lasts(ana, eva):
    with time_machine.travel(timezone.now(), tick=False) as clock:
        game, first, second = started(ana, eva, turn_seconds=DAY)
        catch_up()
        clock.shift(DAY * 0.5)
        assert end_turn(first, game)["turn"]
        for share, count in ((0.89, 0), (0.02, 1), (0.05, 1)):
            clock.shift(DAY * share)
            assert len(told(second, "deadline_near")) == count
        assert told(first, "deadline_near") == []


def test_nothing_that_a_blocked_account_causes_is_told(ana, eva):
    game, *_ = started(ana, eva)
    catch_up()
    block(eva, game, 1)
    ana.move(game, "resign", seat=0)
    assert told(eva) == []


def test_a_mark_covers_all_before_it_and_never_goes_back(nobody, ana):
    for _ in range(3):
        meet(ana, nobody.guest())
    first, second, third = (one["cursor"] for one in told(ana))
    for upto in (second, first):
        assert ana.send("POST", "/notifications/read", {"upto": upto}).status_code == 204
    assert [one["read"] for one in ana.pages("/notifications?limit=1")] == [True, True, False]
    for wrong in (str(int(third) + 1), "x"):
        refused(ana.send("POST", "/notifications/read", {"upto": wrong}), 400, "invalid")


def test_notifications_last_seven_days_and_go_with_their_account(ana, eva):
    cursor = ana.get("/notifications?after=now")["cursor"]
    ana.move(meet(ana, eva), "cancel")
    catch_up()
    eva.send("DELETE", "/accounts/me")
    assert [row.account_id for row in Notification.objects.all()] == [ana.account["id"]]
    with time_machine.travel(timezone.now() + timedelta(days=7, hours=1)):
        assert told(ana) == []
        refused(ana.send("GET", f"/notifications?after={cursor}"), 410, "cursor_expired")


def test_an_apps_key_and_its_webhook_get_those_of_all_its_users(nobody, ana, settings):
    settings.SPYN_WEBHOOK_NETWORKS = [ip_network("127.0.0.1")]
    app, other = App.made(nobody.http), App.made(nobody.http)
    eva, leo = app.user("eva"), app.user("leo")
    with Receiver() as receiver:
        hook = {"url": receiver.url, "source": "notifications", "types": ["player_joined"]}
        refused(app.send("POST", "/app/webhooks", hook | {"types": ["rolled"]}), 400, "invalid")
        assert ok(app.send("POST", "/app/webhooks", hook), 201)["source"] == "notifications"
        meet(eva, ana)
        ana.move(meet(leo, ana), "leave")
        meet(ana, eva)
        entries = told(app)
    assert [one["user"] for one in entries] == ["eva", "leo", "leo"]
    assert receiver.entries == entries[:2]
    assert (told(eva), told(other)) == ([entries[0] | {"user": None}], [])


def test_asking_when_there_is_nothing_new_takes_one_statement_beside_the_tokens(ana, eva):
    meet(ana, eva)
    (joined,) = told(ana)
    with CaptureQueriesContext(connection) as statements:
        page = ana.get(f"/notifications?after={joined['cursor']}")
    assert (page["results"], page["cursor"], len(statements)) == ([], joined["cursor"], 2)


def test_a_look_finds_the_newest_position_of_each_reader(ana, eva):
    meet(ana, eva)
    meet(ana, eva)
    position, ids = int(told(ana)[1]["cursor"]), [str(one.account["id"]) for one in (ana, eva)]
    assert NOTIFICATIONS.topic.marks(ids) == {ids[0]: position, ids[1]: 0}
    assert [NOTIFICATIONS.positions(int(one)).own for one in ids] == [position, 0]


@pytest.mark.postgres
def test_a_quiet_reader_reads_none_of_the_rows_of_a_busy_app(ana):
    def rows_read():
        counts = "SELECT pg_stat_get_xact_tuples_returned(%s::regclass)"
        return fetch(counts, "notifications_notification_pkey")[0][0]

    fetch(
        "INSERT INTO notifications_notification (position, account_id, app, type, created_at) "
        "SELECT n, 1000000 + n % 1000, 999999, 'your_turn', now() FROM generate_series(1, 50000) n"
    )
    fetch("ANALYZE notifications_notification")
    before = rows_read()
    assert NOTIFICATIONS.topic.marks([reader := str(ana.account["id"])]) == {reader: 0}
    assert rows_read() == before


def test_a_long_poll_is_answered_when_there_is_news(server):
    ana, app = Client.at(server.url).guest(), App.on(server)
    eva = app.user("eva")
    path = f"/notifications?wait=50&after={app.get('/notifications?after=now')['cursor']}"
    with ThreadPoolExecutor() as pool:
        polls = [pool.submit(reader.get, path) for reader in (eva, app)]
        meet(eva, ana)
    assert [types(poll.result()["results"]) for poll in polls] == [["player_joined"]] * 2
