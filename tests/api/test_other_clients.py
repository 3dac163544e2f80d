"""What generated SDKs and other languages' libraries really send, and need to read."""

import json
import re
from datetime import UTC, datetime

import pytest
import time_machine

from spyn_api.db.folding import bar_key, bar_keys, fold
from tests.support.client import each, ok, refused


def test_null_counts_as_absent(ana):
    players = [{"name": "Ana", "bot": None}, {"name": None, "bot": "easy"}]
    game = ana.create(players=players, dice=None, rules={"hit_faces": None}, listed=None)
    assert (each(game, "bot"), game["dice"], game["listed"]) == ([None, "easy"], "server", False)
    game = ana.move(game, "start", lives=None, client_seed=None, expected_version=None)
    game = ana.move(game, "roll", faces=None, seat=None, expected_turn=None)
    assert ana.move(game, "stand", expected_version=None, seat=None)["turn"]["number"] == 2


@pytest.mark.parametrize("unset", [None, []])
def test_an_unset_field_chooses_no_other_command(ana, eva, unset):
    game = eva.join(ana.create(dice="table", open_host=True))
    game = ana.move(game, "players", name="Leo", player=None)
    ana.move(ana.move(game, "start", lives=[20] * 4), "score", total=30)
    ok(ana.change("PATCH", game, "/turns/1", {"total": 29, "lives": unset}))
    assert each(eva.move(game, "host", player=None), "life") == [19, 20, 20, 20]


def test_null_still_clears_what_may_be_null(ana):
    game = ana.create(turn_seconds=30, max_players=4, listed=True)
    body = {"turn_seconds": None, "listed": None}
    game = ok(ana.change("PATCH", game, body=body))["game"]
    assert (game["turn_seconds"], game["max_players"], game["listed"]) == (None, 4, True)


@pytest.mark.parametrize("field", ["seat", "typo"])
def test_null_neither_fills_a_required_field_nor_hides_an_unknown_one(ana, field):
    problem = refused(ana.attempt(ana.online(), "resign", {field: None}), 400, "invalid")
    assert list(problem["errors"]) == [field]


def test_an_empty_list_counts_as_absent_where_it_could_mean_nothing(ana):
    game = ana.move(ana.move(ana.create(), "start", lives=[]), "roll", faces=[])
    assert len(ana.move(game, "reroll", keep=[0], faces=[])["turn"]["faces"]) == 6
    refused(ana.attempt(ana.table([9, 9]), "roll", {"faces": []}), 400, "faces_required")
    assert ana.create(players=[])["players"] == []


def test_an_empty_list_may_stand_for_an_empty_object(ana):
    game = ana.move(ana.create(rules=[]), "start")
    assert ok(ana.attempt(game, "roll", b"[]"))["game"]["turn"]["phase"] == "decide"


@pytest.mark.parametrize(
    "parameter", ["charset=hex", "charset=rot13", "charset=undefined", "charset*=none''x%41"]
)
def test_a_charset_that_cannot_decode_the_query_is_a_problem_document(ana, parameter):
    headers = {"Content-Type": f"application/json; {parameter}"}
    problem = refused(ana.send("POST", "/games?x=1", {}, headers), 400, "bad_request")
    assert "charset" in problem["detail"]
    assert ana.get("/games?mine=true")["results"] == []


@pytest.mark.parametrize("charset", ["UTF-8", '"utf-8"', "iso-8859-1", "unheard-of"])
def test_a_body_is_read_whatever_its_charset_and_unknown_parameters_are_ignored(nobody, charset):
    headers = {"Content-Type": f"application/json; charset={charset}"}
    answer = nobody.send("POST", "/accounts?x=1", '{"name":"Åsa"}'.encode(), headers)
    assert ok(answer, 201)["account"]["name"] == "Åsa"


def test_a_time_on_a_whole_second_has_the_shape_of_any_other(nobody):
    with time_machine.travel(datetime.now(UTC).replace(microsecond=0), tick=False):
        ana = nobody.guest()
        game = ana.online(turn_seconds=60)
        path = f"/games/{game['id']}"
        answers = {"start": json.dumps(game), "roll": ana.attempt(game, "roll").text}
        ana.move(game, "resign", seat=0)
        for part in ("", "/events", "/stream?game=true", "/export"):
            answers[part] = ana.send("GET", path + part).text
        for part in ("/games?mine=true", "/accounts/me", "/tokens"):
            answers[part] = ana.send("GET", part).text
    for name, text in answers.items():
        assert set(re.findall(r'T\d\d:\d\d:\d\d(.*?)"', text)) == {".000000Z"}, name


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("José  Ñu", "jose nu"),
        ("STRASSE", "straße"),
        ("İpek", "ıpek"),
        ("Ａ\u200bn\u2065a\u0941", "ana"),
        ("שָׁלוֹם", "שלום"),
        ("مُحَمَّد", "محمد"),
        ("सु\u200dम\u0301न", "सुमन"),
    ],
)
def test_case_accents_and_unseen_characters_fold_away(one, other):
    assert fold(one) == fold(other)
    assert bar_key(one) in bar_keys(other)


@pytest.mark.parametrize(("one", "other"), [("सुमन", "समन"), ("ปู", "ปี"), ("ガイ", "カイ")])
def test_a_mark_that_spells_the_name_stays(one, other):
    assert bar_key(one) not in bar_keys(other)
    assert bar_key(other) not in bar_keys(one)


def test_a_bar_stored_by_the_first_release_goes_on_barring():
    assert "समन" in bar_keys("सुमन")
    assert "jose" in bar_keys("JOSÉ")
