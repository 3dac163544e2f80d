from games.admin.site import site
from tests.callers import MODERATORS, SUPERUSERS, Row

ADMIN_GAME, ADMIN_ACCOUNT = "admin/games/game/<uuid:game>", "admin/accounts/account/<int:account>"
REPLACE = "admin/names/<slug:kind>/<slug:subject>/replace/"
APP_LABELS = "|".join(dict.fromkeys(model._meta.app_label for model in site._registry))
ROWS = [
    Row("POST admin/jobs/retry/", SUPERUSERS),
    Row("GET admin", [302] * 6),
    Row("GET admin/login/", [200] * 5 + [302]),
    Row("POST admin/logout/", MODERATORS),
    *(
        Row(f"GET admin/{page}", MODERATORS)
        for page in ("", "password_change/", "password_change/done/", "jsi18n/")
    ),
    *(
        Row(f"GET admin/{rows}/{page}", MODERATORS)
        for rows in ("games/game", "accounts/account", "moderation/report", "moderation/action")
        for page in ("", "<key>/change/")
    ),
    Row(f"GET admin/^(?P<app_label>{APP_LABELS})/$", MODERATORS, path="admin/games/"),
    *(
        Row(f"{method} {REPLACE}", [302] * 5 + [404], path="admin/names/none/1/replace/")
        for method in ("GET", "POST")
    ),
    Row("GET admin/(?P<url>.*)$", [302] * 5 + [404], path="admin/elsewhere/"),
    *(
        Row(f"{method} {route}/", statuses)
        for method in ("GET", "POST")  # a POST with no reason gets the form again
        for route, statuses in [
            (f"{ADMIN_GAME}/cancel", MODERATORS),
            (f"{ADMIN_GAME}/unlist", MODERATORS),
            (f"{ADMIN_GAME}/players/<int:player>/remove", MODERATORS),
            (f"{ADMIN_GAME}/players/<int:player>/replace-name", MODERATORS),
            (f"{ADMIN_GAME}/replace-title", MODERATORS),
            (f"{ADMIN_ACCOUNT}/ban", MODERATORS),
            (f"{ADMIN_ACCOUNT}/unban", MODERATORS),
            (f"{ADMIN_ACCOUNT}/appoint", SUPERUSERS),
            (f"{ADMIN_ACCOUNT}/stand-down", SUPERUSERS),
            ("admin/accounts/account/new-moderator", SUPERUSERS),
            ("admin/moderation/report/<int:report>/resolve", MODERATORS),
            ("admin/moderation/report/<int:report>/dismiss", MODERATORS),
        ]
    ),
]
