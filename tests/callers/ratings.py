from tests.callers import MODERATORS, Row, any_account, anyone
from tests.support.matches import seek


def of_the_host(callers, game):
    host = callers["host"]
    return {"accounts": host.account["id"], "seeks": seek(host)["id"]}


PRIVATE = [404, 404, 404, 200, 403, 404]
ROWS = [
    Row("GET api/v1/accounts/<int:id>", PRIVATE, setup=of_the_host),
    Row("GET api/v1/accounts/<int:id>/history", PRIVATE, setup=of_the_host),
    Row(
        "POST api/v1/accounts/<int:id>/reports",
        [401, 404, 404, 201, 403, 404],
        body={"reason": "Rude"},
        setup=of_the_host,
    ),
    Row("GET api/v1/leaderboard", anyone()),
    Row("GET api/v1/seeks", any_account()),
    Row("POST api/v1/seeks", any_account(201)),
    Row("GET api/v1/seeks/<int:id>", [401, 404, 404, 200, 403, 404], setup=of_the_host),
    Row("DELETE api/v1/seeks/<int:id>", [401, 404, 404, 204, 403, 404], setup=of_the_host),
    Row("GET admin/fair-play/", MODERATORS),
    *(
        Row(f"{method} admin/accounts/account/<int:account>/{act}/", MODERATORS)
        for method in ("GET", "POST")
        for act in ("unrank", "rerank")
    ),
]
