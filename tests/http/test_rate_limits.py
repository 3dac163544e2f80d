import time
from concurrent.futures import ThreadPoolExecutor
from ipaddress import ip_network

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.http import HttpRequest

from spyn_api.accounts.models import RateCounter
from spyn_api.http import counters, throttles
from spyn_api.http.limits import CHANGES
from spyn_api.http.payers import Payer
from spyn_api.refusal import Refusal
from spyn_api.server.handler import Handler
from spyn_api.settings import rates
from tests.support.client import Client, ok, refused

LOGIN = {"username": "ana", "password": "seis dados y una vida"}


@pytest.fixture
def limit(settings, monkeypatch):
    """Turns the limits on, with those given lowered to so many a minute."""
    monkeypatch.setattr(throttles.local, "_windows", {})
    monkeypatch.setattr(throttles.shared, "_next_clean", 0)

    def turn_on(**most):
        settings.SPYN_THROTTLE = True
        settings.SPYN_RATES = settings.SPYN_RATES | {name: (n, 60) for name, n in most.items()}

    return turn_on


@pytest.fixture
def later(monkeypatch):
    def move_clock(seconds):
        class Clock:
            time = staticmethod(lambda: time.time() + seconds)
            monotonic = staticmethod(lambda: time.monotonic() + seconds)

        monkeypatch.setattr(counters, "time", Clock)

    return move_clock


def limited(response):
    refused(response, 429, "rate_limited")
    seconds = int(response.headers["Retry-After"])
    assert 1 <= seconds <= 60
    return seconds


def new_account(nobody, forwarded=None):
    return nobody.send(
        "POST", "/accounts", {"name": "Ana"}, forwarded and {"X-Forwarded-For": forwarded}
    )


def test_a_limit_lifts_when_retry_after_says(nobody, limit, later):
    limit(accounts=2)
    for wait in (0, None):
        later(limited(new_account(nobody)) if wait is None else wait)
        ok(new_account(nobody), 201)
        ok(new_account(nobody), 201)
    limited(new_account(nobody))


def test_only_a_trusted_proxy_can_name_another_address(nobody, limit, settings):
    limit(accounts=1)
    ok(new_account(nobody, "198.51.100.1"), 201)
    limited(new_account(nobody, "198.51.100.2"))
    settings.SPYN_TRUSTED_PROXIES = [ip_network("127.0.0.1")]
    ok(new_account(nobody, "198.51.100.2"), 201)
    limited(new_account(nobody, "198.51.100.3, 198.51.100.2"))


def test_only_wrong_codes_count_and_the_guesser_alone_is_stopped(ana, eva, nobody, limit):
    game = ana.create()
    limit(wrong_codes=2)
    for _ in range(3):
        eva.join(game)
    for _ in range(2):
        refused(eva.send("POST", "/games/join", {"code": "AAAA"}), 404, "code_not_found")
    limited(eva.send("POST", "/games/join", {"code": game["code"]}))
    nobody.guest().join(game)


def test_new_accounts_bring_no_new_guesses(nobody, limit):
    limit(wrong_codes_by_address=2)
    for status in (404, 404, 429):
        refused(
            nobody.guest().send("POST", "/games/join", {"code": "AAAA"}),
            status,
            {404: "code_not_found", 429: "rate_limited"}[status],
        )


def test_wrong_passwords_stop_the_guesser_and_not_the_owner(ana, nobody, limit, settings):
    ok(ana.send("PATCH", "/accounts/me", LOGIN))
    limit(wrong_passwords=2, wrong_passwords_by_username=3)
    settings.SPYN_TRUSTED_PROXIES = [ip_network("127.0.0.1")]
    elsewhere, wrong = {"X-Forwarded-For": "198.51.100.1"}, LOGIN | {"password": "no"}
    refused(nobody.send("POST", "/tokens", wrong | {"username": "ANA"}), 401, "invalid_credentials")
    refused(
        ana.send("PATCH", "/accounts/me", {"username": "a", "current_password": "no"}),
        400,
        "invalid",
    )
    limited(nobody.send("POST", "/tokens", LOGIN))
    ok(nobody.send("POST", "/tokens", LOGIN, elsewhere), 201)
    refused(nobody.send("POST", "/tokens", wrong, elsewhere), 401, "invalid_credentials")
    limited(nobody.send("POST", "/tokens", LOGIN, elsewhere))


def test_reports_are_limited_by_account(ana, eva, limit):
    game = ana.create()
    limit(reports=1)
    ok(eva.attempt(game, "reports", {"reason": "Rude"}), 201)
    limited(eva.attempt(game, "reports", {"reason": "Rude"}))
    ok(ana.attempt(game, "reports", {"reason": "Rude"}), 201)


def test_moves_are_limited_without_the_database_and_reading_goes_on(ana, limit, later):
    game = ana.online()
    limit(moves=1)
    game = ana.move(game, "roll")
    wait = limited(ana.attempt(game, "stand"))
    assert ana.read(game) == game
    assert not RateCounter.objects.exists()
    later(wait)
    ana.move(game, "stand")


def test_expired_counters_are_removed(ana, eva, limit, later):
    limit()
    ana.move(ana.online(), "roll")
    later(2 * 3600)
    eva.move(eva.online(), "roll")
    assert RateCounter.objects.count() == len(throttles.local._windows) == 2


@pytest.mark.slow
def test_forty_people_in_a_pub_meet_no_limit(nobody, limit):
    limit()
    host = nobody.guest()
    game = host.create()
    for number in range(40):
        guest, login = nobody.guest(), LOGIN | {"username": f"guest{number}"}
        ok(guest.send("PATCH", "/accounts/me", login))
        for _ in range(2):
            refused(guest.send("POST", "/games/join", {"code": "AAAA"}), 404, "code_not_found")
            refused(
                nobody.send("POST", "/tokens", login | {"password": "typo"}),
                401,
                "invalid_credentials",
            )
        ok(nobody.send("POST", "/tokens", login), 201)
        guest.join(game)
        guest.create()
        ok(guest.attempt(game, "reports", {"reason": "Rude"}), 201)


@pytest.mark.postgres
def test_a_limit_holds_across_servers(start_server):
    environment = {"SPYN_THROTTLE": "on", "SPYN_RATE_ACCOUNTS": "7/1h", "SPYN_WORKERS": "1"}
    clients = [Client.at(start_server(**environment).url) for _ in range(2)]
    with ThreadPoolExecutor(8) as threads:
        answers = threads.map(lambda n: new_account(clients[n % 2]).status_code, range(24))
    assert sorted(answers) == [201] * 7 + [429] * 17


@pytest.mark.parametrize("value", ["10", "0/1h", "5/0s", "5/week"])
def test_a_wrong_rate_stops_the_start_by_name(monkeypatch, value):
    monkeypatch.setenv("SPYN_RATE_MOVES", value)
    with pytest.raises(ImproperlyConfigured, match="SPYN_RATE_MOVES"):
        rates._rate("moves", "1/1m")


@pytest.mark.parametrize("path", ["/", "/api/v1/docs"])
def test_pages_count_as_reads(rf, limit, path):
    limit(reads_by_address=1)
    assert [Handler().get_response(rf.get(path)).status_code for _ in range(2)] == [200, 429]


def test_answers_say_what_is_left_of_the_tightest_limit(ana, limit):
    path = f"/games/{ana.create()['id']}"
    limit(reads=2, games=5)
    answers = [ana.send("GET", path, None, {"Origin": "https://example.com"}) for _ in range(3)]
    limited(answers[2])
    assert [a.headers["RateLimit"].split(";")[:2] for a in answers] == [
        ['"reads"', f"r={left}"] for left in (1, 0, 0)
    ]
    assert {a.headers["RateLimit-Policy"] for a in answers} == {'"reads";q=2;w=60'}
    exposed = answers[0].headers["Access-Control-Expose-Headers"].split(", ")
    assert {"date", "ratelimit", "ratelimit-policy"} <= {*exposed}
    for left in (4, 3):
        assert ana.send("POST", "/games", {}).headers["RateLimit"].startswith(f'"games";r={left};')


def test_an_apps_key_counts_against_the_user_and_the_app_and_never_the_address(limit, settings):
    limit(moves=1, moves_by_address=1)
    settings.SPYN_APP_SHARE = 3

    def admitted(account_id, app_id):
        try:
            return bool(throttles.admit(HttpRequest(), Payer("::1", account_id, app_id), CHANGES))
        except Refusal:
            return False

    assert [admitted(user, 9) for user in (1, 1, 2, 9, 3)] == [True, False, True, True, False]
    assert [admitted(4, 8), admitted(5, None), admitted(6, None)] == [True, True, False]


def test_only_what_a_kept_answer_has_beyond_an_ordinary_size_is_charged(ana, eva, limit):
    small, large = ana.create(), ana.create(1000)
    limit(kept_kilobytes=1)

    def rename(game, name):
        return ana.send(
            "PATCH", f"/games/{game['id']}/players/1", {"name": name}, {"Idempotency-Key": name}
        )

    for name in "ABCDEFGH":
        ok(rename(small, name))
    ok(rename(large, "I"))
    limited(rename(large, "J"))
    ok(ana.change("PATCH", large, "/players/1", {"name": "With no key"}))
    ok(eva.send("POST", "/games", {}, {"Idempotency-Key": "K"}), 201)


def test_options_names_the_methods_with_no_token(nobody):
    response = nobody.send("OPTIONS", "/accounts/me")
    assert (response.status_code, response.content) == (204, b"")
    assert {"GET", "PATCH", "OPTIONS"} <= {*response.headers["Allow"].split(", ")}


@pytest.mark.parametrize(
    ("name", "method", "path"),
    [
        ("imports", "POST", "/games/import"),
        ("advice_by_address", "POST", "/advice"),
        ("records_by_address", "GET", "/games/{id}/sheet.csv/"),
        ("replays_by_address", "GET", "/games/{id}?version=1"),
    ],
)
def test_costly_requests_are_limited(ana, limit, name, method, path):
    path = path.format(**ana.create())
    limit(**{name: 1})
    assert ana.send(method, path).status_code in (200, 400)
    limited(ana.send(method, path))


@pytest.mark.parametrize(
    ("path", "token", "status"),
    [("/accounts/me", "spyn_unknown", 401), ("/accounts/me", None, 401), ("/nowhere", None, 404)],
)
def test_what_is_turned_away_is_limited_and_costs_the_neighbours_nothing(
    ana, limit, path, token, status
):
    limit(turned_away_by_address=2, reads_by_address=2)
    stranger = Client(ana.http, token)
    assert [stranger.send("GET", path).status_code for _ in range(2)] == [status] * 2
    limited(over := stranger.send("GET", path))
    assert over.headers["RateLimit"].startswith('"turned_away_by_address";r=0')
    ana.get("/accounts/me")
    refused(ana.send("GET", "/games/none"), 404, "game_not_found")


def test_a_change_that_a_crowd_hears_of_counts_as_several_moves(nobody, ana, eva, limit):
    game = ana.create(1)
    eva.join(game)
    for _ in range(28):
        nobody.guest().join(game, watch=True)
    limit(moves=5)
    for _ in range(2):
        ana.move(game, "host", player=2)
        eva.move(game, "host", player=1)
    limited(ana.attempt(game, "host", {"player": 2}))
