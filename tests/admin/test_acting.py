"""The forms: a second click, what can't apply, and where a ban's form starts."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.urls import reverse

from games.moderation.models import Action
from spyn_api.accounts.models import FOR_GOOD, Account
from tests.support.client import ok, refused
from tests.support.moderator import PASSWORD, Moderator, Visitor

ACTS = ["cancel_game", "unlist_game", "remove_player", "replace_name", "replace_title"]
ACTS += ["ban", "resolve_report", "dismiss_report"]


def filled(moderator, ana, act):
    """The ids of the act's page, and its form as a browser would send it."""
    game = ana.create(players=[{"name": "Rude"}, {"name": "Luz"}], listed=True, title="Ruder")
    report = ok(ana.attempt(game, "reports", {"reason": "Rude"}), 201)
    ids = {"game": [game["id"]], "title": [game["id"]], "ban": [ana.account["id"]]}
    ids = (ids | {"report": [report["id"]]}).get(act.split("_")[-1], [game["id"], 1])
    form = moderator.open(act, *ids).context["form"]
    return ids, {field.name: field.value() for field in form if field.value() is not None}


@pytest.mark.parametrize("act", ACTS)
def test_a_second_click_is_done_too_and_records_nothing(ana, moderator, act):
    ids, form = filled(moderator, ana, act)
    for _ in range(2):
        response = moderator.attempt(act, *ids, **form)
        assert "Done" in moderator.http.get(response.url).text
    del form["nonce"]  # as from a second tab
    moderator.attempt(act, *ids, **form)
    assert Action.objects.count() == 1


@pytest.mark.postgres
@pytest.mark.django_db(transaction=True)
def test_two_clicks_at_once_record_one_entry(ana, nobody):
    moderator = Moderator(superuser=True)

    def click(url, form):
        browser = Visitor()
        browser.cookies.update(moderator.http.cookies)
        try:
            return browser.post(url, form | {"reason": "Abuse"}).status_code
        finally:
            connection.close()

    for act in ACTS:
        ids, form = filled(moderator, nobody.guest(), act)
        with ThreadPoolExecutor(2) as pool:
            clicks = [pool.submit(click, reverse(f"admin:{act}", args=ids), form) for _ in "12"]
        assert [one.result() for one in clicks] == [302, 302], act
    assert sorted(Action.objects.values_list("kind", flat=True)) == sorted(ACTS)


def test_what_cannot_apply_is_not_offered_and_says_why(ana, moderator):
    cancelled, playing = ana.create(listed=True), ana.online(3)
    ana.move(cancelled, "cancel")
    ana.move(playing, "resign", seat=1)
    for game, player, act, why in (
        (cancelled, [], "unlist_game", "nobody can join it"),
        (cancelled, [], "cancel_game", "nothing to cancel"),
        (playing, [2], "remove_player", "This player is already out."),
    ):
        url = reverse(f"admin:{act}", args=[game["id"], *player])
        report = ok(ana.attempt(game, "reports", {"player": 2, "reason": "Rude"}), 201)
        assert url not in moderator.open("games_game_change", game["id"]).text
        assert url not in moderator.open("moderation_report_change", report["id"]).text
        for page in (moderator.http.get(url), moderator.attempt(act, game["id"], *player)):
            assert why in page.text
            assert 'name="reason"' not in page.text


@pytest.mark.parametrize("days", [0, 30])
def test_changing_a_ban_starts_from_the_one_in_force(ana, moderator, days):
    account = Account.objects.filter(pk=ana.account["id"])
    moderator.ban(ana, days)
    before = account.get().banned_until
    chosen = moderator.open("ban", ana.account["id"]).context["form"]["days"].value()
    response = moderator.attempt("ban", ana.account["id"], days=chosen)
    assert "nothing changed" in moderator.http.get(response.url).text
    assert (account.get().banned_until, Action.objects.count()) == (before, 1)
    assert (before == FOR_GOOD) == (days == 0)
    moderator.ban(ana, 1)
    assert account.get().banned_until < before


@pytest.mark.parametrize(("stop", "restore"), [("ban", "unban"), ("stand_down", "appoint")])
def test_a_session_does_not_come_back_with_its_account(moderator, stop, restore):
    root = Moderator("root", superuser=True)
    root.act(stop, moderator.account.pk, days=1)
    root.act(restore, moderator.account.pk)
    assert moderator.http.get("/admin/").status_code == 302


def test_a_password_changed_in_the_admin_revokes_tokens(nobody, moderator):
    nobody.token = moderator.account.issue_token()
    new = "otra clave bien larga"
    form = {"old_password": PASSWORD, "new_password1": new, "new_password2": new}
    assert moderator.http.post("/admin/password_change/", form).status_code == 302
    refused(nobody.send("GET", "/accounts/me"), 401, "invalid_token")
    moderator.open("index")


def test_every_refusal_has_a_way_back(moderator):
    pages = [
        (moderator.http.get(reverse("admin:new_moderator")), 403),
        (moderator.http.get("/admin/elsewhere/"), 404),
        (moderator.http.get("/admin/moderation/report/7/change/"), 404),
        (moderator.http.get("/admin/games/game/?seed=1"), 400),
        (Visitor(enforce_csrf_checks=True).post("/admin/login/"), 403),
    ]
    for page, status in pages:
        assert page.status_code == status
        assert '<a class="button" href="/admin/">' in page.text
