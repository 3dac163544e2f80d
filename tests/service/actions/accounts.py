"""Accounts come, change their names, are banned and go."""

import httpx

from spyn_api.accounts.models import Account
from tests.service import stored
from tests.service.registry import action, invariant, refusal
from tests.service.world import APP_USERS, GUESTS, Call, NotNowError
from tests.support.apps import User
from tests.support.client import Client
from tests.support.moderator import Moderator

# Reports and the audit log keep a name as it was, for moderators only.
_KEEP_NAMES = {"moderation_report", "moderation_action"}
_BAN = "/accounts/account/{}/ban/"


class AdminBrowser(Client):
    """A moderator who sends the admin's forms. `token` is the session's key."""

    def send(self, method, path, body=None, headers=None):
        if method == "GET":
            return Client(self.http).send(method, path)
        csrf = "c" * 32
        sent = {"Cookie": f"sessionid={self.token}; csrftoken={csrf}", "X-CSRFToken": csrf}
        response = self.http.request(method, f"/admin{path}", data=body, headers=sent)
        self.http.cookies.clear()
        if response.is_redirect:
            assert "/login/" not in response.headers["location"]
            return httpx.Response(204)
        if response.status_code == 404:
            return httpx.Response(404, json={"code": "no_such_page"})
        assert response.status_code == 200, response.text  # the form again, with what is wrong
        return httpx.Response(409, json={"code": "form_refused"})


def moderator(world):
    new = Moderator(world.word())
    return AdminBrowser(world.http, new.http.cookies["sessionid"].value, {"id": new.account.pk})


def _dispensable(world, kind=Client):
    """Someone who is able, while enough others are."""
    if len(world.able()) < GUESTS + APP_USERS:
        raise NotNowError
    return world.person([one.account["id"] for one in world.people if isinstance(one, kind)])


@action(6)
def sign_up(world):
    if len(world.able()) >= GUESTS + APP_USERS:
        raise NotNowError
    world.sign_up(by_app=world.sometimes(0.3))


@action()
def change_account(world):
    caller = world.person()
    body = {"name": world.name(caller), "public": world.sometimes()}
    return Call(caller, "PATCH", "/accounts/me", body, read=lambda _: "/accounts/me")


@action(2)
def delete_account(world):
    person = _dispensable(world)
    if isinstance(person, User):
        return Call(world.app, "DELETE", f"/app/users/{person.ref}", keyed=False)
    return Call(person, "DELETE", "/accounts/me", keyed=False)


@action()
def ban(world):
    path = _BAN.format(_dispensable(world).account["id"])
    return Call(moderator(world), "POST", path, {"reason": "Abuse", "days": 7}, keyed=False)


@action()
def app_bans_or_unbans(world):
    user = world.pick(one for one in world.people if isinstance(one, User))
    method = "PUT" if user in world.able() else "DELETE"
    return Call(world.app, method, f"/app/users/{user.ref}/ban")


@refusal("invalid_token", "not_authenticated", "banned", "app_suspended", "user_not_found")
def caller_is_shut_out(call):
    about_its_user = call.path.startswith("/app/users/")
    return about_its_user or not Account.objects.get(pk=call.account).is_active


@refusal("no_such_page")
def account_to_ban_is_deleted(call):
    deleted = Account.objects.exclude(deleted_at=None).values_list("pk", flat=True)
    return call.path in map(_BAN.format, deleted)


@invariant
def deleted_names_are_nowhere(world):
    deleted = Account.objects.exclude(deleted_at=None).values_list("pk", flat=True)
    names = [name.lower() for account in deleted for name in world.names[account]]
    for table, rows in stored.rows_by_table().items() if names else ():
        text = "".join(rows).lower() if table not in _KEEP_NAMES else ""
        left = [name for name in names if name in text]
        assert not left, f"a deleted account's names are in {table}: {left}"
