import uuid

import pytest
from django.contrib.auth.models import Group
from django.urls import reverse

from games.admin.site import ACTS, site
from games.moderation.models import Action
from spyn_api.accounts.models import Account
from tests.support.client import ok
from tests.support.moderator import PASSWORD, Moderator, Visitor

FOR_SUPERUSERS = {"appoint", "stand_down", "new_moderator"}


@pytest.fixture
def root(db):
    return Moderator("root", superuser=True)


def sign_in(username, password, address="203.0.113.1"):
    form = {"username": username, "password": password, "next": "/admin/"}
    return Visitor().post("/admin/login/", form, REMOTE_ADDR=address)


def test_the_moderators_group_can_do_this_and_no_more(db):
    granted = Group.objects.get(name="Moderators").permissions.values_list("codename", flat=True)
    assert {*granted} == {
        *("view_game", "view_account", "view_report", "view_action"),
        *(
            f"view_{model._meta.model_name}"
            for model in site._registry
            if model._meta.default_permissions
        ),
        *("cancel_game", "unlist_game", "remove_player", "replace_name"),
        *("ban_account", "close_report", "hand_over_league"),
    }


@pytest.mark.parametrize(
    ("name", "route"),
    [
        act[:2]
        for act in ACTS
        if act[2].__module__.startswith("games.admin") and "<slug" not in act[1]
    ],
)
def test_each_action_takes_its_permission(ana, moderator, root, name, route):
    game = ana.create()
    report = ok(ana.attempt(game, "reports", {"reason": "Rude"}), 201)
    known = {"game": game["id"], "player": 1, "account": ana.account["id"], "report": report["id"]}
    url = reverse(f"admin:{name}", kwargs={k: v for k, v in known.items() if f":{k}>" in route})
    mere_staff = Moderator("staff")
    mere_staff.account.groups.clear()
    assert Visitor(headers={"Authorization": f"Bearer {ana.token}"}).post(url).status_code == 302
    assert mere_staff.http.post(url, {"reason": "Mine", "days": 1}).status_code == 403
    assert moderator.http.get(url).status_code == (403 if name in FOR_SUPERUSERS else 200)
    assert root.http.get(url).status_code == 200
    assert not Action.objects.exists()


def test_an_action_needs_the_forms_token(ana, moderator):
    moderator.http.handler.enforce_csrf_checks = True
    assert moderator.attempt("cancel_game", ana.create()["id"]).status_code == 403


def test_not_even_a_superuser_edits_or_deletes_a_row(ana, root):
    game = ana.online()
    base = f"/admin/games/game/{game['id']}"
    assert root.http.post(f"{base}/change/", {"status": "finished"}).status_code == 405
    for url in (f"{base}/delete/", "/admin/games/game/add/", "/admin/games/event/"):
        assert root.http.post(url, {"post": "yes"}).status_code == 404
    wipe = {"action": "delete_selected", "_selected_action": game["id"], "post": "yes"}
    root.http.post("/admin/games/game/", wipe)
    assert ana.read(game) == game


@pytest.mark.parametrize(
    "probe",
    [
        "games/game/?seed__startswith=a",
        "games/game/?host__password__startswith=a",
        "accounts/account/?password__startswith=a",
        "accounts/account/?tokens__digest__startswith=a",
        "moderation/report/?game__seed__startswith=a",
    ],
)
def test_a_filter_cannot_spell_out_a_secret(root, probe):
    assert root.http.get(f"/admin/{probe}").status_code == 400


def test_what_does_not_exist_is_not_found(ana, root):
    game = ana.create()["id"]
    for url in (
        "games/game/nonsense/change/",
        f"games/game/{uuid.uuid4()}/cancel/",
        f"games/game/{game}/players/{10**30}/remove/",
        f"accounts/account/{10**30}/ban/",
        f"moderation/report/{10**30}/change/",
    ):
        assert root.http.get(f"/admin/{url}").status_code == 404


def test_only_a_superuser_bans_staff_and_that_signs_them_out(moderator, root):
    assert moderator.attempt("ban", root.account.pk, days=1).status_code == 403
    assert root.attempt("ban", root.account.pk, days=1).status_code == 403
    root.act("ban", moderator.account.pk, days=1)
    assert moderator.http.get("/admin/").status_code == 302
    assert sign_in("marta", PASSWORD).status_code == 200


def test_a_superuser_adds_a_moderator_and_stands_them_down(root):
    assert "too short" in root.attempt("new_moderator", username="Luz", password="luz").text
    assert (
        "has this username"
        in root.attempt("new_moderator", username="ROOT", password=PASSWORD).text
    )
    root.act("new_moderator", username="Luz", password=PASSWORD)
    luz = Account.objects.get(name="Luz")
    assert luz.has_perm("moderation.ban_account")
    assert sign_in("Luz", PASSWORD).status_code == 302
    root.act("stand_down", luz.pk)
    assert sign_in("Luz", PASSWORD).status_code == 200


def test_a_player_signs_in_only_once_appointed(ana, root):
    assert "needs a username" in root.attempt("appoint", ana.account["id"]).text
    ok(ana.send("PATCH", "/accounts/me", {"username": "ana", "password": PASSWORD}))
    assert sign_in("ana", PASSWORD).status_code == 200
    root.act("appoint", ana.account["id"])
    assert sign_in("ana", PASSWORD).status_code == 302


def test_five_wrong_passwords_lock_that_username_at_that_address(moderator):
    tries = [sign_in(typed, "no").status_code for typed in ("marta", "Marta", "MARTA", "mArta")]
    assert [*tries, sign_in("martA", "no").status_code] == [200] * 4 + [429]
    locked = sign_in("marta", PASSWORD)
    assert (locked.status_code, locked["Retry-After"]) == (429, "900")
    assert sign_in("marta", PASSWORD, "203.0.113.2").status_code == 302


def test_guesses_from_many_addresses_meet_the_rate_limit(moderator, settings):
    settings.SPYN_THROTTLE = True
    settings.SPYN_RATES = settings.SPYN_RATES | {"wrong_passwords_by_username": (2, 60)}
    for host in (1, 2):
        sign_in("marta", "no", f"203.0.113.{host}")
    assert "Too many requests" in sign_in("marta", PASSWORD, "203.0.113.3").text
