import pytest
from django.utils import timezone

from games.feed.models import Webhook
from games.moderation.models import Action
from tests.support.client import Client, ok, refused
from tests.support.moderator import Moderator

ME = "/accounts/me"


@pytest.fixture
def root(db):
    return Moderator("root", superuser=True)


def audited():
    return list(Action.objects.order_by("id").values_list("kind", "name"))


def test_an_app_is_made_and_its_key_rotated(root, nobody):
    assert root.attempt("create_app", name="\u202e").context["form"].errors["name"]
    page = root.attempt("create_app", name="Dice bot")
    assert "no-store" in page["Cache-Control"]
    old = Client(nobody.http, page.context["key"])
    app, [key] = old.get(ME), old.pages("/tokens")
    new = Client(nobody.http, root.attempt("add_key", app["id"]).context["key"])
    root.act("revoke_key", app["id"], key["id"])
    refused(old.send("GET", ME), 401, "invalid_token")
    assert new.get(ME) == app
    assert new.token not in root.open("feed_app_change", app["id"]).text
    assert audited() == [(kind, "Dice bot") for kind in ("create_app", "add_key", "revoke_key")]


def test_only_an_apps_own_keys_are_handled_here(root, app, ana):
    assert root.attempt("add_key", ana.account["id"]).status_code == 404
    root.attempt("revoke_key", app.account["id"], ana.pages("/tokens")[0]["id"])
    assert (ana.get(ME), audited()) == (ana.account, [])


def test_a_moderator_suspends_an_app_and_lets_it_run_again(app):
    marta, eva = Moderator(), app.user("eva")
    marta.act("suspend_app", app.account["id"])
    marta.attempt("suspend_app", app.account["id"])
    refused(eva.send("GET", ME), 403, "app_suspended")
    marta.act("resume_app", app.account["id"])
    assert eva.get(ME)["name"] == "Eva"
    assert [kind for kind, _ in audited()] == ["suspend_app", "resume_app"]


def test_an_apps_page_has_its_users_reports_and_its_webhooks_but_no_secret(app, ana):
    game, marta = app.user("eva").create(1), Moderator()
    ana.join(game)
    ok(ana.attempt(game, "reports", {"player": 1, "reason": "<b>Rude</b>"}), 201)
    Webhook.objects.create(
        **{"app_id": app.account["id"], "cursor": 0, "due_at": None, "secret": "whsec_hidden"},
        **{"url": "https://bot.example/hidden", "failed_at": timezone.now(), "failure_status": 410},
    )
    assert "paused" in marta.open("feed_app_changelist").text
    page = marta.open("feed_app_change", app.account["id"]).text
    assert all(text in page for text in ("&lt;b&gt;Rude", "bot.example", "paused", "HTTP 410"))
    assert "hidden" not in page.partition("<section>")[2]
    user = app.get("/app/users/eva")["id"]
    assert "Dice bot" in marta.open("accounts_account_change", user).text


@pytest.mark.parametrize("act", ["create_app", "add_key"])
def test_a_second_click_names_the_key_that_nobody_saw(root, app, nobody, act):
    ids = [app.account["id"]] if act == "add_key" else []
    first, second = (root.attempt(act, *ids, name="Other", nonce="one form") for _ in range(2))
    unseen = Client(nobody.http, first.context["key"])
    [key] = [token["id"] for token in unseen.pages("/tokens") if token["current"]]
    assert f"made key #{key}," in second.text
    assert unseen.token not in second.text
    assert root.http.post(second.context["revoke"], {"reason": "Unseen"}).status_code == 302
    refused(unseen.send("GET", ME), 401, "invalid_token")
    assert [kind for kind, _ in audited()] == [act, "revoke_key"]


def test_webhooks_on_one_host_differ_and_stop_with_their_app(root, app):
    number = app.account["id"]
    hooks = [
        Webhook.objects.create(app_id=number, cursor=0, url=f"https://bot.example/{path}")
        for path in "ab"
    ]
    assert all(str(hook.pk) in root.open("feed_app_change", number).text for hook in hooks)
    root.act("suspend_app", number)
    for page in root.open("feed_app_change", number), root.open("feed_app_changelist"):
        assert page.text.count("stopped with its app") == 2
