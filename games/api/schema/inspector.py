"""What the game's routes add to the service's inspector."""

from typing import Any
from uuid import UUID

from drf_spectacular.utils import OpenApiParameter

from spyn_api.http.schema.inspector import Inspector

_PATH_PARAMETERS = {
    "/games/{id}": OpenApiParameter("id", UUID, "path", description="The game's id."),
    "/players/{player}": OpenApiParameter(
        "player", {"type": "integer", "minimum": 1}, "path", description="The `id`, not the seat."
    ),
}
# Lists of dice positions, whose serializers refuse a repeat.
_SETS = {"keep", "kept"}


class GameInspector(Inspector):
    def get_override_parameters(self) -> list[Any]:
        return [parameter for part, parameter in _PATH_PARAMETERS.items() if part in self.path]

    def _map_basic_serializer(self, serializer: Any, direction: Any) -> Any:
        schema = super()._map_basic_serializer(serializer, direction)
        if schema.get("additionalProperties") is False:
            for name in _SETS & schema["properties"].keys():
                schema["properties"][name]["uniqueItems"] = True
        return schema
