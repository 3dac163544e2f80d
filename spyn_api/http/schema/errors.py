"""Problem documents, and the codes that an operation may put in them."""

import re
from collections.abc import Collection
from typing import Any

from drf_spectacular.utils import OpenApiResponse
from rest_framework import serializers

from spyn_api.http.codes import CODES_BY_STATUS, MEMBERS_OF, STATUS_OF
from spyn_api.http.problems import CONTENT_TYPE
from spyn_api.http.shapes import OpenSet, field_for


class Problem(serializers.Serializer[Any]):
    """An RFC 9457 problem document."""

    type = serializers.CharField(help_text="`about:blank`: the cause is in `code`.")
    title = serializers.CharField(help_text="The name of the HTTP status.")
    status = serializers.IntegerField(help_text="The HTTP status.")
    code = OpenSet(
        tuple(sorted(STATUS_OF)),
        help_text="Stable, and the field to branch on. More will be added.",
    )
    detail = serializers.CharField(help_text="What to do instead, in the `Accept-Language`.")
    errors = serializers.DictField(  # type: ignore[assignment]
        child=serializers.ListField(child=serializers.CharField()),
        help_text="Messages by field, with paths such as `players.0.name`.",
    )

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | {
            name: field_for(hint, required=False)
            for members in MEMBERS_OF.values()
            for name, hint in members.items()
        }


def responses_for(codes: Collection[str]) -> dict[tuple[int, str], OpenApiResponse]:
    statuses = {STATUS_OF[code] for code in codes}
    return {
        (status, CONTENT_TYPE): OpenApiResponse(
            Problem, "\n".join(f"- `{c}`: {text}" for c, text in meanings.items() if c in codes)
        )
        for status, meanings in CODES_BY_STATUS.items()
        if status in statuses
    }


def codes_in(description: str) -> list[str]:
    """The codes that `responses_for` listed; drf-spectacular carries nothing else through."""
    return re.findall(r"^- `(\w+)`: ", description, re.MULTILINE)
