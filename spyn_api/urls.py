from django.urls import URLPattern, URLResolver, include, path
from django.views.generic import RedirectView
from drf_spectacular.views import SpectacularSwaggerSplitView

from games.admin.site import site
from spyn_api.http.schema.views import SchemaView
from spyn_api.server import health

api: list[URLPattern | URLResolver] = [
    path("", include("games.api.urls")),
    path("", include("spyn_api.accounts.urls")),
    path("", include("games.moderation.urls")),
    path("", include("games.feed.urls")),
    path("", include("games.notifications.urls")),
    path("", include("games.push.urls")),
    path("", include("games.friends.urls")),
    path("", include("games.ratings.urls")),
    path("", include("games.matchmaking.urls")),
    path("", include("games.leagues.urls")),
    path("schema", SchemaView.as_view(), name="schema"),
    path(
        "docs",
        SpectacularSwaggerSplitView.as_view(url_name="schema", template_name="docs.html"),
        name="docs",
    ),
]

urlpatterns = [
    path("api/v1/", include(api)),
    path("", include("spyn_api.oauth.urls")),
    path("admin/", site.urls),
    path("admin", RedirectView.as_view(url="/admin/")),
    path("healthz", health.alive),
    path("readyz", health.ready),
    path("", include("games.web.urls")),
]

handler400 = "spyn_api.http.problems.bad_request"
handler404 = "spyn_api.http.problems.not_found"
handler500 = "spyn_api.http.problems.server_error"
