"""Django's WSGI handler, which also tells the gateway what route it took."""

import sys
from typing import Any

from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import got_request_exception
from django.db import InterfaceError, OperationalError
from django.dispatch import receiver
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from spyn_api.http import problems, throttles
from spyn_api.http.addresses import client_address
from spyn_api.http.counters import RateLimited
from spyn_api.http.limits import READS, TURNED_AWAY
from spyn_api.http.payers import Payer
from spyn_api.http.request import Request
from spyn_api.server import health

_API_PAGES = ("/api/v1/schema", "/api/v1/docs")
_DATABASE_AWAY = "spyn.database_away"


class Handler(WSGIHandler):
    request_class = Request

    def get_response(self, request: HttpRequest) -> HttpResponseBase:
        response: Any
        if request.path_info in ("/readyz", "/readyz/"):
            # Past the middleware: a probe comes by plain HTTP, with an address for its Host.
            response = health.ready(request)
            response.route = "/readyz"
            return response  # type: ignore[no-any-return]
        try:
            if not request.path_info.startswith("/api/") or request.path_info.startswith(
                _API_PAGES
            ):
                # A page or a file has no operation to declare its limit.
                throttles.admit(request, Payer.of(request), READS)
            response = super().get_response(request)
            if 400 <= response.status_code < 429:  # no request is counted twice
                throttles.admit(request, Payer(client_address(request)), TURNED_AWAY)
        except RateLimited as refusal:
            response = problems.respond_outside_django(request.META, refusal)
            for name, value in refusal.rate_limit.headers().items():
                response[name] = value
        if _DATABASE_AWAY in request.META:
            response = problems.respond_outside_django(request.META, problems.database_away())
        if request.resolver_match:
            response.route = f"/{request.resolver_match.route}"
        elif request.path_info.startswith("/static/"):
            response.route = "/static/"
        return response  # type: ignore[no-any-return]


@receiver(got_request_exception)
def _note_an_outage(request: HttpRequest | None = None, **kwargs: Any) -> None:
    """The API's views answer an outage themselves. Pages and middleware would call it a 500."""
    if request and isinstance(sys.exception(), OperationalError | InterfaceError):
        request.META[_DATABASE_AWAY] = True
