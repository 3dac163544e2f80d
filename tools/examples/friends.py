from ipaddress import ip_address, ip_network
from unittest import mock

from cryptography.hazmat.primitives.asymmetric import ec
from django.test import override_settings
from py_vapid import Vapid

from games.jobs import outbox
from games.push.models import ServerKey
from tools.recorder import Recorder


def play(call: Recorder) -> None:
    ana, leo = (call("createAccount", body={"name": name})["token"] for name in ("Ana", "Leo"))
    call.token = ana
    game = call("createGame", body={})["game"]
    call.token, call.game = leo, game["id"]
    cursor = call("listNotifications", query={"after": "now"})["cursor"]
    call("joinGame", body={"code": game["code"]})
    call("getPresence", "Both are here")
    call.token = ana
    friend = call("askFriend", "A rival", {"game": call.game, "player": 2})["id"]
    call.token = leo
    call("acceptFriend", "Now friends", id=call("listFriends", "A request")["results"][0]["id"])

    call.token = ana
    call.game = call("createGame", body={"turn_seconds": 86400})["game"]["id"]
    call("inviteFriend", "To a slow game", {"friend": friend})
    call.token = leo
    outbox.dispatch()
    told = call("listNotifications", "A request, and an invitation", query={"after": cursor})
    call("markNotificationsRead", "All of that page", {"upto": told["cursor"]})
    call("dropInvitation", id=call("listInvitations", "One to answer")["results"][0]["id"])
    call.token = ana
    call("removeFriend", id=friend)
    _push(call)


def _push(call: Recorder) -> None:
    always_the_same = Vapid(ec.derive_private_key(2026, ec.SECP256R1()))
    ServerKey.objects.create(pem=always_the_same.private_pem().decode())
    keys = {"p256dh": call("getPushKey", "A key")["key"], "auth": "c2l4IGRpY2UsIDEgbGlmZQ"}
    body = {"endpoint": "https://push.example/send/4071", "expirationTime": None, "keys": keys}
    with (
        mock.patch("games.feed.webhooks.addresses.resolve", return_value=[ip_address("127.0.0.1")]),
        override_settings(SPYN_WEBHOOK_NETWORKS=[ip_network("127.0.0.1")]),
    ):
        call("unsubscribeFromPush", id=call("subscribeToPush", "A browser", body)["id"])
