"""Which request counts towards which rate limit."""

from django.conf import settings
from django.http import HttpRequest

from spyn_api.http.addresses import client_address
from spyn_api.http.counters import InDatabase, InProcess
from spyn_api.http.limits import Limit

shared, local = InDatabase(), InProcess()


def admit(request: HttpRequest, account_id: int | None, limit: Limit | None) -> None:
    if not (settings.SPYN_THROTTLE and limit):
        return
    counter = shared if limit.shared else local
    # The account's limit comes first, so that one person can't use up their neighbours' share.
    if limit.by_account and account_id:
        counter.count(limit.by_account, account_id)
    if limit.by_address:
        counter.count(limit.by_address, client_address(request))


def admit_code(request: HttpRequest, account_id: int | None) -> None:
    if settings.SPYN_THROTTLE:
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
