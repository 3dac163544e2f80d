"""Places, times, titles, labels and who acted."""

from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from games.models import Event, Game, Placing, Result
from tests.support.client import each, ok, refused, types
from tests.support.records import at_time, export, imported, sweep_when_due


def placings(game, *columns):
    return list(Placing.objects.filter(result=game["id"]).order_by("seat").values_list(*columns))


def test_places_follow_the_order_of_going_out_and_every_undo(ana):
    game = ana.move(ana.table([20, 6, 6, 9], overflow_carry=True), "resign", seat=3)
    assert (each(game, "place"), game["ended_at"]) == ([None, None, None, 4], None)
    game = ana.move(ana.move(game, "score", total=35), "score", total=32)
    assert (each(game, "place"), each(game, "damage_dealt")) == ([None] * 3 + [4], [5, 2, 0, 0])
    game = ana.move(ana.move(game, "score", total=30), "score", total=36)
    assert (each(game, "place"), each(game, "damage_dealt")) == ([1, 3, 2, 4], [10, 2, 0, 0])
    assert game["created_at"] < game["started_at"] < game["ended_at"]
    assert placings(game, "place", "damage_dealt", "resigned") == [
        (1, 10, False), (3, 2, False), (2, 0, False), (4, 0, True)
    ]  # fmt: skip

    game = ana.move(game, "undo")
    assert (each(game, "place"), each(game, "damage_dealt")) == ([None] * 3 + [4], [5, 2, 0, 0])
    assert (game["ended_at"], Result.objects.count(), Placing.objects.count()) == (None, 0, 0)
    game = ana.move(ana.move(game, "undo", to_turn=1), "undo")
    assert (game["started_at"], each(game, "place")) == (None, [None] * 4)
    assert each(game, "damage_dealt") == [0] * 4


def test_a_past_version_has_its_own_places_and_times(ana):
    game = ana.table([9, 6])
    ana.move(game, "score", total=36)
    past = ana.get(f"/games/{game['id']}?version={game['version']}")
    assert (past["started_at"], past["ended_at"]) == (game["started_at"], None)
    assert each(past, "place") == [None, None]


def test_results_outlive_a_purge(ana):
    game = ana.move(ana.table([9, 6]), "score", total=36)
    with at_time(timezone.now() + timedelta(days=3)):
        call_command("purge_games", older_than=1, verbosity=0)
    assert (Game.objects.count(), placings(game, "place")) == (0, [(1,), (2,)])


def test_events_say_who_acted_and_exports_keep_it(ana, eva, nobody):
    game, leo = ana.create(1, dice="table", scorers="anyone"), nobody.guest("Leo")
    eva.join(game)
    leo.join(game, watch=True)
    ana.move(game, "start", lives=[20, 20])
    for client in (eva, leo):
        client.move(game, "score", total=30)
    actors = [(e["type"], e["actor"]) for e in ana.log(game) if e["type"] != "turn_started"]
    assert actors == [
        ("created", 1),
        ("joined", 1),
        ("joined", 2),
        ("started", 1),
        ("stood", 2),
        ("stood", 0),
    ]
    assert Event.objects.filter(type="stood").latest("seq").account == leo.account["id"]
    assert ana.log(imported(ana, export(ana, game))) == ana.log(game)


def test_the_server_is_no_actor(ana):
    game = ana.online(turn_seconds=5)
    sweep_when_due(ana, game)
    assert {event["actor"] for event in ana.log(game)[game["version"] :]} == {None}


def test_a_title_changes_in_any_status_and_stays_out_of_the_log(ana, eva):
    game = ana.create(1, title=" Friday ")
    eva.join(game)
    refused(eva.change("PATCH", game, body={"title": "Mine"}), 403, "host_only")
    refused(ana.change("PATCH", game, body={"title": "x" * 81}), 400, "invalid")
    ana.move(ana.move(game, "start"), "resign", seat=0)
    result = ok(ana.change("PATCH", game, body={"title": "The final"}))
    assert (game["title"], result["game"]["title"]) == ("Friday", "The final")
    assert types(result["events"]) == ["retitled"]
    assert "final" not in str(ana.log(game))
    assert ok(ana.change("PATCH", game, body={"title": "The final"}))["events"] == []
    assert (
        imported(ana, export(ana, game))["title"]
        == ana.move(game, "rematch")["title"]
        == "The final"
    )
    assert ok(ana.change("PATCH", game, body={"title": None}))["game"]["title"] is None


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        (["Ana", "Eva", "ana", "Ána"], ["Ana", "Eva", "ana (2)", "Ána (3)"]),
        (["Ana (2)", "Ana", "Ana"], ["Ana (2)", "Ana", "Ana (3)"]),
        (["Ana", "Ana", "Ana (2)"], ["Ana", "Ana (2)", "Ana (2) (2)"]),
    ],
)
def test_labels_tell_names_apart(ana, names, labels):
    assert each(ana.create(players=[{"name": name} for name in names]), "label") == labels


def test_an_export_saved_without_its_nulls_imports(ana):
    def without_nulls(value):
        if isinstance(value, dict):
            return {name: without_nulls(one) for name, one in value.items() if one is not None}
        return [without_nulls(one) for one in value] if isinstance(value, list) else value

    table = ana.move(ana.move(ana.move(ana.table([9, 9]), "score", total=20), "undo"), "undo")
    for game in (table, ana.play_out(ana.online())):
        assert ana.log(imported(ana, without_nulls(export(ana, game)))) == ana.log(game)


def test_a_change_takes_if_match(ana):
    game = ana.create()
    path = f"/games/{game['id']}"
    headers = {"If-Match": ana.send("GET", path).headers["ETag"], "Idempotency-Key": "k"}
    first = ok(ana.send("PATCH", path, {"listed": True}, headers))
    assert ok(ana.send("PATCH", path, {"listed": True}, headers)) == first
    stale = {"If-Match": headers["If-Match"]}
    refused(ana.send("PATCH", path, {"listed": False}, stale), 412, "precondition_failed")
    ok(ana.send("PATCH", path, {"listed": False}, {"If-Match": "*"}))


def test_a_leaver_keeps_their_wins_in_the_series(ana):
    second = ana.move(ana.move(ana.table([9, 9]), "resign", seat=0), "rematch")
    ok(ana.change("DELETE", second, "/players/2"))
    ana.move(second, "players", name="Luz")
    third = ana.move(ana.move(ana.move(second, "start", lives=[9, 9]), "resign", seat=1), "rematch")
    assert third["former_players"] == [{"id": 2, "name": "Player 2", "wins": 1}]
