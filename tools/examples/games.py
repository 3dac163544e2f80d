from tools.recorder import Recorder


def play_online(call: Recorder, ana: str, inigo: str) -> None:
    call.token = ana
    game = call("createGame", "An online game", {"listed": True, "max_players": 4})["game"]
    call.game = game["id"]
    call("configureGame", "Two minutes a turn", {"turn_seconds": 120})
    call("seed", "A seed of your own", {"client_seed": "ana-1"})
    call.token = inigo
    call("listGames", "The lobby", query={"listed": "true", "status": "waiting"})
    call("cancel", "A stranger acts", {}, refused="not_a_player")
    call("joinGame", "By code", {"code": game["code"]})
    call("start", "A guest starts", {}, refused="host_only")
    call.token = ana
    call("addPlayer", "A bot", {"bot": "normal"})
    call("removePlayer", "The bot is sent away", player=3)
    call("ready", "With no seed", {})
    call("start", "Server dice", {})
    key = {"Idempotency-Key": "d6c1f0aa"}
    faces = call("roll", "Server dice", {}, headers=key)["game"]["turn"]["faces"]
    call("stand", "A key used twice", {}, headers=key, refused="idempotency_key_reused")
    call("reroll", "Nothing kept", {"keep": []}, refused="invalid")
    call("stand", "The game has moved on", {"expected_version": 1}, refused="stale_version")
    keep = sorted(sorted(range(6), key=faces.__getitem__)[-3:])
    call("reroll", "Keep three dice", {"keep": keep})
    call("getAdvice", "After a reroll")
    version = call("getGame", "In mid-turn")["version"]
    call("stand", "Server dice", {})
    call("listEvents", "The last move", query={"after": version})
    call("reportGame", "A player", {"player": 2, "reason": "The name is an insult."})
    call.token = inigo
    call("resign", "Seat 1 gives up", {"seat": 1})
    call("getAnalysis", "A short game")
    call("getAdvice", "Too late for advice", refused="game_over")
    call("rematch", "The next round", {})


def keep_score(call: Recorder) -> None:
    table = {"dice": "table", "players": [{"name": "Ana"}, {"name": "Eva"}]}
    call.game = call("createGame", "At the table", table)["game"]["id"]
    call("updatePlayer", "A new name", {"name": "Eva M."}, player=2)
    call("start", "Real dice", {"lives": [21, 19]})
    call("roll", "Real dice", {"faces": [6, 2, 5, 6, 1, 4]})
    call("reroll", "Real dice", {"keep": [0, 2, 3], "faces": [6, 5, 5]})
    call("stand", "Only in this turn", {"seat": 0, "expected_turn": 1})
    call("score", body={"total": 18})
    call("undo", "A mistyped total", {})
    call("score", "A whole turn", {"total": 28, "expected_turn": 2})
    call("correctTurn", "It was 33", {"total": 33}, number=1)
    call("listTurns", "Two turns")
    call("getSheet", "The start of the page")
    call("getSheetCsv", "Two turns")
    call("importGame", "A table game", call("exportGame", "A table game"))
    call("cancel", "Time to go home", {})


def change_hands(call: Recorder, ana: str, inigo: str) -> None:
    call.token = ana
    players = [{"name": "Ana"}, {"name": "Íñigo", "open": True}]
    body = {"dice": "table", "title": "Friday", "scorers": "anyone", "players": players}
    game = call("createGame", "Anyone keeps score", body)["game"]
    call.token, call.game = inigo, game["id"]
    call("findGame", "By code", {"code": game["code"]})
    call("joinGame", "Only to watch", {"code": game["code"], "watch": True})
    call("joinGame", "Taking over a seat", {"code": game["code"], "player": 2})
    call("releaseSeat", "The wrong seat", {}, player=2)
    call("joinGame", body={"code": game["code"], "player": 2})
    call.token = ana
    call("handOver", "To player 2", {"player": 2})
    call("sendEmote", "A greeting", {"emote": "hello"})
    block = call("blockPlayer", "Player 2", {"game": game["id"], "player": 2})
    call("listBlocks", "One block")
    call("liftBlock", id=block["id"])
    call("leaveGame", "Giving up a seat", {})


def play(call: Recorder) -> None:
    call("createGame", "No token", {}, refused="not_authenticated")
    call("getGame", "An unknown id", id="0" * 32, refused="game_not_found")
    call("getBlankSheet", "The start of the page", query={"names": "Ana,Eva"})
    position = {"lives": [12, 3], "faces": [6, 6, 6, 5, 5, 3], "kept": [0, 1, 2]}
    call("getPositionAdvice", "Two players", position)
    ana = call("createAccount", body={"name": "Ana"})["token"]
    inigo = call("createAccount", body={"name": "Íñigo"})["token"]
    call.token = ana
    call("createGame", "Against a bot", {"players": [{"name": "Ana"}, {"bot": "normal"}]})
    play_online(call, ana, inigo)
    call.token = ana
    keep_score(call)
    change_hands(call, ana, inigo)
