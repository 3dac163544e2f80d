"""Compresses answers that are the same for everyone, each only once."""

import gzip
from functools import lru_cache

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils.cache import patch_vary_headers

_TEXT = ("text/", "application/json", "application/yaml", "image/svg+xml")

_gzipped = lru_cache(maxsize=256)(gzip.compress)


def compressed(request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
    is_text = response.get("Content-Type", "").startswith(_TEXT)
    if not is_text or response.status_code != 200 or response.has_header("Content-Encoding"):
        return response
    patch_vary_headers(response, ["Accept-Encoding"])
    if request.method != "GET" or "gzip" not in request.headers.get("Accept-Encoding", ""):
        return response
    packed = HttpResponse(_gzipped(b"".join(response)), headers=response.headers)
    packed["Content-Encoding"], packed["Content-Length"] = "gzip", len(packed.content)
    if response.streaming:
        response.close()
    return packed
