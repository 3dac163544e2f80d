import json
from random import Random
from uuid import UUID

import pytest
from django.db import connection
from hypothesis import given, settings
from hypothesis import strategies as st

from games.api.records import exports
from games.models import Event, Game, Player
from games.play.change import changing
from games.play.consistency import check
from games.rules import commands as c
from games.store import sql
from spyn_api.accounts.models import BarredName
from tests.support.client import Client, each, ok, refused, types
from tests.support.records import (
    ALL_RULES,
    RULE_SETS,
    any_move,
    attempt_import,
    export,
    imported,
    play_of,
    sweep_when_due,
)


def round_trip(client, game):
    game, document = client.read(game), export(client, game)
    copy = imported(client, document)
    assert play_of(copy) == play_of(game)
    assert client.read(copy) == copy
    assert client.turns(copy) == client.turns(game)
    assert export(client, copy) == document
    assert check(UUID(copy["id"])) == []
    return copy


@pytest.fixture
def document(ana):
    return export(ana, ana.move(ana.table([20, 9]), "score", total=33))


@settings(max_examples=10)
@given(st.sampled_from(RULE_SETS), st.integers(2, 4), st.booleans(), st.integers())
def test_export_import_and_export_again_gives_the_same_game(ana, rules, seats, table, seed):
    random = Random(seed)
    game = ana.table([12] * seats, **rules) if table else ana.online(seats, rules=rules)
    for _ in range(25):
        if game["status"] == "playing":
            game = any_move(ana, game, random)
            game = ana.move(game, "undo") if table and random.random() < 0.2 else game
    if game["status"] == "playing" and not table:
        ana.move(game, "cancel")
    round_trip(ana, game)


def test_an_export_is_the_players_and_the_log_as_served(ana, nobody):
    game = ana.create(3, dice="table")
    ok(ana.change("DELETE", game, "/players/2"))
    response = nobody.send("GET", f"/games/{game['id']}/export")
    assert response.json() == {
        "format": 1,
        "players": [{"id": number, "name": f"Player {number}"} for number in (1, 2, 3)],
        "events": ana.log(game),
    }
    assert f'filename="spyn-{game["id"]}.json"' in response.headers["content-disposition"]
    assert game["code"] not in response.text


def test_an_import_is_a_new_game_held_by_the_importer_and_in_no_series(ana, eva):
    first = ana.move(ana.table([9, 9]), "resign", seat=0)
    second = ana.move(ana.move(first, "rematch"), "start", lives=[9, 9])
    ana.move(ana.move(second, "resign", seat=0), "rematch")
    result = ok(attempt_import(eva, export(eva, second)), 201)
    copy = result["game"]
    assert result["events"] == ana.log(second)
    assert (copy["imported"], copy["host"], copy["rematch"]) == (True, True, None)
    assert (each(copy, "mine"), each(copy, "wins")) == ([True, True], [0, 1])
    assert ana.read(copy)["actions"] == []
    assert eva.move(copy, "rematch")["imported"] is False


def test_a_listed_game_comes_in_unlisted(ana, nobody):
    game = ana.create(dice="table", listed=True)
    copy = imported(ana, export(ana, game))
    assert copy["listed"] is False
    assert types(ana.log(copy)) == [*types(ana.log(game)), "configured"]
    assert [found["id"] for found in nobody.pages("/games")] == [game["id"]]
    assert check(UUID(copy["id"])) == []
    round_trip(ana, copy)


def test_a_table_game_in_play_goes_on_and_can_be_undone(ana, document):
    copy = imported(ana, document)
    assert each(ana.move(copy, "score", total=32), "life") == [18, 6]
    ana.move(copy, "undo")
    assert each(ana.move(copy, "undo"), "life") == [20, 9]
    assert ana.move(copy, "undo")["status"] == "waiting"
    added = ok(ana.change("POST", copy, "/players", {"name": "Leo"}))["game"]
    assert each(added, "id") == [1, 2, 3]
    round_trip(ana, copy)


def test_a_busy_lobby_and_its_rematch_import(ana, eva):
    game = ana.create(3)
    eva.join(game, client_seed="eva")
    ok(ana.change("PATCH", game, "/players/3", {"name": "Zoë 🎲", "seat": 0}))
    ok(ana.change("DELETE", game, "/players/2"))
    ok(ana.change("PATCH", game, body={"rules": ALL_RULES, "max_players": 3}))
    ana.move(game, "start", client_seed="ana")
    for seat in (0, 1):
        ana.move(game, "resign", seat=seat)
    rematch = ana.move(ana.move(game, "rematch"), "start")
    assert (each(rematch, "id"), rematch["turn"]["seat"]) == ([3, 1, 4], 1)
    eva.move(rematch, "resign", seat=2)
    ana.move(rematch, "resign", seat=0)
    round_trip(ana, game)
    round_trip(ana, rematch)


def test_bots_and_missed_turns_import(ana):
    players = [{"name": "Ana"}, {"bot": "easy"}, {"name": "Leo"}]
    game = ana.online(players=players, turn_seconds=5, rules=ALL_RULES)
    while game["status"] == "playing":
        game = sweep_when_due(ana, game)
    assert "timed_out" in types(ana.log(game))
    assert each(round_trip(ana, game), "holder") == [1, None, 1]


def test_an_expired_game_imports(ana):
    assert round_trip(ana, sweep_when_due(ana, ana.create(0)))["status"] == "cancelled"


@pytest.mark.parametrize("dice", ["table", "server"])
def test_a_moderators_acts_import(ana, dice):
    game = ana.create(6, dice=dice, listed=True)
    with changing(UUID(game["id"]), forced=True) as change:
        for command in (c.Rename(5), c.Leave(5), c.Leave(6), c.Rename(6)):
            change.apply(command)
    ana.move(game, "start", **{"lives": [9] * 4} if dice == "table" else {})
    with changing(UUID(game["id"]), forced=True) as change:
        for command in (c.Resign(0, "moderator"), c.Resign(1), c.Rename(5), c.Unlist()):
            change.apply(command)
    if dice == "table":
        refused(ana.attempt(round_trip(ana, game), "undo"), 409, "nothing_to_undo")
    with changing(UUID(game["id"]), forced=True) as change:
        change.apply(c.Cancel("moderator"))
    round_trip(ana, game)


def test_a_server_game_imports_only_once_its_seed_is_revealed(ana):
    game = ana.move(ana.online(), "roll")
    assert Game.objects.get().seed not in json.dumps(export(ana, game))
    refused(attempt_import(ana, export(ana, game)), 400, "seed_not_revealed")
    round_trip(ana, ana.move(game, "cancel"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32"])
def test_a_file_that_an_editor_saved_imports_like_the_original(ana, document, encoding):
    document["players"][0]["name"] = "Íñigo 🎲"
    text = json.dumps(document, indent="\t", sort_keys=True, ensure_ascii=False)
    copy = imported(ana, f"\n{text}\n".replace("\n", "\r\n").encode(encoding))
    assert (each(copy, "name")[0], each(copy, "life")) == ("Íñigo 🎲", [20, 6])


def test_names_are_cleaned_and_refused_as_anywhere(ana, document):
    document["players"][1]["name"] = " Zoe\u0308 "
    assert each(imported(ana, document), "name")[1] == "Zoë"
    for name in ("", "a\x00b", "a\nb", "x" * 41, "\u202eabc"):
        document["players"][1]["name"] = name
        problem = refused(attempt_import(ana, document), 400, "invalid_export")
        assert [*problem["errors"]] == ["players.1.name"]


def test_an_import_does_not_bring_back_a_name_that_a_moderator_took(ana, eva, document):
    BarredName.objects.create(account_id=ana.account["id"], folded_name="player 2")
    refused(attempt_import(ana, document), 403, "name_locked")
    imported(eva, document)


@pytest.mark.parametrize("starts", [True, False])
def test_a_game_that_a_deleted_account_left_imports(ana, eva, starts):
    game = ana.create()
    for name in ("Eva", "Leo"):
        eva.join(game, name=name)
    if starts:
        ana.move(game, "start")
    assert eva.send("DELETE", "/accounts/me").is_success
    assert "renamed" in types(ana.log(game))
    round_trip(ana, ana.move(game, "cancel"))


def test_a_refusal_names_the_first_bad_event_in_the_callers_language(ana, document):
    document["events"][6]["amount"] = 2
    document["events"][7]["number"] = 9
    problem = refused(
        attempt_import(ana, document, {"Accept-Language": "es"}), 400, "invalid_export"
    )
    said = "El evento 7 no se puede aceptar. Su campo amount es 2, y las reglas dan 3."
    assert (problem["code"], problem["errors"]) == ("invalid_export", {"events.6": [said]})
    assert Game.objects.count() == 1


def test_a_failure_while_storing_leaves_nothing(ana, document, monkeypatch):
    before = [model.objects.count() for model in (Game, Player, Event)]
    monkeypatch.setattr(sql, "insert_turns", lambda *args: [("SELECT no_such_column", [])])
    assert attempt_import(ana, document).status_code >= 500
    assert [model.objects.count() for model in (Game, Player, Event)] == before


def test_the_log_is_replayed_before_any_transaction(ana, document, monkeypatch):
    depths, verify = [], exports.verify

    def watched(*arguments):
        depths.append(len(connection.atomic_blocks))
        return verify(*arguments)

    monkeypatch.setattr(exports, "verify", watched)
    imported(ana, document)
    assert depths == [len(connection.atomic_blocks)]


def test_a_repeat_gets_the_first_answer(ana, nobody, document):
    key = {"Idempotency-Key": "once"}
    first = ok(attempt_import(ana, document, key), 201)
    assert ok(attempt_import(ana, json.dumps(document, indent=2).encode(), key), 201) == first
    assert Game.objects.count() == 2
    refused(attempt_import(nobody, {}, key), 401, "not_authenticated")
    refused(attempt_import(ana, {}, key), 400, "invalid_export")
    refused(attempt_import(ana, export(ana, ana.table([9, 9])), key), 422, "idempotency_key_reused")


def test_a_log_that_went_past_its_limit_to_end_imports(ana, settings):
    game = ana.table([9] * 5)
    settings.SPYN_MAX_EVENTS = game["version"]
    for seat in range(4):
        ana.move(game, "resign", seat=seat)
    round_trip(ana, game)


def test_the_largest_export_fits_the_limit_of_an_import(ana, settings):
    """Each event is taken to be as long as the longest envelope and name make it."""
    game = ana.create(players=[{"name": "🎲" * settings.SPYN_MAX_NAME_LENGTH}])
    document = export(ana, game)
    events, big = settings.SPYN_MAX_IMPORT_EVENTS, 10**9
    envelope = {"seq": events, "move": events, "type": "renamed", "at": document["events"][0]["at"]}
    player = document["players"][0] | {"id": big}
    event = envelope | {"seat": settings.SPYN_MAX_PLAYERS, "player": big, "name": player["name"]}

    def size(value):
        return len(json.dumps(value, ensure_ascii=False, separators=",:").encode()) + 2

    # Whoever isn't seated at the end has joined and left.
    players = events // 2 + settings.SPYN_MAX_PLAYERS
    largest = settings.SPYN_MAX_IMPORT_LOG_BYTES + events * size(event) + players * size(player)
    assert largest <= settings.SPYN_MAX_IMPORT_BYTES


def test_the_server_takes_an_import_larger_than_other_bodies(server, settings):
    ana = Client.at(server.url).guest()
    text = json.dumps(export(ana, ana.table([9, 9]))) + " " * settings.SPYN_MAX_BODY_BYTES
    key = {"Idempotency-Key": "large"}
    answers = [ok(attempt_import(ana, text.encode(), key), 201) for _ in range(2)]
    assert answers[0] == answers[1]


def test_a_log_from_the_future_is_refused(ana):
    export = ana.get(f"/games/{ana.table([20, 20])['id']}/export")
    for event in export["events"]:
        event["at"] = "2999-01-01T00:00:00Z"
    assert list(
        refused(ana.send("POST", "/games/import", export), 400, "invalid_export")["errors"]
    ) == ["events.0"]
