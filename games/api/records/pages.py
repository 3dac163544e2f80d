"""What the printable pages share: their language, and errors that a person can read."""

import json
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.cache import patch_vary_headers

from spyn_api.http import problems
from spyn_api.http.view import ApiView, Json


def language_of(query: Json) -> str:
    language: str = query.get("lang") or translation.get_language()
    return language


def page(template: str, context: Json, query: Json) -> HttpResponse:
    with translation.override(language := language_of(query)):
        html = render_to_string(template, context | {"language": language})
    return HttpResponse(html, headers={"Content-Language": language})


class ErrorsAsPages(ApiView):
    """A browser gets a refusal as a page, with the same status. Others get the problem document."""

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        accepted = request.headers.get("Accept", "")
        if "text/html" not in accepted or "json" in accepted:
            return super().dispatch(request, *args, **kwargs)
        asked = request.GET.get("lang")
        language = asked if asked in dict(settings.LANGUAGES) else translation.get_language()
        with translation.override(language):
            response: Any = super().dispatch(request, *args, **kwargs)
            if response.get("Content-Type") == problems.CONTENT_TYPE:
                context = self.error_context(json.loads(response.content))
                shown = page("sheet/error.html", context, {})
                response.content = shown.content
                for name, value in shown.items():
                    response[name] = value
                patch_vary_headers(response, ["Accept"])
        return response

    def error_context(self, problem: Json) -> Json:
        faults = [(field, " ".join(messages)) for field, messages in problem["errors"].items()]
        return {"faults": faults or [("", problem["detail"])]}
