"""Completes the document that drf-spectacular has gathered from the views."""

from collections.abc import Iterator
from pathlib import Path

from games.api.schema.events import add_event_types
from games.api.schema.examples import add_examples
from games.api.schema.links import add_links
from spyn_api.http.codes import ANY_REQUEST, title_of
from spyn_api.http.schema import NOTES, completions
from spyn_api.http.schema.errors import codes_in
from spyn_api.http.schema.growth import name_known_values, open_objects
from spyn_api.http.view import Json

TAGS = {
    "Accounts": "Get a token; add a username and password to use the account on other devices.",
    "Games": "Create, find, read and end games, and play again.",
    "Lobby": "Seats, options and seeds, which change while a game waits; then the start.",
    "Play": "The moves. `turn.actions` and the game's `actions` name those that are legal now.",
    "Watching": "Follow a game, with or without a token, by stream or by long poll.",
    "Strategy": "The chance of winning with each choice, during a game and after it.",
    "Records": "Ended turns, score sheets, and whole games as files.",
    "Apps": "For a backend with users of its own: act as each of them with one key.",
    "Feed": "What happens in all your games, by long poll, stream or webhook.",
    "Friends": "Friends, invitations to games, and who is online.",
    "Notifications": "What you should be told, by long poll, webhook or Web Push.",
    "Ratings": "Quick match, profiles and the leaderboard.",
    "Leagues": "Members, rounds of tables, and standings by place.",
    "Sandbox": "For your tests: choose the dice, move the clock, and start again.",
}
# Of the successful responses whose view gives none.
_DESCRIPTIONS = {"Result": "The game after the request, and the events that it added."}

_ACCEPT_LANGUAGE = {
    "in": "header",
    "name": "Accept-Language",
    "schema": {"type": "string"},
    "description": "`en` (default) or `es`: the language of errors and score sheets.",
}
_HEADERS = {
    "X-Request-ID": ("string", "Finds this request in the server's log."),
    "Retry-After": ("integer", "The seconds to wait before sending the request again."),
    "WWW-Authenticate": ("string", "`Bearer`."),
    "ETag": ("string", "Changes whenever the answer would. Send it as `If-None-Match`."),
    "RateLimit": ("string", 'What is left of a limit, and for how long: `"moves";r=1199;t=60`.'),
    "RateLimit-Policy": ("string", 'The limit, and its window in seconds: `"moves";q=1200;w=60`.'),
    "Content-Disposition": ("string", "`attachment`, with a name for the file."),
}
_OPTIONAL = {"X-Request-ID", "RateLimit", "RateLimit-Policy"}
_HEADER_OF_STATUS = {"401": "WWW-Authenticate", "429": "Retry-After", "503": "Retry-After"}


def operations_of(document: Json) -> Iterator[Json]:
    for path in document["paths"].values():
        yield from path.values()


def complete(result: Json, **context: object) -> Json:
    """A postprocessing hook."""
    components = result["components"]
    result["info"]["description"] = Path(__file__).with_name("introduction.md").read_text("utf-8")
    used = {tag for operation in operations_of(result) for tag in operation["tags"]}
    result["tags"] = [{"name": tag, "description": TAGS[tag]} for tag in TAGS if tag in used]
    components["parameters"] = {"Accept-Language": _ACCEPT_LANGUAGE}
    components["headers"] = {
        name: {"description": text, "required": name not in _OPTIONAL, "schema": {"type": kind}}
        for name, (kind, text) in _HEADERS.items()
    }
    operations = {operation["operationId"]: operation for operation in operations_of(result)}
    for operation in operations.values():
        operation.setdefault("parameters", []).append(_ref("parameters", "Accept-Language"))
        for status, response in operation["responses"].items():
            _describe(status, response)
            _add_headers(operation, status, response)
        operation["security"] = _security_of(operation)
    add_examples(operations, components)
    add_links(result, operations)
    for operation in operations.values():
        del operation[NOTES]
        _share_common_errors(operation["responses"], components.setdefault("responses", {}))
    for completion in completions:
        completion(result)
    add_event_types(components["schemas"])
    name_known_values(components["schemas"])
    open_objects(components["schemas"])
    return result


def _describe(status: str, response: Json) -> None:
    if codes := codes_in(response["description"]):
        response["x-codes"] = codes
    elif not response["description"]:
        schema = response.get("content", {}).get("application/json", {}).get("schema", {})
        name = schema.get("$ref", "").rpartition("/")[2]
        response["description"] = _DESCRIPTIONS.get(name, f"{title_of(int(status))}.")


def _add_headers(operation: Json, status: str, response: Json) -> None:
    names = ["X-Request-ID"]
    if status in _HEADER_OF_STATUS:
        names.append(_HEADER_OF_STATUS[status])
    if status == "429" or (status < "400" and operation[NOTES]["limited"]):
        names += ["RateLimit", "RateLimit-Policy"]
    if status == "200" and operation[NOTES]["download"]:
        names.append("Content-Disposition")
    headers = response.setdefault("headers", {})
    headers |= {name: _ref("headers", name) for name in [*headers, *names] if name in _HEADERS}


def _security_of(operation: Json) -> list[Json]:
    """drf-spectacular would ask for a token even to create an account."""
    if operation[NOTES]["token_optional"]:
        return [{"bearer": []}, {}]
    needs_token = "not_authenticated" in operation["responses"]["401"]["x-codes"]
    return [{"bearer": []}] if needs_token else []


def _share_common_errors(responses: Json, shared: Json) -> None:
    """A response that has only the codes of any request is written once."""
    for status, response in responses.items():
        codes = response.get("x-codes", [])
        if codes and set(codes) <= set(ANY_REQUEST):
            name = f"Any{status}"
            shared[name] = response
            responses[status] = _ref("responses", name)


def _ref(kind: str, name: str) -> Json:
    return {"$ref": f"#/components/{kind}/{name}"}
