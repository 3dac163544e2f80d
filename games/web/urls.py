from django.urls import path
from django.views.generic import RedirectView

from games.web import views
from games.web.device_token import DeviceTokenView


class ScreenRedirect(RedirectView):
    """OAuth's addresses can't have a fragment, and the client's screens need one."""

    http_method_names = ["get", "head"]
    query_string = True


urlpatterns = [
    path("", views.page, name="client"),
    path("authorize", ScreenRedirect.as_view(url="/#/authorize")),
    path("device", ScreenRedirect.as_view(url="/#/device")),
    path("device-token", DeviceTokenView.as_view()),
    path("service-worker.js", views.service_worker),
    path("client/<version>/<path:name>", views.file, name="client_file"),
]
