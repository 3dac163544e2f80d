from tools.recorder import Recorder

PASSWORD = "six dice, thirty points"


def play(call: Recorder) -> None:
    call.token = call("createAccount", "A guest", {"name": "Ana"})["token"]
    call("getAccount", "A guest")
    credentials = {"username": "ana", "password": PASSWORD}
    call("updateAccount", "A username and a password", credentials)
    call("createToken", "Another device", credentials | {"label": "Ana's tablet"})
    link = call("createLink", "For a QR code")["link"]
    call("createToken", "With a link", {"link": link})
    call("revokeToken", id=call("listTokens", "Three devices")["results"][0]["id"])
    call("exportAccount", "An account that has yet to play")
    call("deleteAccount")
    call("getAccount", "A revoked token", refused="invalid_token")
