from tests.callers import GAME, HOST, Row, any_account, anyone, players


def one_turn(callers, game):
    callers["host"].move(game, "score", total=30)
    return {"turns": 1}


def back_in_the_lobby(callers, game):
    callers["host"].move(game, "undo")
    return {}


def hosts_block(callers, game):
    made = callers["host"].send("POST", "/blocks", {"game": game["id"], "player": 2})
    return {"blocks": made.json()["id"]}


ROWS = [
    Row("GET api/v1/games", anyone()),
    Row("POST api/v1/games", any_account(201)),
    Row("POST api/v1/games/join", any_account(), body=lambda host, game: {"code": game["code"]}),
    Row("POST api/v1/games/join", players(), body=lambda host, game: {"game": game["id"]}),
    Row(
        "POST api/v1/games/import",
        any_account(201),
        "finished",
        lambda host, game: host.get(f"/games/{game['id']}/export"),
    ),
    Row("GET api/v1/games/export", any_account(), "finished"),
    Row("POST api/v1/games/find", any_account(), body=lambda host, game: {"code": game["code"]}),
    Row(f"POST {GAME}/players/<int:player>/release", players(), "table"),
    Row(f"POST {GAME}/players", HOST, "table", {"player": 2}, setup=back_in_the_lobby),
    Row(f"PATCH {GAME}/turns/<int:number>", HOST, "table", {"lives": [9] * 3}, f"{GAME}/turns/0"),
    Row(f"GET {GAME}", anyone()),
    Row(f"PATCH {GAME}", HOST, body={"listed": True}),
    Row(f"POST {GAME}/players", HOST, body={"name": "Luz"}),
    Row(f"PATCH {GAME}/players/<int:player>", players(), body={"name": "Luz"}),
    Row(f"PATCH {GAME}/players/<int:player>", HOST, body={"seat": 0}),
    Row(f"DELETE {GAME}/players/<int:player>", players()),
    Row(f"DELETE {GAME}/players/<int:player>", HOST, path=f"{GAME}/players/1"),
    Row(f"POST {GAME}/seed", players(), body={"client_seed": "luz"}),
    Row(f"PATCH {GAME}/players/<int:player>", players(host=403), body={"open": True}),
    Row(f"POST {GAME}/ready", players()),
    Row(f"POST {GAME}/leave", players()),
    Row(f"POST {GAME}/host", HOST, body={"player": 2}),
    Row(f"PATCH {GAME}/turns/<int:number>", HOST, "table", {"total": 31}, setup=one_turn),
    Row("GET api/v1/blocks", any_account()),
    Row(
        "POST api/v1/blocks",
        players(201, 201),
        body=lambda host, game: {"game": game["id"], "player": 3},
    ),
    Row("DELETE api/v1/blocks/<int:id>", [401, 404, 404, 204, 403, 404], setup=hosts_block),
    Row(f"POST {GAME}/emotes", players(204, 204), body={"emote": "hello"}),
    Row(f"POST {GAME}/start", HOST),
    Row(f"POST {GAME}/cancel", HOST),
    Row(f"POST {GAME}/roll", players(seated=409), "playing"),
    Row(f"POST {GAME}/reroll", players(seated=409), "rolled", {"keep": [0]}),
    Row(f"POST {GAME}/stand", players(seated=409), "rolled"),
    Row(f"POST {GAME}/score", players(seated=409), "table", {"total": 30}),
    Row(f"POST {GAME}/resign", players(host=403), "playing", {"seat": 1}),
    Row(f"POST {GAME}/resign", players(), "table", {"seat": 1}),
    Row(f"POST {GAME}/undo", HOST, "table"),
    Row(f"POST {GAME}/rematch", players(201, 201), "finished"),
    Row(f"POST {GAME}/reports", any_account(201), body={"reason": "Rude"}),
    *(
        Row(f"GET {GAME}/{part}", anyone(), "finished")
        for part in ("events", "turns", "stream", "export", "sheet", "sheet.csv", "analysis")
    ),
    Row(f"GET {GAME}/advice", anyone(), "rolled"),
    Row("POST api/v1/advice", anyone(), body={"lives": [10, 10]}),
    Row("GET api/v1/sheet", anyone()),
]
