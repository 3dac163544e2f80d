from tools.recorder import Recorder


def play(call: Recorder) -> None:
    call.token = call("createAccount", body={"name": "Ana"})["token"]
    call.game = call("createGame", body={"dice": "table", "ref": "evening:1"})["game"]["id"]
    call("cancel")
    call("exportGames", "One cancelled game")
