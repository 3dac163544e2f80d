from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from games.feed import sources, writing
from games.feed.models import Run
from games.jobs import outbox
from games.play.purge import Purge
from tests.support.apps import App
from tests.support.client import ok, refused, types


def entries(client, query=""):
    outbox.dispatch()
    return client.pages(f"/feed?{query}")


def events(client, game, query=""):
    return [entry["event"] for entry in entries(client, query) if entry["game"] == game["id"]]


def expire():
    while writing.expire.step():
        pass


def test_an_app_gets_every_event_of_its_users_games_once(app, ana):
    eva, leo = app.user("eva"), app.user("leo")
    game, strangers = eva.create(1), ana.online()
    leo.join(game)
    eva.move(game, "start")
    leo.move(game, "resign", seat=1)
    own = app.online()
    assert events(app, game) == eva.log(game)
    assert events(app, own) == app.log(own)
    assert events(app, strangers) == []


@pytest.mark.parametrize("limit", [1, 2, 5])
def test_pages_of_any_size_hold_the_same_entries(app, limit):
    eva = app.user("eva")
    eva.move(eva.online(4), "roll")
    eva.online(3)
    whole = entries(app)
    assert entries(app, f"limit={limit}") == whole
    assert entries(app, f"after={whole[limit]['cursor']}") == whole[limit + 1 :]


def test_an_app_hears_of_a_game_from_when_its_user_came_in(app, ana):
    game = ana.create(1)
    app.user("eva").join(game)
    ana.move(game, "start")
    assert events(app, game) == ana.log(game)[game["version"] :]


def test_a_games_ref_is_for_its_creator_and_that_app(app, nobody):
    other, eva, leo = App.made(nobody.http), app.user("eva"), app.user("leo")
    game = eva.create(1, ref="room:7")
    leo.join(game)
    other.user("max").join(game)
    seen = [{entry["ref"] for entry in entries(client)} for client in (app, eva, leo, other)]
    assert seen == [{"room:7"}, {"room:7"}, {None}, {None}]


def test_an_account_is_told_of_its_turns_and_of_what_befalls_the_game(ana, eva):
    game = ana.create(1, dice="table")
    eva.join(game)
    ana.move(game, "start", lives=[20, 6])
    ana.move(game, "score", total=30)
    ana.move(game, "score", total=6)
    ana.move(game, "undo")
    told = events(eva, game)
    assert types(told)[:5] == ["joined", "started", "turn_started", "finished", "undone"]
    assert all(event in ana.log(game) for event in told)
    assert {event["seat"] for event in told if event["type"] == "turn_started"} == {1}


def test_now_skips_all_that_has_been_answered(ana):
    game = ana.online()
    page = ana.get("/feed?after=now")
    assert (page["results"], page["next"]) == ([], None)
    ana.move(game, "cancel")
    assert types(events(ana, game, f"after={page['cursor']}")) == ["cancelled"]


def test_an_erased_name_is_gone_from_the_feed(app):
    eva, leo = app.user("eva"), app.user("leo", "Leopoldo")
    leo.join(eva.create(1))
    assert "Leopoldo" in str(entries(app))
    app.send("DELETE", "/app/users/leo")
    assert "Leopoldo" not in str(entries(app))


@pytest.mark.parametrize("after", ["x", "-1", "1.5", "9" * 30, "999999", "%D9%A1", "%00"])
@pytest.mark.parametrize("path", ["/feed", "/feed/stream"])
def test_a_cursor_that_was_never_given_is_refused(ana, path, after):
    problem = refused(ana.send("GET", f"{path}?after={after}"), 400, "invalid")
    assert list(problem["errors"]) == ["after"]


def test_entries_are_kept_for_seven_days(app, ana, monkeypatch):
    monkeypatch.setattr(sources, "EXPIRED_AT_ONCE", 1)
    eva, start = app.user("eva"), timezone.now()
    stale = app.get("/feed?after=now")["cursor"]
    for _ in range(3):
        eva.online()
        old = entries(app)
    idle = ana.get(f"/feed?after={stale}")["cursor"]  # nothing for her, but her cursor moves on
    with time_machine.travel(start + timedelta(days=6)):
        game = eva.online()
        expire()
        assert entries(app, f"after={stale}")[: len(old)] == old
    with time_machine.travel(start + timedelta(days=7, hours=1)):
        expire()
    refused(app.send("GET", f"/feed?after={stale}"), 410, "cursor_expired")
    assert [entry["event"] for entry in entries(app)] == eva.log(game)
    assert entries(ana, f"after={idle}") == []
    assert {str(run.game_id) for run in Run.objects.all()} == {game["id"]}


def test_the_feed_reads_on_past_a_purged_game(app):
    eva = app.user("eva")
    eva.move(eva.online(), "cancel")
    game = eva.online()
    outbox.dispatch()
    with time_machine.travel(timezone.now() + timedelta(days=2)):
        purge = Purge(timezone.now())
        assert sum(map(purge.delete, purge.batches())) == 1
    assert [entry["event"] for entry in entries(app, "limit=2")] == eva.log(game)


def test_a_page_takes_the_same_queries_for_any_number_of_games(app, django_assert_max_num_queries):
    eva = app.user("eva")
    for _ in range(12):
        eva.online()
    outbox.dispatch()
    with django_assert_max_num_queries(6):
        page = ok(app.send("GET", "/feed?after=0"))
    assert len({entry["game"] for entry in page["results"]}) == 12


def test_an_app_is_told_which_of_its_users_an_event_is_about(app, ana):
    def users(reader, *kinds):
        outbox.dispatch()
        return [one["user"] for one in reader.pages("/feed") if one["event"]["type"] in kinds]

    eva, leo = app.user("eva"), app.user("leo")
    game = ana.join(eva.create(1))
    leo.move(leo.join(game), "leave")
    eva.move(eva.move(eva.move(game, "start"), "roll"), "stand")
    assert users(app, "joined", "left") == ["eva", None, "leo", "leo"]
    assert users(app, "started", "turn_started")[:2] == [None, "eva"]
    assert set(users(eva, "joined", "turn_started")) == {None}
    app.send("DELETE", "/app/users/leo")
    assert users(app, "left") == [None]
