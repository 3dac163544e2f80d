"""What lets an SDK of today read the answers of a later server, and still name today's values."""

import re
from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]

# The values of a set that may grow, on a field that stays a plain string.
KNOWN = "x-extensible-enum"


def open_objects(schemas: Json) -> None:
    """JSON Schema allows unknown fields unless told not to, but some generators need telling."""
    for schema in schemas.values():
        if "properties" in schema:
            schema.setdefault("additionalProperties", True)


def name_known_values(schemas: Json) -> None:
    """Gives each growing set an enum that no field refers to, so that it closes nothing."""
    for owner, field, described, values in list(_growing_sets(schemas)):
        name = owner + field.title().replace("_", "")
        prefix = re.sub("(?<=.)(?=[A-Z])", "_", name)
        described["description"] = f"{described.get('description', '')} See `Known{name}`.".strip()
        schemas[f"Known{name}"] = {
            "type": "string",
            "description": f"Today's values of `{owner}.{field}`. A later server may send others.",
            "enum": list(values),
            # Go puts the constants of all enums in one namespace.
            "x-enum-varnames": [f"{prefix}_{value}".upper() for value in values],
        }


def _growing_sets(schemas: Json) -> Iterator[tuple[str, str, Json, list[str]]]:
    for owner, schema in schemas.items():
        for field, described in schema.get("properties", {}).items():
            if values := described.get("items", described).get(KNOWN):
                yield owner, field, described, values
