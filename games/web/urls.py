from typing import Any

from django.urls import path
from django.views.generic import RedirectView

from games.web import views
from games.web.device_token import DeviceTokenView


def _screen(name: str) -> Any:
    """OAuth's addresses can't have a fragment, and the client's screens need one."""
    return RedirectView.as_view(
        url=f"/#/{name}", query_string=True, http_method_names=["get", "head"]
    )


urlpatterns = [
    path("", views.page, name="client"),
    path("authorize", _screen("authorize")),
    path("device", _screen("device")),
    path("device-token", DeviceTokenView.as_view()),
    path("service-worker.js", views.service_worker),
    path("client/<version>/<path:name>", views.file, name="client_file"),
]
