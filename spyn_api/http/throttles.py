"""Which request counts towards which rate limit."""

from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest
from rest_framework.permissions import SAFE_METHODS

from spyn_api.http.addresses import client_address
from spyn_api.http.counters import InDatabase, InProcess

shared, local = InDatabase(), InProcess()


class Limits(NamedTuple):
    counter: InDatabase | InProcess
    by_account: str | None
    by_address: str | None


_MOVES = Limits(local, "moves", "moves_by_address")
_GAMES = Limits(shared, "games", "games_by_address")
_ADVICE = Limits(local, None, "advice_by_address")
_RECORDS = Limits(local, None, "records_by_address")

# Any other change counts as a move, so a new route is never without a limit.
BY_ROUTE = {
    ("POST", "api/v1/accounts"): Limits(shared, None, "accounts"),
    ("PATCH", "api/v1/accounts/me"): Limits(shared, "account_changes", None),
    ("POST", "api/v1/games"): _GAMES,
    ("POST", "api/v1/games/<id>/rematch"): _GAMES,
    ("POST", "api/v1/games/import"): Limits(shared, "imports", "imports_by_address"),
    ("POST", "api/v1/games/<id>/reports"): Limits(shared, "reports", "reports_by_address"),
    ("POST", "api/v1/advice"): _ADVICE,
    ("GET", "api/v1/games/<id>/advice"): _ADVICE,
    ("GET", "api/v1/games/<id>/analysis"): _RECORDS,
    ("GET", "api/v1/games/<id>/export"): _RECORDS,
    ("GET", "api/v1/games/<id>/sheet"): _RECORDS,
    ("GET", "api/v1/games/<id>/sheet.csv"): _RECORDS,
}
JOIN = ("POST", "api/v1/games/join")
READ_GAME = ("GET", "api/v1/games/<id>")
_PAST = Limits(local, None, "replays_by_address")  # `?version=` replays the log


def admit(request: HttpRequest, account_id: int | None) -> None:
    if not (settings.SPYN_THROTTLE and request.resolver_match):
        return
    method = "GET" if request.method in SAFE_METHODS else request.method or ""
    route = method, request.resolver_match.route
    limits = BY_ROUTE.get(route, None if method == "GET" else _MOVES)
    if route == READ_GAME and "version" in request.GET:
        limits = _PAST
    if limits is None:
        return
    # The account's limit comes first, so that one person can't use up their neighbours' share.
    if limits.by_account and account_id:
        limits.counter.count(limits.by_account, account_id)
    if limits.by_address:
        limits.counter.count(limits.by_address, client_address(request))
    if route == JOIN:
        for limit, who in _wrong_codes(request, account_id):
            shared.check(limit, who)


def count_wrong_code(request: HttpRequest, account_id: int | None) -> None:
    _count_failure(_wrong_codes(request, account_id))


def admit_login(request: HttpRequest, username: str) -> None:
    """Comes before the password is looked at, so that a refusal says nothing of it."""
    if settings.SPYN_THROTTLE:
        for limit, who in _wrong_passwords(request, username):
            shared.check(limit, who)
        shared.count("logins_by_address", client_address(request))


def count_wrong_password(request: HttpRequest, username: str) -> None:
    _count_failure(_wrong_passwords(request, username))


def _wrong_codes(request: HttpRequest, account_id: int | None) -> list[tuple[str, object]]:
    return [("wrong_codes", account_id), ("wrong_codes_by_address", client_address(request))]


def _wrong_passwords(request: HttpRequest, username: str) -> list[tuple[str, object]]:
    # The low limit is by address too, so that a stranger's guesses don't lock the owner out.
    return [
        ("wrong_passwords", (username, client_address(request))),
        ("wrong_passwords_by_username", username),
    ]


def _count_failure(limits: list[tuple[str, object]]) -> None:
    if settings.SPYN_THROTTLE:
        for limit, who in limits:
            shared.count(limit, who)
