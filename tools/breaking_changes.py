"""Names what would break a client, or an SDK, made from an earlier schema.

    python -m tools.breaking_changes OLD.yaml NEW.yaml

A request may only take more than it did, and an answer only promise more. Names count too, since
SDKs are made of them. A change to a keyword that this doesn't understand counts as breaking.
"""

import re
import sys
from collections.abc import Iterator
from math import inf
from pathlib import Path
from typing import Any

import yaml

Json = dict[str, Any]

_PROSE = {"description", "title", "examples", "deprecated"}
_KNOWN = "x-extensible-enum"
_LOWER_BOUNDS = {"minimum", "minLength", "minItems", "minProperties"}
_UPPER_BOUNDS = {"maximum", "maxLength", "maxItems"}
# Compared in ways of their own.
_STRUCTURE = {
    "pattern",
    "type",
    "enum",
    "required",
    "properties",
    "items",
    "additionalProperties",
    _KNOWN,
}


def load(path: Path) -> Json:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    document: Json = yaml.load(path.read_bytes(), loader)
    return document


def resolve(document: Json, node: Json) -> Json:
    if "$ref" not in node:
        return node
    _, _, kind, name = node["$ref"].split("/")
    found: Json = document["components"][kind][name]
    return found


def breaking_changes(old: Json, new: Json) -> list[str]:
    return sorted(set(_Comparison(old, new).changes()))


class _Comparison:
    def __init__(self, old: Json, new: Json):
        self.old, self.new = old, new
        self.compared: set[tuple[Any, Any, bool]] = set()

    def changes(self) -> Iterator[str]:
        for name, scheme in self.old["components"]["securitySchemes"].items():
            now = self.new["components"]["securitySchemes"].get(name, {})
            yield from _differences(name, scheme, now, scheme.keys() - _PROSE)
        for path, operations in self.old["paths"].items():
            for method, was in operations.items():
                if now := self.new["paths"].get(path, {}).get(method):
                    yield from self.operation(was["operationId"], was, now)
                else:
                    yield f"{was['operationId']}: {method.upper()} {path} is gone"

    def operation(self, at: str, was: Json, now: Json) -> Iterator[str]:
        yield from _differences(at, was, now, {"operationId", "tags"})
        ways_in = now.get("security") or [{}]
        if {} not in ways_in and any(way not in ways_in for way in was.get("security") or [{}]):
            yield f"{at}: needs other credentials"
        if _needs_body(now) and not _needs_body(was):
            yield f"{at}: a body is now required"
        took, takes = _inputs(self.old, was), _inputs(self.new, now)
        yield from self.members(at, took, takes, sent=True)
        for status, response in was["responses"].items():
            if status not in now["responses"]:
                yield f"{at} {status}: is gone"
                continue
            before, after = resolve(self.old, response), resolve(self.new, now["responses"][status])
            outputs = _outputs(self.old, before), _outputs(self.new, after)
            yield from self.members(f"{at} {status}", *outputs, sent=False)
            for code in set(before.get("x-codes", ())) - set(after.get("x-codes", ())):
                yield f"{at} {status}: the code {code} is gone"
        for status in now["responses"].keys() - was["responses"].keys():
            # An answer that a new input asks for is given as 2XX, which changes no SDK's type.
            if status < "400" and not (status == "2XX" and takes.keys() - took.keys()):
                yield f"{at} {status}: is a new way to succeed"

    def members(self, at: str, was: Json, now: Json, sent: bool) -> Iterator[str]:
        """Parameters, headers, bodies or fields, each `{schema, required}`."""
        for name, member in now.items():
            if sent and member.get("required") and not was.get(name, {}).get("required"):
                yield f"{at}.{name}: is now required"
        for name, member in was.items():
            if name not in now:
                yield f"{at}.{name}: is gone"
                continue
            if not sent and member.get("required") and not now[name].get("required"):
                yield f"{at}.{name}: may now be missing"
            yield from self.schema(f"{at}.{name}", member["schema"], now[name]["schema"], sent)

    def schema(self, at: str, was: Json, now: Json, sent: bool) -> Iterator[str]:
        was, now = _plain(was), _plain(now)
        # Every value of `narrow` must be one of `wide`.
        narrow, wide = (was, now) if sent else (now, was)
        if not narrow["type"] <= wide["type"]:
            yield f"{at}: the type was {sorted(was['type'])}, and is {sorted(now['type'])}"
        if "enum" in wide and not ("enum" in narrow and {*narrow["enum"]} <= {*wide["enum"]}):
            yield from _differences(at, was, now, {"enum"})
        for value in {*was.get(_KNOWN, ())} - {*now.get(_KNOWN, ())}:
            yield f"{at}: the value {value} is gone"
        if wide.get("pattern") not in (None, narrow.get("pattern")) and not _all_match(
            narrow, wide
        ):
            yield from _differences(at, was, now, {"pattern"})
        for key in _LOWER_BOUNDS | _UPPER_BOUNDS:
            sign = 1 if key in _UPPER_BOUNDS else -1
            if sign * narrow.get(key, sign * inf) > sign * wide.get(key, sign * inf):
                yield from _differences(at, was, now, {key})
        others = {*was, *now} - _PROSE - _STRUCTURE - _LOWER_BOUNDS - _UPPER_BOUNDS
        yield from _differences(at, was, now, others)
        yield from self.members(at, _fields(was), _fields(now), sent)
        for key in ("items", "additionalProperties"):
            if isinstance(was.get(key), dict) and isinstance(now.get(key), dict):
                yield from self.schema(f"{at}[]", was[key], now[key], sent)
            else:
                yield from _differences(at, was, now, {key})
        reference, pair = was.get("$ref"), (was.get("$ref"), now.get("$ref"), sent)
        if reference and "$ref" in now and pair not in self.compared:
            self.compared.add(pair)
            components = resolve(self.old, was), resolve(self.new, now)
            yield from self.schema(reference.rpartition("/")[2], *components, sent)


def _differences(at: str, was: Json, now: Json, keys: set[str]) -> Iterator[str]:
    for key in keys:
        if was.get(key) != now.get(key):
            yield f"{at}: {key} was {was.get(key)}, and is {now.get(key)}"


def _all_match(narrow: Json, wide: Json) -> bool:
    """Whether `narrow` is an enum whose values all fit the pattern of `wide`."""
    return "enum" in narrow and all(re.search(wide["pattern"], value) for value in narrow["enum"])


def _plain(schema: Json) -> Json:
    """Unwraps a reference that is described or may be null, and makes `type` a set."""
    rest = {key: value for key, value in schema.items() if key not in ("allOf", "oneOf")}
    match schema:
        case {"allOf": [inner]}:
            return _plain(rest | inner)
        case {"oneOf": [inner, {"type": "null"}]}:
            plain = _plain(rest | inner)
            return plain | {"type": plain["type"] | {"null"}}
    kind = schema.get("type", "component" if "$ref" in schema else "any")
    if schema.get("additionalProperties") is True:  # the default, spelled out
        schema = {key: value for key, value in schema.items() if key != "additionalProperties"}
    if "properties" in schema:  # a required field rules out the empty object too
        schema = {"minProperties": 1 if schema.get("required") else 0} | schema
    return schema | {"type": {kind} if isinstance(kind, str) else set(kind)}


def _fields(schema: Json) -> Json:
    return {
        name: {"schema": field, "required": name in schema.get("required", ())}
        for name, field in schema.get("properties", {}).items()
    }


def _inputs(document: Json, operation: Json) -> Json:
    parameters = (resolve(document, parameter) for parameter in operation.get("parameters", ()))
    bodies: Json = operation.get("requestBody", {}).get("content", {})
    return {f"{one['in']}.{one['name']}": one for one in parameters} | bodies


def _needs_body(operation: Json) -> bool:
    return bool(operation.get("requestBody", {}).get("required"))


def _outputs(document: Json, response: Json) -> Json:
    headers = {name: resolve(document, h) for name, h in response.get("headers", {}).items()}
    return {**headers, **response.get("content", {})}


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    sys.exit("\n".join(breaking_changes(*(load(Path(name)) for name in sys.argv[1:]))) or 0)
