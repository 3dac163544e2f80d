"""Adds `narrow` to the Python and TypeScript SDKs, which gives an event the model of its type.

The schema can't say this itself: a union of today's types would make an SDK refuse tomorrow's.
"""

from pathlib import Path

import yaml

_PYTHON = '''"""An event as the model of its type, for `match` and `isinstance`."""

from . import models

KnownEvent = (
    {union}
)
_MODELS: dict[str, type[KnownEvent]] = {{
    {entries}
}}


def narrow(event: models.Event) -> KnownEvent | None:
    """None for a type that was added after this SDK was generated."""
    model = _MODELS.get(event.type_)
    return model.from_dict(event.to_dict()) if model else None
'''

_TYPESCRIPT = """import type {{ components }} from "./spyn.js";

type Schemas = components["schemas"];
type Typed<Type, Model> = Model & {{ type: Type }};

export type KnownEvent =
  {union};

const TYPES = new Set<string>([{names}]);

/** The same event, whose `type` now narrows it. Undefined for a type newer than this SDK. */
export const narrow = (event: Schemas["Event"]) =>
  TYPES.has(event.type) ? (event as KnownEvent) : undefined;
"""


def _models(schema: Path) -> dict[str, str]:
    """Each type of event, with the name of its component."""
    document = yaml.load(schema.read_bytes(), yaml.CSafeLoader)
    types = document["components"]["schemas"]["KnownEventType"]["enum"]
    return {name: f"{name.title().replace('_', '')}Event" for name in types}


def write_python(schema: Path, package: Path) -> None:
    models = _models(schema)
    union = "\n    | ".join(f"models.{model}" for model in models.values())
    entries = "\n    ".join(f'"{name}": models.{model},' for name, model in models.items())
    (package / "events.py").write_text(_PYTHON.format(union=union, entries=entries))


def write_typescript(schema: Path, folder: Path) -> None:
    models = _models(schema)
    union = "\n  ".join(f'| Typed<"{name}", Schemas["{model}"]>' for name, model in models.items())
    names = ", ".join(f'"{name}"' for name in models)
    (folder / "events.mts").write_text(_TYPESCRIPT.format(union=union, names=names))
