"""Serves the client. Its files' addresses hold their version, so two versions never mix."""

from mimetypes import guess_type

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.web import files
from spyn_api.http.compression import compressed

A_YEAR = 365 * 86400


@require_safe
@cache_control(no_cache=True)
def page(request: HttpRequest) -> HttpResponse:
    client = files.current()
    shared = client.named("styles/*.css")
    context = {
        "version": client.version,
        "styles": shared + [name for name in client.named("*.css") if name not in shared],
        "modules": client.named("*.js"),
        "plugins": client.named("*/plugin.js"),
        "longest_name": settings.SPYN_MAX_NAME_LENGTH,
    }
    return render(request, "web/index.html", context)


@require_safe
@cache_control(public=True, max_age=A_YEAR, immutable=True)
def file(request: HttpRequest, version: str, name: str) -> HttpResponseBase:
    client = files.current()
    if version != client.version or name not in client.contents:
        raise Http404
    kind = guess_type(name)[0] or "application/octet-stream"
    return compressed(request, HttpResponse(client.contents[name], kind))


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """At the root, since a worker serves only the addresses below its own."""
    client = files.current()
    context = {"version": client.version, "names": list(client.contents)}
    return render(request, "web/service-worker.js", context, "text/javascript")
