"""What drf-spectacular can't tell by itself from our views and serializers."""

import re
from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import get_lib_doc_excludes
from drf_spectacular.types import OpenApiTypes
from rest_framework.serializers import Serializer

from spyn_api.http import fields
from spyn_api.http.schema import PATH_PARAMETERS
from spyn_api.http.schema.growth import KNOWN
from spyn_api.http.shapes import OpenSet


def undescribed_classes() -> list[type]:
    """Their docstrings are about the code, so no component may inherit them."""
    return [*get_lib_doc_excludes(), fields.Strict]  # type: ignore[no-untyped-call]


class Inspector(AutoSchema):
    view: Any  # an `ApiView`, whose module imports this one

    def get_summary(self) -> str:
        """The docstring's first sentence, up to any colon."""
        return re.split(r"[.:](?:\s|$)", self.get_description())[0].replace("`", "")

    def get_operation(self, *args: Any, **kwargs: Any) -> Any:
        """Not `get_extensions`, which those of `operation` would replace."""
        described = super().get_operation(*args, **kwargs)
        return described and described | {"x-scope": self.view.scope_for(self.method)}

    def get_override_parameters(self) -> list[Any]:
        return [parameter for part, parameter in PATH_PARAMETERS.items() if part in self.path]

    def _map_serializer_field(self, field: Any, direction: Any, *more: Any, **named: Any) -> Any:
        schema = super()._map_serializer_field(field, direction, *more, **named)  # type: ignore[no-untyped-call]
        return schema | {KNOWN: list(field.known)} if isinstance(field, OpenSet) else schema

    def _map_basic_serializer(self, serializer: Any, direction: Any) -> Any:
        schema = super()._map_basic_serializer(serializer, direction)  # type: ignore[no-untyped-call]
        serializer = _instance(serializer)
        if isinstance(serializer, fields.Strict):
            schema["additionalProperties"] = False
            if "required" not in schema and _refuses_empty(serializer):
                schema["minProperties"] = 1
        return schema

    def _get_request_for_media_type(self, serializer: Any, direction: str = "request") -> Any:
        schema, required = super()._get_request_for_media_type(serializer, direction)  # type: ignore[no-untyped-call]
        is_file = serializer in (OpenApiTypes.STR, OpenApiTypes.BINARY)
        return schema, required or is_file or _refuses_empty(_instance(serializer))


def _instance(serializer: Any) -> Any:
    return serializer() if isinstance(serializer, type) else serializer


def _refuses_empty(serializer: Any) -> bool:
    """As when it takes one of two fields."""
    return isinstance(serializer, Serializer) and not type(serializer)(data={}).is_valid()
