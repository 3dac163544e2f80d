"""The hooks of Schemathesis, which runs in a process of its own."""

import json
import os
import random
import re
from functools import cache
from uuid import uuid4

import schemathesis
from schemathesis.core.failures import AcceptedNegativeData
from schemathesis.openapi.checks import EnsureResourceAvailability, RejectedPositiveData

from tests.schema import narrowing, steering, steering_leagues
from tests.support.client import Client, ok
from tools.breaking_changes import resolve

# They could revoke the token that all other operations share.
OWN_ACCOUNT = {"deleteAccount", "revokeToken", "updateAccount"}
TAKE_AN_ADDRESS = {
    "POST /api/v1/app/webhooks",
    "PATCH /api/v1/app/webhooks/{id}",
    "POST /api/v1/push/subscriptions",
}
SHARE_STEERED = 0.8
# One piece of code reads these for all operations, so they are drawn for one of them.
SHARED_HEADERS = {"Accept-Language", "Idempotency-Key", "If-Match", "Spyn-User"}
TAKES_SHARED_HEADERS = "cancel"


@cache
def ana():
    client = Client.at(os.environ["SERVER_URL"]).guest()
    ok(client.send("PATCH", "/accounts/me", steering.CREDENTIALS))
    return client


@cache
def game_whose_stream_ends():
    game = ana().move(ana().online(), "resign", seat=0)
    ana().move(game, "rematch")
    return game


def existing_game(case):
    game_id = str(case.path_parameters.get("id"))
    if "/games/{id}" in case.path and re.fullmatch("[0-9a-fA-F-]{32,36}", game_id):
        response = ana().send("GET", f"/games/{game_id}")
        return response.json() if response.is_success else None
    return None


def name_of(case):
    return case.operation.definition.raw["operationId"]


@schemathesis.auth(refresh_interval=None)
class Tokens:
    def get(self, case, context):
        if case.path.startswith("/api/v1/app/"):
            return os.environ["APP_KEY"]
        return (ana().guest() if name_of(case) in OWN_ACCOUNT else ana()).token

    def set(self, case, data, context):
        case.headers["Authorization"] = f"Bearer {data}"


@schemathesis.hook
def before_load_schema(context, raw_schema):
    # To OpenAPI 3.1 and the generators a stream is one string; Schemathesis checks each frame.
    data = [{"$ref": f"#/components/schemas/{name}"} for name in ("Event", "Game")]
    data = {"contentMediaType": "application/json", "contentSchema": {"anyOf": data}}
    response = raw_schema["paths"]["/api/v1/games/{id}/stream"]["get"]["responses"]["200"]
    response["content"]["text/event-stream"] = {
        "schema": {"type": "object", "required": ["data"], "properties": {"data": data}}
    }
    for operations in raw_schema["paths"].values():
        for operation in operations.values():
            if operation["operationId"] != TAKES_SHARED_HEADERS:
                operation["parameters"] = [
                    parameter
                    for parameter in operation["parameters"]
                    if resolve(raw_schema, parameter)["name"] not in SHARED_HEADERS
                ]


@schemathesis.hook
def before_call(context, case, kwargs):
    takes_an_address = f"{case.method.upper()} {case.path}" in TAKE_AN_ADDRESS
    assert not takes_an_address, "The server would look up and call whatever address was drawn."
    query, headers = case.query or {}, case.headers or {}
    # Hypothesis replays steps, and ends the stateful phase if they then go another way.
    body = case.body | {"code": None} if isinstance(case.body, dict) else None
    drawn = [name_of(case), query, headers.get("Accept-Language"), body]
    chance = random.Random(json.dumps(drawn, default=lambda value: None))
    if re.fullmatch(r"\d\d?", wait := str(query.get("wait"))) and int(wait) <= 60:
        query["wait"] = 0
    if re.fullmatch("[ -~]{1,255}", key := str(headers.get("Idempotency-Key", ""))):
        headers["Idempotency-Key"] = f"{uuid4()}{key}"[:255]  # it would draw the same few
    elif "Idempotency-Key" not in headers and chance.random() < 0.5:
        headers["Idempotency-Key"] = str(uuid4())
    if "Authorization" not in headers:
        headers.pop("Spyn-User", None)  # alone it is a 403, where the check expects a 401
    # With nothing drawn but the path, every case would have the same luck.
    steered = chance.random() < SHARE_STEERED or not (query or case.body)
    if case.meta and case.meta.generation.mode.is_positive and steered:
        steer(case, name_of(case), chance)
    if name_of(case) == "streamEvents" and existing_game(case):
        case.path_parameters["id"] = game_whose_stream_ends()["id"]


def steer(case, operation, chance):
    path, body = case.path_parameters, dict(case.body) if isinstance(case.body, dict) else {}
    for name in ("If-Match", "Spyn-User"):
        case.headers.pop(name, None)
    caller = Client(ana().http, case.headers.get("Authorization", "").removeprefix("Bearer "))
    steering.fit_texts(body)
    if operation == "createGame":
        steering.fit_new_game(body)
    elif case.path.startswith("/api/v1/leagues"):
        steering_leagues.fit(operation, path, body, ana())
    elif operation in steering.OWN_THINGS:
        # One check sends a case again with no token, and with a wrong one.
        signed_in = caller.send("GET", "/accounts/me").is_success
        steering.OWN_THINGS[operation](caller if signed_in else ana(), path, body)
    elif game := game_of(case, operation, chance):
        steering.fit_to_game(operation, body, game, chance)
    if body:
        case.body, case.media_type = body, "application/json"


def game_of(case, operation, chance):
    """In the stateful phase, the game that a link has led to; otherwise one that is made here."""
    if case.meta.phase.name.value == "stateful" and (linked := existing_game(case)):
        return linked
    if not ("/games/{id}" in case.path or operation == "joinGame"):
        return None
    game, path = steering.game_ready_for(ana(), operation, chance), case.path_parameters
    right = {"id": game["id"], "player": 2, "number": 1}
    path |= {name: value for name, value in right.items() if name in path}
    return game


@schemathesis.hook
def filter_failure(context, failure, case, response):
    if isinstance(failure, RejectedPositiveData) and response.content.startswith(b"{"):
        return not (
            narrowing.breaks_an_unstated_rule(name_of(case), response.json())
            or narrowing.has_too_long_a_url(name_of(case), response)
        )
    if isinstance(failure, EnsureResourceAvailability):
        # The game that was just made is there; the player or other game that the body names is not.
        names_another = name_of(case) == "joinGame" and {"code", "game"} <= case.body.keys()
        return response.json()["code"] != "player_not_found" and not names_another
    if isinstance(failure, AcceptedNegativeData):
        return not (
            narrowing.is_valid_once_tidied(case)
            or narrowing.has_an_empty_event_id(case)
            or narrowing.has_only_an_unknown_header(name_of(case), failure, case)
        )
    return True


@schemathesis.check
def error_code_is_listed(context, response, case):
    if response.status_code < 400 or case.method.lower() != case.operation.method.lower():
        return
    assert response.content.startswith(b"{"), "The error is not a problem document."
    described = case.operation.definition.raw["responses"].get(str(response.status_code), {})
    listed = resolve(case.operation.schema.raw_schema, described).get("x-codes", ())
    code = response.json()["code"]
    assert code in listed, f"{name_of(case)} doesn't list the code {code}."
