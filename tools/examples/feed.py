from ipaddress import ip_address, ip_network
from unittest import mock

from django.test import override_settings

from games.jobs import outbox
from spyn_api.accounts.integrations import create_app
from tools.recorder import Recorder


def play(call: Recorder) -> None:
    _, call.token = create_app("Dice bot")
    call("putUser", body={"name": "Eva"}, ref="eva")
    cursor = call("readFeed", query={"after": "now"})["cursor"]
    call("createGame", body={"ref": "room:7"}, headers={"Spyn-User": "eva"})
    outbox.dispatch()
    call("readFeed", "A user has made a game", query={"after": cursor})

    body = {"url": "https://bot.example/spyn", "types": ["turn_started", "finished"]}
    with (
        mock.patch("games.feed.webhooks.addresses.resolve", return_value=[ip_address("127.0.0.1")]),
        override_settings(SPYN_WEBHOOK_NETWORKS=[ip_network("127.0.0.1")]),
    ):
        hook = call("createWebhook", "For push notifications", body)["id"]
        call("updateWebhook", "The receiver has moved", {"url": "https://new.example/"}, id=hook)
    with mock.patch("games.feed.webhooks.sending.attempt", return_value=204):
        call("testWebhook", "The receiver answers", id=hook)
    call("renewWebhookSecret", "A new secret", id=hook)
    call("listWebhooks", "One webhook")
    call("resumeWebhook", "Active again", id=hook)
    call("deleteWebhook", id=hook)
