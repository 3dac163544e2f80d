from collections.abc import Callable
from functools import lru_cache
from typing import Any

from corsheaders.middleware import CorsMiddleware
from csp.middleware import CSPMiddleware
from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.core.handlers.exception import convert_exception_to_response
from django.http import HttpRequest, HttpResponse
from django.middleware.locale import LocaleMiddleware
from django.template.response import SimpleTemplateResponse
from django.urls import ResolverMatch, URLResolver, get_resolver
from django.utils import translation
from whitenoise.middleware import WhiteNoiseMiddleware

from spyn_api.http import problems
from spyn_api.http.addresses import comes_through_proxy
from spyn_api.http.compression import compressed

View = Callable[[HttpRequest], HttpResponse]

_LONGEST_PATH_REMEMBERED = 200


def optional_trailing_slash(get_response: View) -> View:
    """A redirect would turn a POST into a GET in many clients, so the slash is just dropped."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info.startswith(("/api/", "/healthz", "/readyz")):
            request.path_info = request.path_info.removesuffix("/")
        return get_response(request)

    return middleware


def language(get_response: View) -> View:
    """Django's LocaleMiddleware, with a shorter way for the API, where only the header counts."""
    for_pages: Any = LocaleMiddleware(get_response)

    def middleware(request: HttpRequest) -> HttpResponse:
        if not request.path_info.startswith("/api/"):
            page: HttpResponse = for_pages(request)
            return page
        code = _language_for(request.META.get("HTTP_ACCEPT_LANGUAGE", "")[:500])
        translation.activate(code)
        response = get_response(request)
        response.headers.setdefault("Content-Language", code)
        _vary_by(response, "Accept-Language")
        return response

    return middleware


@lru_cache(maxsize=256)
def _language_for(accepted: str) -> str:
    request = HttpRequest()
    request.META["HTTP_ACCEPT_LANGUAGE"] = accepted
    return translation.get_language_from_request(request)


def forwarded_scheme(get_response: View) -> View:
    """Django's own SECURE_PROXY_SSL_HEADER would believe anyone who sent the header."""
    if not settings.SPYN_TRUSTED_PROXIES:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponse:
        scheme = request.META.get("HTTP_X_FORWARDED_PROTO", "").partition(",")[0].strip().lower()
        if scheme == "https" and comes_through_proxy(request):
            request.META["wsgi.url_scheme"] = scheme
        return get_response(request)

    return middleware


def content_security_policy(get_response: View) -> View:
    """For all but JSON, which no browser runs, and whose answers should not pay for the header."""
    policy = CSPMiddleware(get_response)

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.get("Content-Type") != "application/json":
            policy.process_response(request, response)
        return response

    return middleware


def cors(get_response: View) -> View:
    """A request with no Origin gets only the Vary header, without the cost of the rest."""
    with_origin: Any = CorsMiddleware(get_response)

    def middleware(request: HttpRequest) -> HttpResponse:
        if "HTTP_ORIGIN" in request.META or request.method == "OPTIONS":
            checked: HttpResponse = with_origin(request)
            return checked
        response = get_response(request)
        if request.path_info.startswith("/api/"):
            _vary_by(response, "origin")
        return response

    return middleware


def _vary_by(response: HttpResponse, header: str) -> None:
    vary = response.get("Vary")
    response["Vary"] = f"{vary}, {header}" if vary else header


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    """WhiteNoise compresses only in `collectstatic`, which Spyn doesn't need otherwise."""

    def serve(self, static_file: Any, request: HttpRequest) -> Any:
        return compressed(request, super().serve(static_file, request))


def _view_alone(request: HttpRequest) -> Any:
    match = request.resolver_match = resolve(request.path_info)
    response = match.func(request, *match.args, **match.kwargs)
    return response.render() if isinstance(response, SimpleTemplateResponse) else response


def resolve(path: str) -> ResolverMatch:
    """A game's few paths are asked for again and again, and Django tries its patterns in turn."""
    short = len(path) <= _LONGEST_PATH_REMEMBERED
    return _remembered(get_resolver(), path) if short else get_resolver().resolve(path)


_remembered = lru_cache(maxsize=4096)(URLResolver.resolve)


def skip_sessions_outside_admin(get_response: View) -> View:
    """Takes any other request straight to its view: the API has no sessions, cookies or forms.

    The admin's middleware stays in MIDDLEWARE, below this, where Django's checks look for it.
    """
    to_view: Any = convert_exception_to_response(_view_alone)

    def middleware(request: HttpRequest) -> HttpResponse:
        if getattr(request, "is_unreadable", False):
            return problems.respond(problems.unreadable_charset())
        return (get_response if request.path_info.startswith("/admin/") else to_view)(request)

    return middleware
