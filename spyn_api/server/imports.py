"""An import's body is far larger than any other, so it is read only from a known caller."""

from typing import Any

from django.core.handlers.wsgi import WSGIRequest
from django.db import InterfaceError, OperationalError
from rest_framework.request import Request

from spyn_api.accounts.authentication import BearerAuthentication
from spyn_api.http import problems
from spyn_api.refusal import Refusal

PATHS = ("/api/v1/games/import", "/api/v1/games/import/")


def has_good_token(environ: dict[str, Any]) -> bool:
    try:
        return bool(BearerAuthentication().authenticate(Request(WSGIRequest({**environ}))))
    except Refusal:
        return False
    except (OperationalError, InterfaceError) as error:
        raise problems.database_away() from error
