"""How an endpoint describes itself in the OpenAPI schema.

The modules of this package add what all endpoints share, and serve the result.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from drf_spectacular.utils import OpenApiParameter, extend_schema

from spyn_api.http.codes import ADDED_TO, ANY_REQUEST
from spyn_api.http.limits import Limit
from spyn_api.http.schema.errors import responses_for
from spyn_api.http.shapes import is_shape, serializer_for

Handler = TypeVar("Handler", bound=Callable[..., Any])

ANY_BODY = ["malformed_json"]
ANY_CHANGE = [*ANY_BODY, "not_authenticated", "idempotency_key_reused"]

IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    {"type": "string", "minLength": 1, "maxLength": 255, "pattern": "^[ -~]+$"},
    OpenApiParameter.HEADER,
    description="A value of your own, such as a UUID. For 24 hours, a repeat of the request with "
    "the same key gets the first answer and changes nothing.",
)
IF_MATCH = OpenApiParameter(
    "If-Match",
    str,
    OpenApiParameter.HEADER,
    description="The `ETag` that you last read. If it has changed, the request is refused.",
)

# The key under which `operation` leaves its notes for whoever completes the document.
NOTES = "x-notes"
# By the part of a path that ends in the parameter.
PATH_PARAMETERS: dict[str, OpenApiParameter] = {}
# Each is given the whole document, last of all, and changes it in place.
completions: list[Callable[[dict[str, Any]], None]] = []


def describe_path(part: str, kind: Any, description: str) -> None:
    """Describes the parameter that `part` ends in, on all paths that have it: `/games/{id}`."""
    name = part.rpartition("{")[2].removesuffix("}")
    PATH_PARAMETERS[part] = OpenApiParameter(name, kind, "path", description=description)


def operation(
    name: str,
    tag: str,
    *,
    responses: dict[Any, Any],
    request: Any = None,
    parameters: Sequence[Any] = (),
    errors: Sequence[str] = (),
    limit: Limit | None = None,
    token_optional: bool = False,
    download: bool = False,
    follows: Sequence[str] = (),
    **more: Any,
) -> Callable[[Handler], Handler]:
    """Describes the handler below it, whose docstring is the operation's description.

    `token_optional`: it works without a token, and answers differently with one. `download`: its
    200 is an attachment. `follows`: the operations on a game whose answers link to this one.
    """
    notes = {"token_optional": token_optional, "download": download, "follows": list(follows)}
    notes["limited"] = bool(limit and (limit.by_account or limit.by_address))
    if "idempotency_key_reused" in errors:
        parameters = [*parameters, IDEMPOTENCY_KEY]
    if "precondition_failed" in errors:
        parameters = [*parameters, IF_MATCH]
    describe = extend_schema(
        operation_id=name,
        tags=[tag],
        request=request,
        parameters=list(parameters),
        responses={status: _described(shape) for status, shape in responses.items()}
        | responses_for({*errors, *ADDED_TO[name], *ANY_REQUEST}),
        extensions={NOTES: notes},
        **more,
    )

    def decorate(handler: Handler) -> Handler:
        if limit:
            handler.limit = limit  # type: ignore[attr-defined]
        return describe(handler)

    return decorate


def undescribed(limit: Limit) -> Callable[[Handler], Handler]:
    """For a handler that the schema leaves out, but that has its limit all the same."""
    return operation("", "", responses={}, limit=limit, exclude=True)


def _described(response: Any) -> Any:
    return serializer_for(response) if is_shape(response) else response
