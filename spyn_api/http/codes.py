"""Error codes, each with its status and meaning. An app adds its own in `error_codes.py`."""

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
        "code_not_found": "No game has this code.",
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


def register(codes: Codes) -> None:
    for status, meanings in codes.items():
        CODES_BY_STATUS[status] = dict(sorted((CODES_BY_STATUS.get(status, {}) | meanings).items()))
        STATUS_OF.update(dict.fromkeys(meanings, status))
    for status in sorted(CODES_BY_STATUS):
        CODES_BY_STATUS[status] = CODES_BY_STATUS.pop(status)


register(_COMMON)
autodiscover_modules("error_codes")
