from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from spyn_api.accounts import bans
from spyn_api.accounts.models import FOR_GOOD, Account, Link
from tests.accounts.test_accounts import LOGIN, PASSWORD, update
from tests.support.client import Client, ok, refused


def link_of(client):
    return {"link": ok(client.send("POST", "/tokens/links", {}), 201)["link"]}


def test_a_link_signs_one_device_in(ana, nobody):
    link = link_of(ana)
    assert link["link"] not in str(Link.objects.values().get())
    made = ok(nobody.send("POST", "/tokens", link | {"label": "Phone"}), 201)
    phone = Client(nobody.http, made["token"])
    assert phone.get("/accounts/me") == ana.account
    assert [token["label"] for token in ana.pages("/tokens")] == ["Phone", ""]
    refused(nobody.send("POST", "/tokens", link), 401, "invalid_link")


def test_a_link_lasts_ten_minutes(ana, nobody):
    first, second = link_of(ana), link_of(ana)
    with time_machine.travel(timezone.now() + timedelta(minutes=9)):
        ok(nobody.send("POST", "/tokens", first), 201)
    with time_machine.travel(timezone.now() + timedelta(minutes=10)):
        refused(nobody.send("POST", "/tokens", second), 401, "invalid_link")
        link_of(ana)
    assert Link.objects.count() == 1


def test_a_link_dies_with_its_token(ana, nobody):
    link = link_of(ana)
    ana.send("DELETE", f"/tokens/{ana.pages('/tokens')[0]['id']}")
    refused(nobody.send("POST", "/tokens", link), 401, "invalid_link")


def test_a_link_dies_with_a_change_of_password(ana, nobody):
    ok(update(ana, LOGIN))
    link = link_of(ana)
    ok(update(ana, {"password": "otra distinta del todo", "current_password": PASSWORD}))
    refused(nobody.send("POST", "/tokens", link), 401, "invalid_link")


def test_a_link_gets_nobody_round_a_ban(ana, nobody):
    link = link_of(ana)
    bans.ban(ana.account["id"], FOR_GOOD)
    refused(nobody.send("POST", "/tokens", link), 403, "banned")
    assert Account.objects.get().tokens.count() == 1


@pytest.mark.parametrize(
    ("body", "fields"),
    [
        ({}, ["username", "password"]),
        ({"username": "ana"}, ["password"]),
        ({"link": "x", "password": PASSWORD}, ["link"]),
        ({"link": "\ud800"}, ["link"]),
    ],
)
def test_a_sign_in_takes_a_link_or_a_password(nobody, body, fields):
    assert list(refused(nobody.send("POST", "/tokens", body), 400, "invalid")["errors"]) == fields


def test_the_whole_address_of_a_link_can_be_pasted(ana, nobody):
    link = ok(ana.send("POST", "/tokens/links", {}), 201)["link"]
    pasted = f" https://a-rather-long-name.for-the-friday-league.spyn.example:8443/#/link/{link}\n"
    assert ok(nobody.send("POST", "/tokens", {"link": pasted}), 201)["account"] == ana.account
