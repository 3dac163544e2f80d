from django.urls import reverse

from tests.support.client import ok, refused
from tests.support.moderator import Moderator

RUDE = {"reason": "An insult"}


def test_a_public_name_is_reported_and_replaced_without_a_ban(ana, eva):
    path, moderator = f"/accounts/{ana.account['id']}", Moderator()
    refused(eva.send("POST", f"{path}/reports", RUDE), 404, "account_not_found")
    ok(ana.send("PATCH", "/accounts/me", {"public": True, "name": "Rude"}))
    receipt = ok(eva.send("POST", f"{path}/reports", RUDE, {"Idempotency-Key": "k"}), 201)

    replace = reverse("admin:replace_subject", args=["account", ana.account["id"]])
    assert replace in moderator.open("accounts_account_change", ana.account["id"]).text
    assert replace in moderator.open("moderation_report_change", receipt["id"]).text
    moderator.http.post(f"{replace}?report={receipt['id']}", {"reason": "Abuse"})
    assert eva.get(path)["name"] == "Player 1"
    refused(ana.send("PATCH", "/accounts/me", {"name": "RUDE"}), 403, "name_locked")

    ok(ana.send("PATCH", "/accounts/me", {"public": False, "name": "Ana"}))
    assert ok(eva.send("POST", f"{path}/reports", RUDE, {"Idempotency-Key": "k"}), 201) == receipt


def test_a_name_that_was_changed_after_its_report_cannot_come_back(ana, eva):
    ok(ana.send("PATCH", "/accounts/me", {"public": True, "name": "Rude"}))
    receipt = ok(eva.send("POST", f"/accounts/{ana.account['id']}/reports", RUDE), 201)
    ok(ana.send("PATCH", "/accounts/me", {"name": "Ana"}))
    replace = reverse("admin:replace_subject", args=["account", ana.account["id"]])
    Moderator().http.post(f"{replace}?report={receipt['id']}", {"reason": "Abuse"})
    assert ana.get("/accounts/me")["name"] == "Ana"
    refused(ana.send("PATCH", "/accounts/me", {"name": "Rude"}), 403, "name_locked")
