from tests.callers import Row
from tests.support.apps import App


def host_is_an_app(callers, game):
    callers["host"] = App.made(callers["host"].http)
    return {"users": callers["host"].user("eva").ref}


def for_apps(route, status=200, body=None, setup=host_is_an_app):
    return Row(route, [401, 403, 403, status, 403, 403], body=body, setup=setup)


USER = "api/v1/app/users/<ref>"
ROWS = [
    for_apps("GET api/v1/app/users"),
    for_apps(f"PUT {USER}", body={"name": "Luz"}),
    for_apps(f"GET {USER}"),
    for_apps(f"DELETE {USER}", 204),
    for_apps(f"POST {USER}/tokens", 201),
    for_apps(f"PUT {USER}/ban"),
    for_apps(f"DELETE {USER}/ban", 204),
]
