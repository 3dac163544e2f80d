"""Every error as an RFC 9457 problem document."""

import json
import logging
from collections.abc import Iterator, Mapping
from http import HTTPStatus
from itertools import islice
from typing import Any

from corsheaders.middleware import CorsMiddleware
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.locale import LocaleMiddleware
from django.utils.translation import gettext
from django.views import defaults
from rest_framework import exceptions

from spyn_api.http.codes import MEMBERS_OF, STATUS_OF, title_of
from spyn_api.http.request import Request
from spyn_api.refusal import Refusal

CONTENT_TYPE = "application/problem+json"
MAX_FIELDS_NAMED = 20

logger = logging.getLogger(__name__)


def respond(refusal: Refusal, errors: Mapping[str, list[str]] | None = None) -> HttpResponse:
    status = STATUS_OF[refusal.code]
    detail = gettext(refusal.message) % refusal.values
    document = {
        "type": "about:blank",
        "title": title_of(status),
        "status": status,
        "code": refusal.code,
        "detail": detail,
        "errors": errors or ({refusal.field: [detail]} if refusal.field else {}),
        **{name: refusal.values[name] for name in MEMBERS_OF.get(refusal.code, ())},
    }
    # What the caller sent may be quoted here, lone surrogates included.
    body = json.dumps(document, ensure_ascii=False).encode(errors="replace")
    response = HttpResponse(body, CONTENT_TYPE, status)
    if status == HTTPStatus.UNAUTHORIZED:
        response["WWW-Authenticate"] = "Bearer"
    if status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
        response["Retry-After"] = str(refusal.values.get("seconds", 1))
    return response


def respond_outside_django(environ: dict[str, Any], refusal: Refusal) -> HttpResponse:
    """For a request that is refused before it reaches Django's handler."""
    localised: Any = LocaleMiddleware(lambda request: respond(refusal))
    response = CorsMiddleware(localised)(Request(environ))
    assert isinstance(response, HttpResponse)
    return response


def exception_handler(error: Exception, context: Mapping[str, Any]) -> HttpResponse | None:
    match error:
        case Refusal():
            return respond(error)
        case exceptions.ValidationError():
            return _invalid(error.detail)
        case exceptions.NotAuthenticated():
            return respond(not_authenticated())
        case exceptions.MethodNotAllowed():
            return respond(
                Refusal(
                    "method_not_allowed",
                    "This route doesn't take %(method)s. Use one of: %(allowed)s.",
                    method=context["request"].method,
                    allowed=", ".join(context["view"].allowed_methods),
                )
            )
        case Http404():
            return respond(_nothing_here())
        case OperationalError() | InterfaceError():
            return respond(outage(error))
    return None


def _invalid(detail: Any) -> HttpResponse:
    errors = dict(islice(_by_field(detail, ""), MAX_FIELDS_NAMED))
    summary = " ".join(f"{field}: {' '.join(messages)}" for field, messages in errors.items())
    refusal = Refusal("invalid", "Correct the request and send it again. %(what)s", what=summary)
    return respond(refusal, errors)


def _by_field(detail: Any, path: str) -> Iterator[tuple[str, list[str]]]:
    """Flattens DRF's nested errors to paths such as `players.0.name`."""
    if isinstance(detail, list) and detail and all(isinstance(item, str) for item in detail):
        yield path or "body", [str(item) for item in detail]
        return
    for key, nested in detail.items() if isinstance(detail, dict) else enumerate(detail):
        yield from _by_field(
            nested, path if key == "non_field_errors" else f"{path}.{key}".lstrip(".")
        )


def not_authenticated() -> Refusal:
    return Refusal(
        "not_authenticated",
        "Send the header Authorization: Bearer <token>. POST /api/v1/accounts gives you a token.",
    )


def too_large(limit: int) -> Refusal:
    return Refusal("body_too_large", "Send a body of %(limit)s bytes at most.", limit=limit)


def unreadable_charset() -> Refusal:
    return Refusal(
        "bad_request",
        "The query can't be read in the charset that Content-Type names. Leave the charset out.",
    )


def overloaded() -> Refusal:
    return Refusal("overloaded", "The server is too busy. Send the request again in a moment.")


def database_away() -> Refusal:
    return Refusal(
        "database_unavailable",
        "The database is away. Send the request again in a moment, with the same Idempotency-Key.",
    )


def outage(error: Exception) -> Refusal:
    logger.warning("The database is away: %s", error)
    return database_away()


def _nothing_here() -> Refusal:
    return Refusal("not_found", "There is nothing at this address. /api/v1/docs lists the routes.")


def _for_api(request: HttpRequest) -> bool:
    return request.path == "/api" or request.path.startswith("/api/")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if not _for_api(request):
        return defaults.bad_request(request, exception)
    return respond(
        Refusal("bad_request", "This request can't be read. Check its Host header and its query.")
    )


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if not _for_api(request):
        return defaults.page_not_found(request, exception)
    return respond(_nothing_here())


def server_error(request: HttpRequest) -> HttpResponse:
    if not _for_api(request):
        return defaults.server_error(request)
    return respond(
        Refusal(
            "server_error",
            "The server failed. Send the request again with the same Idempotency-Key.",
        )
    )
