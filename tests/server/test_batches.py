"""Moves that wait together share a transaction, and one's failure is nobody else's."""

import gc
import json
from functools import partial
from http.client import HTTPConnection
from io import BytesIO
from uuid import UUID

import psutil
import psycopg
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.api import game_view
from games.play.announce import notices
from games.play.consistency import check
from games.shapes.answers import Result
from spyn_api.accounts.models import FOR_GOOD, Account, Token
from spyn_api.db import pipeline, sql
from spyn_api.db.monitor import monitor
from spyn_api.http.middleware import resolve
from spyn_api.server import batches
from spyn_api.server.exchange import Exchange
from spyn_api.server.gateway import Gateway
from tests.support.apps import App, User
from tests.support.client import Client, each, ok, refused
from tests.support.costs import rows_read

SCORED = [17, 20]


@pytest.fixture
def games(nobody):
    """Callers with a game each, in which the second seat is in turn."""
    callers = [nobody.guest() for _ in range(4)]
    return [(one, one.move(one.table([20, 20]), "score", total=30)) for one in callers]


@pytest.fixture
def together(application):
    """Runs moves as one batch. Each gets its answer, or None if it was left to run alone."""

    def waiting(caller, game, key=None, action="score", body=b'{"total": 33}'):
        path = f"/api/v1/games/{game['id']}/{action}"
        headers = {"authorization": f"Bearer {caller.token}", "content-length": str(len(body))}
        headers |= {"host": "testserver"} | ({"idempotency-key": key} if key else {})
        headers |= {"spyn-user": caller.ref} if hasattr(caller, "ref") else {}
        scope = {"method": "POST", "path": path, "query_string": b"", "scheme": "http"}
        scope |= {"headers": [(k.encode(), v.encode()) for k, v in headers.items()]}
        exchange = Exchange(scope | {"http_version": "1.1"}, None, None, None)
        exchange.environ["wsgi.input"] = BytesIO(body)
        ask, match = partial(Gateway(application, [])._ask_django, exchange), resolve(path)
        return batches.Waiting(exchange.environ, match.func.view_class, match.kwargs, ask)

    def run(moves):
        answers = batches.answer_together([waiting(*move) for move in moves])
        return [answer and json.loads(answer.body) for answer in answers]

    return run


def outcomes(answers):
    return [one and (one.get("code") or each(one["game"], "life")) for one in answers]


def unchanged(games):
    return [caller.read(game) == game for caller, game in games]


def test_each_answer_is_the_game_as_it_is_stored_and_repeats_with_its_key(games, together):
    answers = together([(*move, "k") for move in games])
    assert outcomes(answers) == [SCORED] * 4
    for (caller, game), answer in zip(games, answers, strict=True):
        assert caller.read(game) == answer["game"]
        assert ok(caller.attempt(game, "score", {"total": 33}, {"Idempotency-Key": "k"})) == answer
        assert check(UUID(game["id"])) == []


def test_a_move_that_ends_its_game_takes_part(ana, games, together):
    last = ana.table([9, 6])
    assert outcomes(together([games[0], (ana, last, None, "score", b'{"total": 36}')])) == [
        SCORED,
        [9, 0],
    ]
    assert each(ana.read(last), "place") == [1, 2]
    assert check(UUID(last["id"])) == []


def test_a_revoked_token_a_ban_and_a_refusal_spoil_no_other_move(games, together):
    Token.objects.filter(account=games[0][0].account["id"]).delete()
    Account.objects.filter(pk=games[1][0].account["id"]).update(banned_until=FOR_GOOD)
    answers = together([*games[:2], (*games[2], None, "stand", b"{}"), games[3]])
    assert outcomes(answers) == ["invalid_token", None, None, SCORED]
    versions = [games[3][0].read(game)["version"] > game["version"] for _, game in games]
    assert versions == [False, False, False, True]


def test_each_kind_of_caller_is_told_apart_in_one_reading(nobody, games, together):
    app = App.made(nobody.http)
    eva, leo = app.user("eva"), app.user("leo")
    callers = [eva, app.device(leo), leo, app, games[0][0]]
    moves = [(one, one.move(one.table([20, 20]), "score", total=30)) for one in callers]
    moves += [games[0], (Client(None, '"},\0 x'), games[1][1]), (User(app, "none"), games[2][1])]
    with CaptureQueriesContext(connection) as captured:
        answers = together(moves)
    assert outcomes(answers) == [*[SCORED] * 6, "invalid_token", None]
    # One for each `Spyn-User`, and one for all the rest.
    assert sum("FROM accounts_token" in query["sql"] for query in captured) == 4
    assert [caller.read(game) for caller, game in moves[:6]] == [a["game"] for a in answers[:6]]


@pytest.mark.postgres
def test_a_batch_reads_no_tokens_but_its_own(games, together):
    account = games[0][0].account["id"]
    Token.objects.bulk_create(Token(account_id=account, digest=f"{n:064}") for n in range(5000))
    sql.fetch("ANALYZE accounts_token")
    before = rows_read("accounts_token")
    assert outcomes(together(games)) == [SCORED] * 4
    assert rows_read("accounts_token") - before == 4


def test_an_answer_is_freed_without_the_garbage_collector(games, together):
    gc.collect()
    gc.disable()
    try:
        assert outcomes(together(games)) == [SCORED] * 4
        assert [one for one in gc.get_objects() if type(one) is Result] == []
    finally:
        gc.enable()


def test_a_games_second_move_a_large_game_and_an_unknown_one_are_left_out(ana, games, together):
    others = [(ana, ana.table([20] * 1000)), (ana, {"id": UUID(int=7)}), (ana, {"id": "x"})]
    assert outcomes(together([games[0], games[0], *others])) == [SCORED, *[None] * 4]


def test_a_repeat_that_would_be_legal_again_makes_no_second_move(games, together):
    caller, game = games[0]
    first = ok(caller.attempt(game, "score", {"total": 33}, {"Idempotency-Key": "k"}))
    assert together([(caller, game, "k"), *games[1:]]) == [None] * 4
    assert unchanged([(caller, first["game"]), *games[1:]]) == [True] * 4


def test_one_key_for_two_games_makes_neither_move(ana, together):
    moves = [(ana, ana.table([20, 20])) for _ in range(2)]
    assert together([(*move, "k") for move in moves]) == [None, None]
    assert unchanged(moves) == [True, True]


def test_a_fault_after_a_move_is_decided_leaves_nothing_written(games, together, monkeypatch):
    def show(outcome, actor, really=game_view.show_result):
        assert str(outcome.game.id) != games[2][1]["id"]
        return really(outcome, actor)

    monkeypatch.setattr(game_view, "show_result", show)
    assert together(games) == [None] * 4
    assert unchanged(games) == [True] * 4


@pytest.mark.django_db(transaction=True)
def test_a_fault_after_the_commit_has_no_move_made_again(games, together, caplog, monkeypatch):
    monkeypatch.setattr(notices, "_send", lambda notice: 1 / 0)
    assert outcomes(together(games)) == [SCORED] * 4
    assert "ZeroDivisionError" in caplog.text


def test_a_name_mended_in_an_earlier_round_is_in_the_next_answer(ana, together):
    first = ana.move(ana.move(ana.table([9, 6, 6]), "score", total=36), "resign", seat=2)
    second = ana.move(first, "rematch")
    ok(ana.change("DELETE", second, "/players/1"))
    ana.move(second, "start", lives=[20, 20])
    together([(ana, second)])
    ok(ana.change("PATCH", first, "/players/1", {"name": "Vera"}))
    assert together([(ana, second)])[0]["game"]["former_players"][0]["name"] == "Vera"


@pytest.mark.postgres
@pytest.mark.django_db(transaction=True)
def test_a_batch_takes_two_round_trips(nobody, together, monkeypatch):
    callers, trips, really = [nobody.guest() for _ in range(8)], [], pipeline.run
    moves = [(one, one.online(), "k", "roll", b"{}") for one in callers]
    monkeypatch.setattr(pipeline, "run", lambda *a, **how: trips.append(a[1]) or really(*a, **how))
    monkeypatch.setattr(monitor, "running", True)  # as in a server, where it sends the notices
    monkeypatch.setattr(monitor.relay, "send", lambda line: None)
    with CaptureQueriesContext(connection) as captured:
        assert all(together(moves))
    by_orm = [query for query in captured if query["time"] != "0"]
    assert ([query["sql"] for query in by_orm], len(trips)) == (["BEGIN", "COMMIT"], 2)


@pytest.fixture
def server(start_server):
    return start_server(SPYN_WORKERS="1", SPYN_THROTTLE="on")


@pytest.fixture
def served(server):
    callers = [Client.at(server.url).guest() for _ in range(6)]
    return [(one, one.move(one.table([20, 20]), "score", total=30)) for one in callers]


def score_at_once(server, games):
    """The server finds all the requests at once, since it is stopped while they are sent."""
    connections = [HTTPConnection("127.0.0.1", server.port, timeout=60) for _ in games]
    for http in connections:
        http.request("GET", "/healthz")
        http.getresponse().read()
    process = psutil.Process(server.process.pid)
    process.suspend()
    for http, (caller, game) in zip(connections, games, strict=True):
        headers = {"Authorization": f"Bearer {caller.token}"}
        http.request("POST", f"/api/v1/games/{game['id']}/score", b'{"total": 33}', headers)
    process.resume()
    return connections


def outcome(http):
    answer = json.load(http.getresponse())
    http.close()
    return outcomes([answer])[0]


@pytest.mark.postgres
def test_a_server_commits_them_together(server, served):
    assert [outcome(http) for http in score_at_once(server, served)] == [SCORED] * 6
    assert server.query("SELECT count(DISTINCT xmin::text) FROM games_game")[0][0] < 6
    assert server.manage("check_log").returncode == 0


def test_two_moves_of_one_game_are_both_made(server, served):
    found = [outcome(http) for http in score_at_once(server, [*served, *served])]
    assert sorted(found) == [[17, 17]] * 6 + [SCORED] * 6
    assert server.manage("check_log").returncode == 0


@pytest.mark.postgres
def test_a_locked_game_holds_up_no_other(server, served):
    with psycopg.connect(server.environment["DATABASE_URL"]) as other:
        other.execute("SELECT FROM games_game WHERE id = %s FOR UPDATE", [served[0][1]["id"]])
        waiting, *rest = score_at_once(server, served)
        assert [*map(outcome, rest)] == [SCORED] * 5
    assert outcome(waiting) == SCORED


def test_a_move_that_is_asked_again_is_counted_once(served):
    def left(response):
        return int(response.headers["RateLimit"].split(";")[1].removeprefix("r="))

    ana, game = served[0]
    first, wrong = ana.attempt(game, "score", {"total": 30}), ana.attempt(game, "stand")
    refused(wrong, 409, "wrong_phase")
    assert left(first) - left(wrong) == 1
