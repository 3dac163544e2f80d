from games.push.models import Subscription
from spyn_api.accounts.models import Token
from tests.callers import GAME, Row, any_account, anyone, players
from tests.support.client import ok
from tests.support.friends import ask, befriend


def host_is_asked(callers, game):
    ok(ask(callers["seated"], game, 1), 201)
    return {"friends": callers["host"].pages("/friends")[0]["id"]}


def host_has_invited(callers, game):
    friend, _ = befriend(callers["host"], callers["stranger"])
    INVITATION["friend"] = friend
    return {"invitations": ok(callers["host"].attempt(game, "invitations", INVITATION), 201)["id"]}


def host_has_subscribed(callers, game):
    token = Token.objects.get(account=callers["host"].account["id"])
    return {"subscriptions": Subscription.objects.create(token=token, cursor=0).pk}


def about_the_game(callers, game):
    REQUEST["game"] = game["id"]
    return {}


REQUEST, INVITATION = {"player": 2}, {}
THE_HOSTS = [401, 404, 404, 204, 403, 404]
ROWS = [
    Row("GET api/v1/friends", any_account()),
    Row("POST api/v1/friends", players(409, 201), body=REQUEST, setup=about_the_game),
    Row("PUT api/v1/friends/<int:id>", [401, 404, 404, 200, 403, 404], setup=host_is_asked),
    Row("DELETE api/v1/friends/<int:id>", THE_HOSTS, setup=host_is_asked),
    Row(f"POST {GAME}/invitations", players(403, 201), body=INVITATION, setup=host_has_invited),
    Row("GET api/v1/invitations", any_account()),
    Row(
        "DELETE api/v1/invitations/<int:id>", [401, 204, 404, 204, 403, 404], setup=host_has_invited
    ),
    Row(f"GET {GAME}/presence", players()),
    Row("GET api/v1/notifications", any_account()),
    Row("POST api/v1/notifications/read", any_account(204), body={"upto": "0"}),
    Row("GET api/v1/push/key", anyone()),
    Row("POST api/v1/push/subscriptions", any_account(400), body={}),
    Row("DELETE api/v1/push/subscriptions/<int:id>", THE_HOSTS, setup=host_has_subscribed),
]
