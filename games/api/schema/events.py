"""A component for each type of event. Answers refer only to `Event`, which can read any type."""

import inspect
from types import NoneType
from typing import get_args

from msgspec import UnsetType

from games.formats.events import EVENT_TYPES
from games.shapes.event_fields import COMMON_FIELDS, fields_of
from spyn_api.http.schema.growth import KNOWN
from spyn_api.http.view import Json


def component_name(type_: str) -> str:
    return f"{type_.title().replace('_', '')}Event"


def add_event_types(schemas: Json) -> None:
    for type_ in EVENT_TYPES:
        schemas[component_name(type_)] = _component(type_, schemas["Event"])


def _component(type_: str, event: Json) -> Json:
    properties = {name: event["properties"][name] for name in COMMON_FIELDS}
    properties["type"] = {"type": "string", "description": f"`{type_}`."}
    required = list(event["required"])
    for name, annotated in fields_of(type_).items():
        hint, text = get_args(annotated)
        field = {key: value for key, value in event["properties"][name].items() if key != KNOWN}
        if isinstance(field.get("type"), list) and NoneType not in get_args(hint):
            field["type"] = field["type"][0]  # only other types of event may have it null
        properties[name] = field | {"description": text}
        if UnsetType not in get_args(hint):
            required.append(name)
    return {
        "type": "object",
        "description": inspect.getdoc(EVENT_TYPES[type_]),
        "properties": properties,
        "required": sorted(required),
    }
