"""Fits a valid request to a game, since a random one would nearly always be a 404 or a 409."""

from tests.support import frontends
from tests.support.client import ok

WAITING = {
    *("joinGame", "addPlayer", "updatePlayer", "removePlayer"),
    *("configureGame", "seed", "start", "ready", "leaveGame", "handOver", "releaseSeat"),
}
THROWN = {"reroll", "stand", "getAdvice"}
AT_A_TABLE = {"score", "undo", "correctTurn", "releaseSeat"}
FINISHED = {"rematch", "getAnalysis"}
CREDENTIALS = {"username": "ana", "password": "six dice, thirty points"}


def game_ready_for(host, operation, chance):
    table = operation in AT_A_TABLE or (operation != "seed" and chance.random() < 0.6)
    game = host.create(dice="table" if table else "server", rules={"hit_faces": True})
    if operation == "handOver":
        host.guest().join(game)
    if operation == "releaseSeat":
        ok(host.change("PATCH", game, "/players/2", {"open": True}))
        game = host.guest().join(game, player=2)
    if operation in WAITING:
        return game
    game = host.move(game, "start", **({"lives": [20, 20]} if table else {}))
    if operation == "correctTurn":
        return host.move(game, "score", total=30)
    if operation in THROWN:
        return host.move(game, "roll", **({"faces": [6, 6, 6, 5, 5, 4]} if table else {}))
    return host.move(game, "resign", seat=0) if operation in FINISHED else game


def fit_to_game(operation, body, game, chance):
    turn, table = game["turn"] or {}, game["dice"] == "table"
    right = {
        "expected_version": game["version"],
        "expected_turn": turn.get("number", 1),
        "seat": turn.get("seat", 0),
        "target": (turn.get("targets") or [None])[0],
        "player": 3 if operation == "handOver" else 1,
        "to_turn": 1,
        "hits": 0,
    }
    body |= {name: value for name, value in right.items() if name in body}
    unfit = ["client_seed", "turn_seconds"] if table and operation != "seed" else ["faces", "lives"]
    unfit += ["player"] if operation in ("joinGame", "addPlayer") else []
    for name in unfit:
        body.pop(name, None)
    if operation == "joinGame":
        body.pop("game", None)
        body["code"] = game["code"]
    if operation == "handOver":
        body["player"] = right["player"]
    if table and operation == "start":
        body["lives"] = [chance.randint(6, 36) for _ in game["players"]]
    if table and operation in ("roll", "reroll"):
        kept = {*turn.get("kept", ()), *body.get("keep", ())}
        body["faces"] = [chance.randint(1, 6) for _ in range(max(6 - len(kept), 1))]


def fit_new_game(body):
    """Two people at least, under rules that go together."""
    players = [{"name": player.get("name", "")} for player in body.get("players", [])]
    body["players"] = [*players, {"name": "Ana"}, {"name": "Eva"}][: max(len(players), 2)]
    for player in body["players"]:
        fit_texts(player)
    body.pop("max_players", None)
    body.pop("league", None)
    if body.get("dice") == "table":
        body.pop("turn_seconds", None)
    if body.get("rules", {}).get("bonus_chaining"):
        body["rules"]["hit_faces"] = True


def fit_texts(body):
    for field in {"name", "title", "note"} & body.keys():
        body[field] = "".join(filter(str.isalnum, body[field] or "")) or "Ana"


def _sign_in(caller, path, body):
    """By a link, but for the one right password: checking any other takes half a second."""
    if "link" in body or {name: body.get(name) for name in CREDENTIALS} != CREDENTIALS:
        for name in CREDENTIALS:
            body.pop(name, None)
        body["link"] = ok(caller.send("POST", "/tokens/links", {}), 201)["link"]


def _no_new_password(caller, path, body):
    """Hashing one takes half a second, so only the cases that aren't steered set it."""
    for name in CREDENTIALS:
        body.pop(name, None)
    body.setdefault("name", "Ana")


def _own_token(caller, path, body):
    tokens = caller.send("GET", "/tokens")
    path["id"] = tokens.json()["results"][0]["id"] if tokens.is_success else path["id"]


def _own_account(caller, path, body):
    path["id"] = caller.get("/accounts/me")["id"]


def _a_public_account(caller, path, body):
    path["id"] = ok(caller.guest().send("PATCH", "/accounts/me", {"public": True}))["id"]


def _a_user(app, path, body):
    app.send("PUT", f"/app/users/{path['ref']}", {"name": "Ana"})


def _a_seek(caller, path, body):
    path["id"] = ok(caller.send("POST", "/seeks", {}), 201)["id"]


def _a_rival(caller, path, body):
    game = caller.create(1)
    caller.guest().join(game)
    body |= {"game": game["id"], "player": 2}


def _a_block(caller, path, body):
    _a_rival(caller, path, block := {})
    path["id"] = ok(caller.send("POST", "/blocks", block), 201)["id"]


def _a_code(caller, path, body):
    body["code"] = caller.create()["code"]


def _a_friend(caller, path, body):
    game = (other := caller.guest()).join(caller.create(1))
    ok(other.send("POST", "/friends", {"game": game["id"], "player": 1}), 201)
    path["id"] = ok(caller.send("POST", "/friends", {"game": game["id"], "player": 2}), 201)["id"]


def _a_friend_and_a_game(caller, path, body):
    _a_friend(caller, friend := {}, {})
    path["id"], body["friend"] = caller.create(1)["id"], friend["id"]


def _an_invitation(caller, path, body):
    _a_friend_and_a_game(caller, game := {}, invitation := {})
    path["id"] = ok(caller.attempt(game, "invitations", invitation), 201)["id"]


def _up_to_now(caller, path, body):
    body["upto"] = "now"


def _a_device(caller, path, body):
    body["user_code"] = frontends.device(caller)["user_code"]


def _a_consent(caller, path, body):
    body.pop("user_code", None)
    body |= frontends.REQUEST


# The operations on something other than a game or a league, with what makes it for the caller.
OWN_THINGS = {
    "createToken": _sign_in,
    "updateAccount": _no_new_password,
    "findDevice": _a_device,
    "createConsent": _a_consent,
    "revokeToken": _own_token,
    **dict.fromkeys(("getProfile", "listHistory"), _own_account),
    **dict.fromkeys(("getUser", "deleteUser", "createUserToken", "banUser", "unbanUser"), _a_user),
    **dict.fromkeys(("getSeek", "withdrawSeek"), _a_seek),
    "blockPlayer": _a_rival,
    "liftBlock": _a_block,
    "reportAccount": _a_public_account,
    "findGame": _a_code,
    "askFriend": _a_rival,
    **dict.fromkeys(("acceptFriend", "removeFriend"), _a_friend),
    "inviteFriend": _a_friend_and_a_game,
    "dropInvitation": _an_invitation,
    "markNotificationsRead": _up_to_now,
}
