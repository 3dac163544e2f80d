"""Serves the schema, with no need of a token or the database."""

import hashlib
import threading
from functools import cache
from typing import Any

from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.utils import translation
from django.utils.cache import get_conditional_response
from django.utils.translation import gettext
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer, OpenApiYamlRenderer
from rest_framework.request import Request
from rest_framework.serializers import ValidationError
from rest_framework.views import APIView

from spyn_api.http.compression import compressed

_RENDERERS: dict[str, Any] = {"yaml": OpenApiYamlRenderer, "json": OpenApiJsonRenderer}
_generating = threading.Lock()  # drf-spectacular keeps its state in globals


@cache
def _document() -> Any:
    with translation.override("en"):
        return SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]


@cache
def _rendered(format_: str) -> tuple[bytes, str]:
    content = _RENDERERS[format_]().render(_document(), renderer_context={})
    return content, f'W/"{hashlib.sha256(content).hexdigest()[:32]}"'


class SchemaView(APIView):
    """Generated once in a process, not read from a file, so that it has this server's limits."""

    schema = None
    authentication_classes = []
    permission_classes = []

    def get(self, request: Request) -> HttpResponseBase:
        accepted = "json" if "json" in request.headers.get("Accept", "") else "yaml"
        format_ = request.query_params.get("format", accepted)
        if format_ not in _RENDERERS:
            message = gettext("Send one of: %(choices)s.") % {"choices": ", ".join(_RENDERERS)}
            raise ValidationError({"format": [message]})
        with _generating:
            content, etag = _rendered(format_)
        headers = {"ETag": etag, "Vary": "Accept", "Cache-Control": "no-cache"}
        response = HttpResponse(content, f"application/{format_}", headers=headers)
        response["Content-Language"] = "en"
        unchanged = get_conditional_response(request._request, etag, response=response)
        if unchanged and unchanged.status_code == 304:
            return unchanged
        return compressed(request._request, response)
