from games.feed.models import Webhook
from tests.callers import MODERATORS, SUPERUSERS, Row, any_account
from tests.callers.apps import for_apps, host_is_an_app
from tests.support.apps import App


def host_has_a_webhook(callers, game):
    host_is_an_app(callers, game)
    refused = {"url": "https://127.0.0.1/", "secret": "whsec_c2VjcmV0"}  # by the address guard
    hook = Webhook.objects.create(app_id=callers["host"].account["id"], cursor=0, **refused)
    return {"webhooks": hook.pk}


def an_app(callers, game):
    app = App.made(callers["host"].http)
    return {"app": app.account["id"], "keys": app.pages("/tokens")[0]["id"]}


APP = "admin/feed/app/<int:app>"
HOOKS = "api/v1/app/webhooks"
ROWS = [
    Row("GET api/v1/feed", any_account()),
    Row("GET api/v1/feed/stream", any_account()),
    for_apps(f"GET {HOOKS}"),
    for_apps(f"POST {HOOKS}", 400, {"url": "https://127.0.0.1/"}),
    for_apps(f"DELETE {HOOKS}/<uuid:id>", 204, setup=host_has_a_webhook),
    for_apps(f"POST {HOOKS}/<uuid:id>/resume", setup=host_has_a_webhook),
    for_apps(f"PATCH {HOOKS}/<uuid:id>", body={"types": ["started"]}, setup=host_has_a_webhook),
    for_apps(f"POST {HOOKS}/<uuid:id>/test", setup=host_has_a_webhook),
    for_apps(f"POST {HOOKS}/<uuid:id>/secret", 201, setup=host_has_a_webhook),
    Row("GET admin/feed/app/", MODERATORS),
    Row("GET admin/feed/app/<key>/change/", MODERATORS, setup=an_app),
    *(
        Row(f"{method} {route}/", statuses, setup=an_app)
        for method in ("GET", "POST")  # a POST with no reason gets the form again
        for route, statuses in [
            ("admin/feed/app/new", SUPERUSERS),
            (f"{APP}/add-key", SUPERUSERS),
            (f"{APP}/keys/<int:key>/revoke", SUPERUSERS),
            (f"{APP}/suspend", MODERATORS),
            (f"{APP}/resume", MODERATORS),
        ]
    ),
]
