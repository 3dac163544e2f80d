from tools.recorder import Json, Recorder


def play(call: Recorder) -> None:
    from games.jobs import outbox  # these need Django to be set up
    from spyn_api.jobs.queue import run_due

    ana, leo = (call("createAccount", body={"name": name}) for name in ("Ana", "Leo"))
    call.token = leo["token"]
    seek = call("createSeek", "A game of four, with a house rule", _FOUR)
    call("getSeek", "Still waiting", id=seek["id"])
    call("listSeeks", "One seek")
    call("withdrawSeek", id=seek["id"])
    for number in range(10):
        _duel(call, [ana, leo][:: -1 if number % 3 == 1 else 1], recorded=number == 0)
    outbox.dispatch()
    run_due()

    call.token, account = "", ana["account"]["id"]
    call("getProfile", "A private profile", id=account, refused="account_not_found")
    for player in (leo, ana):
        call.token = player["token"]
        call("updateAccount", body={"public": True})
    call("getProfile", "After ten rated duels", id=account)
    call("listHistory", "The last two games", id=account, query={"limit": 2})
    rude = {"reason": "An insult for a name"}
    call("reportAccount", "From the leaderboard", rude, id=leo["account"]["id"])
    call("getLeaderboard", "Two players")


_FOUR = {"players": 4, "rules": {"hit_faces": True}, "turn_seconds": 30}


def _duel(call: Recorder, players: list[Json], *, recorded: bool) -> None:
    """Someone stands on a first throw, and the second of `players` resigns."""
    from games.matchmaking.matcher import match_waiting

    for player in players:
        call.token, noted = player["token"], recorded and player is players[-1]
        seek = call("createSeek", "A rated duel" if noted else "", {"rated": True})
    match_waiting()
    call.game = call("getSeek", "Matched" if recorded else "", id=seek["id"])["game"]
    if recorded:
        call("withdrawSeek", "Too late", id=seek["id"], refused="seek_matched")
    for player in players:
        call.token = player["token"]
        game = call("ready", body={})["game"]
    seat = next(player["seat"] for player in game["players"] if player["mine"])
    call.token = players[game["turn"]["seat"] == seat]["token"]
    call("roll", body={})
    if call("stand", body={})["game"]["status"] == "playing":
        call.token = players[-1]["token"]
        call("resign", body={"seat": seat})
