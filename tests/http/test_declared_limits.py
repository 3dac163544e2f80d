from django.urls import get_resolver

from spyn_api.http.view import ApiView


def views(patterns):
    for entry in patterns:
        if hasattr(entry, "url_patterns"):
            yield from views(entry.url_patterns)
        elif issubclass(view := getattr(entry.callback, "view_class", object), ApiView):
            yield view


def test_every_route_declares_its_limit(settings):
    limits = {
        f"{view.__name__}.{method}": getattr(getattr(view, method), "limit", None)
        for view in views(get_resolver().url_patterns)
        for method in ("get", "post", "put", "patch", "delete")
        if hasattr(view, method)
    }
    assert [handler for handler, limit in limits.items() if not limit] == []
    for handler, limit in limits.items():
        named = {limit.by_account, limit.by_address} - {None}
        assert named, handler
        assert named <= settings.SPYN_RATES.keys(), handler
