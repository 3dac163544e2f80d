"""What the game's routes add to the service's inspector."""

from typing import Any
from uuid import UUID

from spyn_api.http.schema import describe_path
from spyn_api.http.schema.inspector import Inspector

describe_path("/games/{id}", UUID, "The game's id.")
describe_path("/players/{player}", {"type": "integer", "minimum": 1}, "The `id`, not the seat.")
describe_path("/turns/{number}", {"type": "integer", "minimum": 1}, "The turn's `number`.")

# Lists of dice positions, whose serializers refuse a repeat.
_SETS = {"keep", "kept"}


class GameInspector(Inspector):
    def _map_basic_serializer(self, serializer: Any, direction: Any) -> Any:
        schema = super()._map_basic_serializer(serializer, direction)
        if schema.get("additionalProperties") is False:
            for name in _SETS & schema["properties"].keys():
                schema["properties"][name]["uniqueItems"] = True
        return schema
