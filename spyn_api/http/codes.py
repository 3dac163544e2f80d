"""Error codes, each with its status and meaning. An app adds its own in `error_codes.py`."""

from collections import defaultdict
from http import HTTPStatus
from typing import Any

from django.utils.module_loading import autodiscover_modules

Codes = dict[int, dict[str, str]]

_COMMON: Codes = {
    400: {
        "bad_request": "The request can't be read as HTTP for this server.",
        "malformed_json": "The body is not a JSON object.",
        "invalid": "A field, parameter or header is missing, unknown or wrong; see `errors`.",
    },
    401: {
        "not_authenticated": "The request needs a token.",
        "invalid_token": "The token is unknown or revoked.",
    },
    403: {
        "name_locked": "A moderator replaced this name, or its owner erased it.",
        "banned": "The account is banned.",
    },
    404: {
        "not_found": "There is no such route or object.",
        "code_not_found": "No game, league or device has this code.",
    },
    405: {"method_not_allowed": "The route doesn't take this method."},
    408: {"body_too_slow": "The body took too long to arrive."},
    413: {"body_too_large": "The body is over the limit."},
    422: {"idempotency_key_reused": "The `Idempotency-Key` was used for another request."},
    429: {"rate_limited": "Too many requests; wait for `Retry-After` seconds."},
    500: {"server_error": "A fault in the server."},
    503: {
        "database_unavailable": "The database is away; retry after `Retry-After` seconds.",
        "overloaded": "The server is too busy; retry after `Retry-After` seconds.",
    },
}

CODES_BY_STATUS: Codes = {}
STATUS_OF: dict[str, int] = {}
# The codes that every operation lists.
ANY_REQUEST = [
    *("bad_request", "invalid", "invalid_token", "banned", "body_too_slow", "body_too_large"),
    *("not_found", "rate_limited", "server_error", "database_unavailable", "overloaded"),
]
# By operation: the codes that a concern can answer with, on a route that is not its own.
ADDED_TO: defaultdict[str, list[str]] = defaultdict(list)
# By code: the members that its problem document has besides the usual ones, with their types.
MEMBERS_OF: dict[str, dict[str, Any]] = {}

# Python 3.13 renamed these, and an answer must not depend on the Python that serves it.
_TITLES = {
    413: "Request Entity Too Large",
    414: "Request-URI Too Long",
    422: "Unprocessable Entity",
}


def title_of(status: int) -> str:
    return _TITLES.get(status) or HTTPStatus(status).phrase


def add_members(code: str, **members: Any) -> None:
    """Puts a refusal's values of these names in its document: `turn=Annotated[int, "Which."]`."""
    MEMBERS_OF[code] = members


def register(codes: Codes, *, any_request: bool = False) -> None:
    for status, meanings in codes.items():
        if any_request:
            ANY_REQUEST.extend(meanings)
        CODES_BY_STATUS[status] = dict(sorted((CODES_BY_STATUS.get(status, {}) | meanings).items()))
        STATUS_OF.update(dict.fromkeys(meanings, status))
    for status in sorted(CODES_BY_STATUS):
        CODES_BY_STATUS[status] = CODES_BY_STATUS.pop(status)


register(_COMMON)
autodiscover_modules("error_codes")
