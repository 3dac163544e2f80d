import ast
from pathlib import Path

import pytest

import games
import spyn_api
from games.play.change import Change
from games.shapes import answers
from spyn_api.accounts.models import Token
from spyn_api.http.codes import STATUS_OF, title_of
from tests.support.client import Client, ok, refused


def test_curls_form_content_type_is_read_as_json(nobody):
    form = {"Content-Type": "application/x-www-form-urlencoded", "Accept": "text/html"}
    assert (
        ok(nobody.send("POST", "/accounts", {"name": "A&B=C"}, form), 201)["account"]["name"]
        == "A&B=C"
    )


def test_a_trailing_slash_needs_no_redirect(ana):
    ok(ana.attempt(ok(ana.send("POST", "/games/"), 201)["game"], "cancel/"))


@pytest.mark.parametrize("path", ["/api", "/api/v2/games", "/api/v1/nothing", "/api/v1/games/%00"])
def test_an_unknown_address_is_a_problem_document(nobody, path):
    refused(nobody.http.get(path), 404, "game_not_found" if "%00" in path else "not_found")


@pytest.mark.parametrize("path", ["/accounts", "/games", "/schema", "/docs"])
def test_a_wrong_method_is_told_the_right_ones(nobody, path):
    response = nobody.send("PUT", path)
    refused(response, 405, "method_not_allowed")
    assert response.headers["Allow"]


def test_a_fault_is_a_problem_document_and_stores_nothing(ana, monkeypatch):
    game = ana.online()
    with monkeypatch.context() as patch:
        patch.setattr(Change, "apply", lambda *args, **named: 1 / 0)
        problem = refused(ana.attempt(game, "roll"), 500, "server_error")
    assert "division" not in str(problem)
    assert ana.read(game) == game


def test_a_move_whose_answer_failed_is_not_made_again_by_its_retry(ana, monkeypatch):
    game, key = ana.online(), {"Idempotency-Key": "once"}
    with monkeypatch.context() as patch:
        patch.setattr(answers, "show_events", lambda *args: 1 / 0)
        refused(ana.attempt(game, "roll", {}, key), 500, "server_error")
    rolled = ok(ana.attempt(game, "roll", {}, key))["game"]
    assert rolled["version"] == ana.read(game)["version"] == game["version"] + 1


def test_details_are_in_the_callers_language(ana):
    game = ana.online()

    def detail(language, body):
        return ana.attempt(game, "stand", body, {"Accept-Language": language}).json()["detail"]

    assert detail("es-MX,en;q=0.5", {}) == "Aún no se han tirado los dados. Envía primero roll."
    assert detail("fr", {}) == "The dice haven't been thrown yet. Send roll first."
    assert "seat: Envía un número entero" in detail("es", {"seat": "0"})


@pytest.mark.parametrize("token", ["wrong", "", "two words"])
def test_a_bad_token_is_refused_even_on_a_public_read(ana, token):
    response = Client(ana.http).send("GET", "/games", headers={"Authorization": f"Bearer {token}"})
    refused(response, 401, "invalid_token")
    assert response.headers["WWW-Authenticate"] == "Bearer"


def test_a_token_is_stored_only_as_a_hash(ana):
    assert ana.token.removeprefix("spyn_") not in str(Token.objects.values().get())


def test_another_origin_may_send_and_read_the_apis_headers(nobody):
    origin = {"Origin": "https://frontend.example"}
    asking = origin | {"Access-Control-Request-Method": "PATCH"}
    allowed = nobody.send("OPTIONS", "/games", headers=asking).headers[
        "Access-Control-Allow-Headers"
    ]
    assert {"authorization", "idempotency-key", "if-none-match"} <= set(allowed.split(", "))
    headers = nobody.send("GET", "/nothing", headers=origin).headers
    assert headers["Access-Control-Allow-Origin"] == "*"
    assert "etag" in headers["Access-Control-Expose-Headers"]


def test_every_refusal_in_the_source_has_a_listed_code():
    raised = {
        node.args[0].value
        for package in (games, spyn_api)
        for path in Path(package.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Refusal"
        if isinstance(node.args[0], ast.Constant)
    }
    assert "wrong_phase" in raised
    assert raised <= STATUS_OF.keys()


def test_a_title_is_the_same_on_every_python():
    assert [title_of(status) for status in (409, 413, 422)] == [
        *("Conflict", "Request Entity Too Large", "Unprocessable Entity")
    ]


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", "/accounts", {"name": "x" * 50}),
        ("POST", "/games", {"players": [{"name": "x" * 50}]}),
        ("GET", "/games?wait=999", None),
    ],
)
def test_each_caller_hears_of_a_limit_in_their_own_language(ana, method, path, body):
    for language, words in [("es", "Asegúrese"), ("en", "Ensure"), ("es", "Asegúrese")]:
        response = ana.send(method, path, body, {"Accept-Language": language})
        assert words in refused(response, 400, "invalid")["detail"]
