from spyn_api.accounts.integrations import create_app
from tools.recorder import Recorder

REF = "chat:4071"


def play(call: Recorder) -> None:
    _, call.token = create_app("Dice bot")
    call("putUser", "A new user", {"name": "Eva"}, ref=REF)
    call("putUser", "A new name", {"name": "Evita"}, ref=REF)
    call("getUser", "A user", ref=REF)
    call("listUsers", "One user")
    call("createUserToken", "For a phone", {"label": "Eva's phone"}, ref=REF)
    call("banUser", "Until a date", {"until": "2099-01-01T00:00:00Z"}, ref=REF)
    call("unbanUser", ref=REF)
    call("deleteUser", ref=REF)
    call("getUser", "An unknown ref", ref=REF, refused="user_not_found")
