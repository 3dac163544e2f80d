"""Which request counts towards which rate limit, and which goes to the heavy lane."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from operator import itemgetter

from django.conf import settings
from django.http import HttpRequest

from spyn_api.http.addresses import client_address
from spyn_api.http.counters import InDatabase, InProcess, RateLimitStatus
from spyn_api.http.limits import HEAVY_SECONDS, Limit
from spyn_api.http.payers import Payer, Quota

# Keys of the environ, which the gateway may put to Django more than once.
IN_QUICK_LANE = "spyn.in_quick_lane"  # never set under a plain WSGI server, which has no lanes
ADMITTED = "spyn.admitted"  # the request has been counted, with this status

_WRONG_CODES = Limit("wrong_codes", "wrong_codes_by_address")

shared, local = InDatabase(), InProcess()


class TooHeavy(BaseException):
    """Tells the gateway to put the request to Django again, in the heavy lane.

    It is no `Exception`, since Django would answer that with a 500.
    """

    def __init__(self, payer: Payer):
        self.payer = payer


def admit(request: HttpRequest, payer: Payer, limit: Limit) -> RateLimitStatus | None:
    """Counts the request. Returns its status in the quota that has least left."""
    environ = request.META
    if ADMITTED not in environ:
        count = shared.count if limit.shared else local.count
        statuses = [count(quota) for quota in payer.quotas(limit)]
        environ[ADMITTED] = min(statuses, key=itemgetter(0), default=None)
    if limit.heavy:
        enter_heavy_lane(request, payer)
    status: RateLimitStatus | None = environ[ADMITTED]
    return status


def enter_heavy_lane(request: HttpRequest, payer: Payer) -> None:
    """Call it before anything is changed: the request starts again from the top."""
    check_cost(payer, HEAVY_SECONDS)
    if request.META.get(IN_QUICK_LANE):
        raise TooHeavy(payer)


def check_cost(payer: Payer, limit: Limit) -> None:
    for quota in payer.quotas(limit):
        local.check(quota)


def charge(payer: Payer, limit: Limit, amount: float) -> None:
    for quota in payer.quotas(limit):
        local.count(quota, amount, spent=True)


@contextmanager
def charging_cpu(payer: Payer) -> Iterator[None]:
    began = time.thread_time()
    try:
        yield
    finally:
        charge(payer, HEAVY_SECONDS, time.thread_time() - began)


def admit_code(payer: Payer) -> None:
    for quota in payer.quotas(_WRONG_CODES):
        shared.check(quota)


def count_wrong_code(payer: Payer) -> None:
    for quota in payer.quotas(_WRONG_CODES):
        shared.count(quota)


def admit_login(request: HttpRequest, username: str) -> None:
    """Comes before the password is looked at, so that a refusal says nothing of it."""
    payer = Payer.of(request)
    for quota in _wrong_passwords(request, username):
        shared.check(quota)
    enter_heavy_lane(request, payer)
    for quota in payer.quotas(Limit(by_address="logins_by_address")):
        shared.count(quota)


def count_wrong_password(request: HttpRequest, username: str) -> None:
    for quota in _wrong_passwords(request, username):
        shared.count(quota)


def _wrong_passwords(request: HttpRequest, username: str) -> list[Quota]:
    if not settings.SPYN_THROTTLE:
        return []
    # The low limit is by address too, so that a stranger's guesses don't lock the owner out.
    return [
        Quota("wrong_passwords", (username, client_address(request))),
        Quota("wrong_passwords_by_username", username),
    ]
