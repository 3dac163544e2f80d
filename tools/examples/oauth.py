from django.test import Client

from tools.recorder import Recorder


def play(call: Recorder) -> None:
    call.token = call("createAccount", body={"name": "Ana"})["token"]
    request = {
        "response_type": "code",
        "client_id": "dice.example",
        "redirect_uri": "https://dice.example/back",
        "scope": "play",
        "state": "af0ifjsldkj",
        "code_challenge": "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM",
        "code_challenge_method": "S256",
    }
    call("createConsent", "For a web page", request)
    form = "client_id=Dice+bot&scope=play", "application/x-www-form-urlencoded"
    device = Client(headers={"Host": "spyn.example"}).post("/api/v1/oauth/device", *form).json()
    call("findDevice", "A chat bot", {"user_code": device["user_code"]})
    call("createConsent", "For a device", {"user_code": device["user_code"]})
