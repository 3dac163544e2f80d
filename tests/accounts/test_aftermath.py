"""Bans and deletions stop the account first, and finish even if their server dies."""

import pytest
import time_machine
from django.utils import timezone

from spyn_api.accounts import aftermath, bans, hooks
from spyn_api.accounts.deletion import delete_account
from spyn_api.accounts.models import FOR_GOOD, Account, IdempotencyKey
from spyn_api.jobs.queue import run_due
from spyn_api.jobs.tasks import LEASE
from tests.support.client import each, ok, refused
from tests.support.moderator import Moderator


def crash(account_id):
    raise RuntimeError("the server died here")


def resume_later():
    with time_machine.travel(timezone.now() + LEASE):
        run_due(raising=False)


def test_an_interrupted_deletion_resumes(ana, eva, monkeypatch):
    game = eva.create(1)
    ana.join(game)
    eva.move(game, "start")
    ok(ana.send("PATCH", "/accounts/me", {"name": "Anita"}, {"Idempotency-Key": "key"}))
    with monkeypatch.context() as patch:
        patch.setattr(hooks, "on_deletion", [crash])
        with pytest.raises(RuntimeError):
            delete_account(ana.account["id"])
    refused(ana.send("GET", "/accounts/me"), 401, "invalid_token")
    run_due()  # too soon: its own server may still be at work
    assert each(eva.read(game), "name") == ["Player 1", "Ana"]
    resume_later()
    assert each(eva.read(game), "name") == ["Player 1", "Player 2"]
    assert not IdempotencyKey.objects.exists()
    assert not aftermath.follow_up.job(ana.account["id"])


@pytest.mark.parametrize("lifted", [False, True])
def test_an_interrupted_ban_resumes_unless_it_was_lifted(ana, monkeypatch, lifted):
    monkeypatch.setattr(hooks, "on_ban", [crash])
    with pytest.raises(RuntimeError):
        bans.ban(ana.account["id"], FOR_GOOD)
    refused(ana.send("GET", "/accounts/me"), 403, "banned")
    if lifted:
        Account.objects.update(banned_until=None)
    ended = []
    monkeypatch.setattr(hooks, "on_ban", [ended.append])
    resume_later()
    resume_later()
    assert ended == ([] if lifted else [ana.account["id"]])


def test_an_account_that_keeps_failing_holds_up_no_other(ana, eva, monkeypatch):
    for client in (ana, eva):
        bans.impose(client.account["id"], FOR_GOOD)
    monkeypatch.setattr(hooks, "on_ban", [lambda pk: pk == ana.account["id"] and crash(pk)])
    resume_later()
    assert aftermath.follow_up.job(ana.account["id"])
    assert not aftermath.follow_up.job(eva.account["id"])


def test_the_same_ban_twice_is_recorded_once(ana):
    recorded = []
    for _ in range(2):
        bans.ban(ana.account["id"], FOR_GOOD, lambda: recorded.append("ban"))
    assert recorded == ["ban"]


def test_a_ban_ends_admin_sessions_for_good(db):
    marta = Moderator()
    assert marta.http.get("/admin/").status_code == 200
    bans.ban(marta.account.pk, FOR_GOOD)
    Account.objects.update(banned_until=None)
    assert marta.http.get("/admin/").status_code == 302
