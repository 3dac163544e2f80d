"""JSON in and out, whatever the request's Content-Type and Accept say."""

import json
from collections.abc import Iterable, Mapping
from typing import IO, Any

import msgspec
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from spyn_api.refusal import Refusal


def parse_object(raw: bytes) -> dict[str, Any]:
    """Takes UTF-8, UTF-16 or UTF-32, with or without a BOM.

    An empty body is `{}`. So is `[]`, which is how Lua and PHP write an empty object.
    """
    try:
        value = json.loads(raw) if raw.strip() else {}
    except json.JSONDecodeError as error:
        raise Refusal(
            "malformed_json",
            "The body is not valid JSON. Look at line %(line)s, column %(column)s.",
            line=error.lineno,
            column=error.colno,
        ) from error
    except UnicodeDecodeError as error:
        raise Refusal("malformed_json", "The body can't be decoded. Send it as UTF-8.") from error
    except (RecursionError, ValueError) as error:
        raise Refusal(
            "malformed_json", "The body nests too deeply or holds too long a number. Simplify it."
        ) from error
    if value == []:
        return {}
    if not isinstance(value, dict):
        raise Refusal("malformed_json", "Send a JSON object, such as {}, as the body.")
    return value


class JsonParser(BaseParser):
    media_type = "application/json"

    def parse(
        self,
        stream: IO[bytes],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        return parse_object(stream.read())


class JsonRenderer(BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(
        self,
        data: Any,
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, Any] | None = None,
    ) -> bytes:
        return b"" if data is None else msgspec.json.encode(data)


class AlwaysJson(BaseContentNegotiation):
    """`curl -d` calls its JSON a form, and browsers ask for HTML; both should just work."""

    def select_parser(self, request: Request, parsers: Iterable[BaseParser]) -> BaseParser:
        return next(iter(parsers))

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type
