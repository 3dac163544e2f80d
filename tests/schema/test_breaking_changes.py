import copy
import subprocess
import sys

import pytest

from tools.breaking_changes import breaking_changes
from tools.server import ROOT

GONE = object()
ROLL = "paths|/api/v1/games/{id}/roll|post"
EVENTS = "paths|/api/v1/games/{id}/events|get"
NULL = {"type": "null"}
TEXT = {"type": "string"}
RULES = {"$ref": "#/components/schemas/Rules"}


def field(path):
    component, _, rest = path.partition(".")
    return f"components|schemas|{component}|properties|{rest.replace('.', '|')}"


def changed(document, path, value):
    """`value` replaces what is at `path`; a function is given what was there."""
    node = document = copy.deepcopy(document)
    *way, last = path.split("|")
    for key in way:
        node = node[int(key) if isinstance(node, list) else key]
    if value is GONE:
        del node[last]
    else:
        node[last] = value(node[last]) if callable(value) else value
    return document


def adding(item):
    return lambda items: [*items, item]


BREAKING = [
    (ROLL, GONE, "roll: POST /api/v1/games/{id}/roll is gone"),
    (f"{ROLL}|operationId", "throw", "operationId was roll"),
    (f"{ROLL}|tags", ["Moves"], "tags was ['Play']"),
    (f"{ROLL}|requestBody|required", True, "roll: a body is now required"),
    (f"{ROLL}|responses|200", GONE, "roll 200: is gone"),
    (f"{ROLL}|responses|202", {}, "roll 202: is a new way to succeed"),
    (f"{ROLL}|responses|2XX", {}, "roll 2XX: is a new way to succeed"),
    (f"{ROLL}|responses|409|x-codes", ["game_over"], "the code not_your_turn is gone"),
    (f"{ROLL}|responses|200|content|application/json|schema", RULES, "$ref was"),
    ("components|responses|Any429|headers|Retry-After", GONE, "429.Retry-After: is gone"),
    ("components|securitySchemes|bearer|scheme", "basic", "scheme was bearer"),
    (f"{EVENTS}|security", [{"bearer": []}], "needs other credentials"),
    (f"{EVENTS}|parameters", lambda all_: all_[1:], "query.after: is gone"),
    (f"{EVENTS}|parameters|0|required", True, "query.after: is now required"),
    (f"{EVENTS}|parameters|0|schema|default", 1, "default was 0"),
    (field("Event.faces"), GONE, "Event.faces: is gone"),
    (field("Game.version.type"), ["integer", "null"], "Game.version: the type was"),
    (field("Game.rules"), {"oneOf": [RULES, NULL]}, "Game.rules: the type was"),
    (field("Game.id.format"), GONE, "format was uuid"),
    (field("CurrentTurn.faces.items"), TEXT, "CurrentTurn.faces[]: the type was"),
    (field("Problem.errors.additionalProperties"), TEXT, "Problem.errors[]: the type was"),
    ("components|schemas|Result|required", ["game"], "Result.events: may now be missing"),
    ("components|schemas|Game|additionalProperties", False, "additionalProperties was None"),
    (field("Game.status.x-extensible-enum"), ["waiting"], "the value playing is gone"),
    (field("SeedRequest.client_seed.pattern"), "^a$", "client_seed: pattern was"),
    ("components|schemas|BotLevel", {"type": "string", "pattern": "^easy$"}, "pattern was None"),
    ("components|schemas|RollRequest|minProperties", 1, "RollRequest: minProperties was 0"),
    (field("RollRequest.seat"), GONE, "RollRequest.seat: is gone"),
    (field("StandRequest.target.type"), "integer", "StandRequest.target: the type was"),
    (field("ScoreRequest.total.maximum"), 35, "maximum was 36"),
    (field("ScoreRequest.total.minimum"), 7, "minimum was 6"),
    (field("ScoreRequest.total.multipleOf"), 2, "multipleOf was None"),
    (field("JoinRequest.code.minLength"), 6, "JoinRequest.code: minLength"),
    ("components|schemas|RollRequest|required", ["seat"], "RollRequest.seat: is now required"),
    ("components|schemas|BotLevel|enum", ["easy"], "BotLevel: enum was"),
    # An export made today must still import.
    (
        "components|schemas|Event|required",
        adding("faces"),
        "Event.faces: is now required",
    ),
]

HARMLESS = [
    ("paths|/api/v1/tournaments", {"get": {}}),
    (f"{ROLL}|description", "Reworded."),
    (f"{ROLL}|security", []),
    (f"{ROLL}|responses|409|x-codes", adding("table_overturned")),
    (f"{ROLL}|responses|410", {}),
    (f"{EVENTS}|parameters", adding({"in": "query", "name": "type", "schema": TEXT})),
    (field("Game.colour"), TEXT),
    (field("Game.status.x-extensible-enum"), adding("paused")),
    (field("SeedRequest.client_seed.pattern"), GONE),
    ("components|schemas|BotLevel", {"type": "string", "pattern": "^[a-z]+$"}),
    ("components|schemas|RerollRequest|minProperties", 1),
    (field("Game.code.type"), "string"),
    ("components|schemas|EventPage|required", adding("game")),
    (field("RollRequest.comment"), TEXT),
    (field("RollRequest.seat.type"), ["integer", "null"]),
    (field("ScoreRequest.total.maximum"), GONE),
    ("components|schemas|ScoreRequest|required", GONE),
    ("components|schemas|BotLevel|enum", adding("reckless")),
]


@pytest.mark.parametrize(("path", "value", "named"), BREAKING, ids=[row[2] for row in BREAKING])
def test_a_breaking_change_is_named(document, path, value, named):
    assert named in "\n".join(breaking_changes(document, changed(document, path, value)))


@pytest.mark.parametrize(("path", "value"), HARMLESS, ids=[row[0] for row in HARMLESS])
def test_growth_is_not_a_breaking_change(document, path, value):
    assert breaking_changes(document, changed(document, path, value)) == []


@pytest.mark.slow
def test_the_command_fails_on_a_breaking_change_alone(schema_file, tmp_path):
    def compare_with(text):
        (new := tmp_path / "new.json").write_text(text)
        command = [sys.executable, "-m", "tools.breaking_changes", schema_file, new]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
        return done.returncode, done.stderr

    same = schema_file.read_text()
    assert compare_with(same) == (0, "")
    renamed = same.replace('"starting_life"', '"first_life"')
    assert compare_with(renamed) == (1, "Player.starting_life: is gone\n")
