import json
import re
from uuid import uuid4

import pytest
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from games.api.schema.document import operations_of
from games.api.schema.events import component_name
from games.api.schema.examples import RECORDING
from games.formats.events import EVENT_TYPES
from spyn_api.http.codes import STATUS_OF
from tools.breaking_changes import resolve


@pytest.fixture
def operations(document):
    return {operation["operationId"]: operation for operation in operations_of(document)}


@pytest.fixture
def schemas(document):
    return document["components"]["schemas"]


def objects_in(node):
    if isinstance(node, dict):
        yield node
        node = [value for key, value in node.items() if key != "examples"]
    if isinstance(node, list):
        for child in node:
            yield from objects_in(child)


def reached_from(document, node):
    """The names of the components that `node` is made of."""
    names = set()
    for part in objects_in(node):
        if part.get("$ref", "").startswith(("#/components/schemas", "#/components/responses")):
            names.add(part["$ref"].rpartition("/")[2])
            names |= reached_from(document, resolve(document, part))
    return names & document["components"]["schemas"].keys()


def test_it_is_valid_openapi(document):
    validate(document)


def test_every_operation_is_named_tagged_and_described(document, operations):
    tags = [[tag["name"]] for tag in document["tags"]]
    for name, operation in operations.items():
        assert re.fullmatch("[a-z]+([A-Z][a-z]+)*", name)
        assert operation["tags"] in tags, name
        assert operation["summary"], name
        for part in [*operation["parameters"], *operation["responses"].values()]:
            assert resolve(document, part)["description"], name


def test_every_operation_names_its_scope(operations):
    scopes = {name: operation["x-scope"] for name, operation in operations.items()}
    assert set(scopes.values()) == {"read", "play", "friends", "leagues", "full"}
    assert (scopes["getAccount"], scopes["deleteAccount"]) == ("read", "full")


def test_every_field_is_described(schemas):
    bare = [
        f"{name}.{field}"
        for name, schema in schemas.items()
        for field, described in schema.get("properties", {}).items()
        if not (described.get("description") or "$ref" in described)
    ]
    assert bare == []


def test_every_object_is_a_named_component_with_typed_fields(document, schemas):
    assert not [part for part in objects_in(document["paths"]) if part.get("type") == "object"]
    for name, schema in schemas.items():
        assert schema.get("properties") or schema["type"] != "object", name
        for field in schema.get("properties", {}).values():
            assert field.keys() & {"type", "$ref", "allOf", "oneOf"}, name
            assert field.get("items") != {}, name
            assert field.get("type") != "object" or field["additionalProperties"], name


def test_requests_are_closed_and_answers_can_grow(document, operations, schemas):
    del operations["importGame"]  # it takes the answer of exportGame
    asked = reached_from(document, [each.get("requestBody") for each in operations.values()])
    answered = reached_from(document, [each["responses"] for each in operations.values()])
    assert {"RulesRequest", "BotLevel"} <= asked - answered
    assert not asked & answered
    for name in asked:
        assert "enum" in schemas[name] or schemas[name]["additionalProperties"] is False, name
    for name in answered:
        for part in objects_in(schemas[name]):
            assert "enum" not in part, name
        assert schemas[name]["additionalProperties"] is True, name


def test_every_body_has_an_example_that_fits_its_schema_exactly(document, operations, schemas):
    for schema in schemas.values():  # so that a field which is served but not described fails
        if "properties" in schema:
            schema["additionalProperties"] = False
    for name, operation in operations.items():
        for status, message in {
            **operation["responses"],
            "0": operation.get("requestBody", {}),
        }.items():
            for media in resolve(document, message).get("content", {}).values():
                examples = media.get("examples", {}).values()
                is_binary = media["schema"].get("format") == "binary"
                assert examples or is_binary or status >= "400", f"Record {name} in tools/examples."
                validator = Draft202012Validator(
                    media["schema"] | {"components": document["components"]},
                    format_checker=Draft202012Validator.FORMAT_CHECKER,
                )
                for example in examples:
                    validator.validate(resolve(document, example)["value"])


def test_every_error_code_is_some_operations(document):
    listed = {code for part in objects_in(document) for code in part.get("x-codes", ())}
    assert STATUS_OF.keys() - listed == {"method_not_allowed"}


def test_growing_sets_are_strings_whose_known_values_have_an_enum(schemas):
    assert schemas["KnownEventType"]["enum"] == list(EVENT_TYPES)
    assert set(schemas["KnownProblemCode"]["enum"]) == STATUS_OF.keys()
    assert schemas["KnownGameStatus"]["enum"] == ["waiting", "playing", "finished", "cancelled"]
    assert schemas["KnownCurrentTurnPhase"]["enum"] == ["roll", "decide", "bonus"]


def test_every_recorded_event_fits_its_types_component_exactly(document, schemas):
    recorded = [json.loads(line)["answer"] for line in RECORDING.read_text("utf-8").splitlines()]
    events = [part for part in objects_in(recorded) if {"seq", "move", "type"} <= part.keys()]
    assert len({event["type"] for event in events}) > 15
    for event in events:
        exactly = schemas[component_name(event["type"])] | {"additionalProperties": False}
        Draft202012Validator(exactly | {"components": document["components"]}).validate(event)


def test_every_time_in_an_example_answer_has_six_decimals(operations):
    """The recording's clock stands on whole seconds."""
    answers = json.dumps([operation["responses"] for operation in operations.values()])
    times = re.findall(r'(\w+)\\?": ?\\?"\d{4}-\d\d-\d\dT[\d:]+([^"\\]*)', answers)
    assert len(times) > 100
    assert {(field, end) for field, end in times if not re.fullmatch(r"\.\d{6}Z", end)} == set()


def test_only_what_needs_a_token_asks_for_one(nobody, document):
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            values = {
                each["name"]: uuid4() if each["schema"].get("format") == "uuid" else 1
                for each in operation["parameters"]
                if each.get("in") == "path"
            }
            url = path.format(**values).removeprefix("/api/v1")
            refused = nobody.send(method.upper(), url).status_code == 401
            assert refused == (operation["security"] == [{"bearer": []}]), url


def test_links_lead_from_a_new_game_to_everything_about_it(document, operations):
    reached = ["createGame"]
    for name in reached:
        for response in operations[name]["responses"].values():
            for link in response.get("links", {}).values():
                if (target := resolve(document, link)["operationId"]) not in reached:
                    reached.append(target)
    about_a_game = {
        operation["operationId"]
        for path, methods in document["paths"].items()
        for operation in methods.values()
        if path.startswith("/api/v1/games/") and operation["operationId"] != "exportGames"
    }
    assert about_a_game <= set(reached)
