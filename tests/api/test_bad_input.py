import json

import pytest

from tests.support.client import each, ok, refused

JUNK = [
    True,
    2.5,
    -1,
    10**30,
    1e400,
    float("nan"),
    "\0",
    "\ud800",
    "x" * 5000,
    [[]],
    {"a": {}},
]
SWITCHES = {"listed", "advice"}
OPTIONS = "rules listed max_players turn_seconds bot_delay_ms advice"
IN_TURN = "seat expected_turn expected_version"
ROUTES = [
    ("POST", "/accounts", {"name": "Ana"}, "name"),
    ("POST", "/games", {}, f"dice players {OPTIONS}"),
    ("POST", "/games/join", {"code": "{code}"}, "code game name client_seed expected_version"),
    ("PATCH", "/games/{id}", {}, OPTIONS),
    ("POST", "/games/{id}/players", {"name": "Bea"}, "name bot"),
    ("PATCH", "/games/{id}/players/1", {}, "name seat"),
    ("POST", "/games/{id}/seed", {}, "client_seed"),
    ("POST", "/games/{id}/start", {}, "client_seed lives"),
    ("POST", "/games/{id}/roll", {}, f"faces {IN_TURN}"),
    ("POST", "/games/{id}/reroll", {"keep": [0]}, "keep faces"),
    ("POST", "/games/{id}/stand", {}, "target"),
    ("POST", "/games/{id}/score", {"total": 30}, "total hits target"),
    ("POST", "/games/{id}/resign", {}, "seat"),
]


@pytest.mark.parametrize(("method", "path", "valid", "fields"), ROUTES)
def test_junk_in_any_field_is_a_400_that_names_it(ana, method, path, valid, fields):
    game = ana.create()
    valid = json.loads(json.dumps(valid).replace("{code}", game["code"]))
    for field in fields.split():
        for junk in JUNK:
            if junk is True and field in SWITCHES:
                continue
            problem = refused(
                ana.send(method, path.format(**game), valid | {field: junk}), 400, "invalid"
            )
            assert any(name.startswith(field) for name in problem["errors"]), (field, junk, problem)
    assert ana.read(game) == game


@pytest.mark.parametrize(
    "keep",
    [[], [0, 1, 2, 3, 4, 5], [6], [2, 2], ["1"], None, [None], *([j] for j in JUNK)],
    ids=lambda keep: ascii(keep)[:20],
)
def test_keep_takes_some_positions_once_each(ana, keep):
    refused(ana.attempt(ana.move(ana.online(), "roll"), "reroll", {"keep": keep}), 400, "invalid")


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b"[1]",
        b"null",
        b"\xff{",
        b"[" * 100_000,
        b'{"seat":%s}' % (b"9" * 5000),
        b"{'seat': 0}",
    ],
    ids=lambda body: ascii(body[:10]),
)
def test_a_body_that_is_not_a_json_object(ana, body):
    headers = {"Idempotency-Key": "k"}
    refused(ana.attempt(ana.online(), "roll", body, headers), 400, "malformed_json")


def test_deep_nesting_inside_a_field(ana):
    body = b'{"rules":%s1%s}' % (b'{"a":' * 800, b"}" * 800)
    refused(ana.send("POST", "/games", body, {"Idempotency-Key": "k"}), 400, "invalid")


@pytest.mark.parametrize("name", ["traget", "\ud800", ""], ids=ascii)
def test_an_unknown_field_is_named_beside_the_known_ones(ana, name):
    problem = refused(ana.attempt(ana.online(), "stand", {name: 1}), 400, "invalid")
    assert list(problem["errors"]) == [name.replace("\ud800", "?") or "body"]
    assert "target" in problem["detail"]


def test_a_nested_error_has_its_path(ana):
    body = {"players": [{"name": "Ana"}, {"name": ""}], "rules": {"hit_face": True}}
    assert set(refused(ana.send("POST", "/games", body), 400, "invalid")["errors"]) == {
        "players.1.name",
        "rules.hit_face",
    }


@pytest.mark.parametrize(
    ("sent", "stored"),
    [
        (" Jose\u0301\n", "José"),
        ("👨‍👩‍👧 李", "👨‍👩‍👧 李"),
        ("مریم\u200cسادات", "مریم\u200cسادات"),
        ("e\u0301" * 40, "é" * 40),
        ("100% %s", "100% %s"),
    ],
)
def test_names_take_any_script(ana, sent, stored):
    assert each(ana.read(ana.create(players=[{"name": sent}])), "name") == [stored]


@pytest.mark.parametrize(
    "name",
    [
        *("", " ", "a\nb", "a\x85b", "a\u202eb", "x" * 41),
        *("\u200b", "\u3164", "\u2065", "\ufff0", "\U000e0080 \u2065", "\U0001d159"),
    ],
    ids=ascii,
)
def test_names_refuse_controls_and_blanks(ana, name):
    refused(ana.send("POST", "/games", {"players": [{"name": name}]}), 400, "invalid")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_body_may_be_saved_as_windows_saves_it(nobody, encoding):
    body = '{\r\n"name": "Íñigo"}\r\n'.encode(encoding)
    assert ok(nobody.send("POST", "/accounts", body), 201)["account"]["name"] == "Íñigo"


@pytest.mark.parametrize(
    "query",
    [
        "?status=over",
        "?cursor=x",
        "?cursor=" + "_" * 32,
        "?limit=0",
        "?mine=perhaps",
        "/{id}?version=0",
        "/{id}/events?after=-1",
        "/{id}/events?after=%00",
        "/{id}/events?wait=61",
        "/{id}/turns?after=" + "9" * 30,
        "/{id}/stream?after=x",
    ],
)
def test_a_bad_query_is_a_400(ana, query):
    refused(ana.send("GET", "/games" + query.format(**ana.create())), 400, "invalid")
