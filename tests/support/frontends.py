"""A third-party frontend, signing in as the RFCs have it."""

from urllib.parse import parse_qsl, urlsplit

from tests.support.client import Client, ok

# The example of RFC 7636, appendix B.
VERIFIER = "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk"
CLIENT = {"client_id": "Dice page", "redirect_uri": "https://dice.example/back"}
REQUEST = CLIENT | {
    "response_type": "code",
    "scope": "play",
    "code_challenge": "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM",
    "code_challenge_method": "S256",
}
DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code"


def form(client, path, **fields):
    return client.http.post(f"/api/v1/oauth/{path}", data=fields)


def query_of(consent):
    return dict(parse_qsl(urlsplit(consent["redirect_to"]).query))


def consent(owner, **changes):
    """What the browser brings back to the frontend."""
    return query_of(ok(owner.send("POST", "/oauth/consents", REQUEST | changes), 201))


def exchange(client, code, **changes):
    sent = CLIENT | {"grant_type": "authorization_code", "code": code, "code_verifier": VERIFIER}
    return form(client, "token", **sent | changes)


def signed_in(owner, answer):
    return Client(owner.http, ok(answer)["access_token"], owner.account)


def frontend(owner, scope="play"):
    return signed_in(owner, exchange(owner, consent(owner, scope=scope)["code"]))


def device(client, name="Dice bot", scope="play"):
    return ok(form(client, "device", client_id=name, scope=scope))


def poll(client, asked, name="Dice bot"):
    sent = {"grant_type": DEVICE_GRANT, "client_id": name, "device_code": asked["device_code"]}
    return form(client, "token", **sent)


def error(answer):
    return ok(answer, 400)["error"]
