from games.feed.models import Webhook
from tests.callers import Row, any_account
from tests.callers.apps import for_apps, host_is_an_app


def host_has_a_webhook(callers, game):
    host_is_an_app(callers, game)
    return {"webhooks": Webhook.objects.create(app_id=callers["host"].account["id"], cursor=0).pk}


HOOKS = "api/v1/app/webhooks"
ROWS = [
    Row("GET api/v1/feed", any_account()),
    Row("GET api/v1/feed/stream", any_account()),
    for_apps(f"GET {HOOKS}"),
    for_apps(f"POST {HOOKS}", 400, {"url": "https://127.0.0.1/"}),
    for_apps(f"DELETE {HOOKS}/<uuid:id>", 204, setup=host_has_a_webhook),
    for_apps(f"POST {HOOKS}/<uuid:id>/resume", setup=host_has_a_webhook),
]
