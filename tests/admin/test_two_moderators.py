"""What one moderator sees of another's work, and of their own by another way."""

import re
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from games.moderation import actions
from spyn_api.accounts.models import FOR_GOOD, Account
from spyn_api.refusal import Refusal
from tests.support.client import ok
from tests.support.moderator import Moderator


def report(reporter, game, player=1):
    return ok(reporter.attempt(game, "reports", {"player": player, "reason": "Rude"}), 201)["id"]


def done_about(moderator, number):
    page = moderator.open("moderation_report_change", number)
    return [(action.kind, action.name) for action in page.context["actions"]]


def rude_game(host):
    return host.create(players=[{"name": "Rude"}, {"name": "Luz"}])


@pytest.mark.parametrize(("act", "banned_first"), [("ban", False), ("ban", True), ("unban", True)])
def test_a_form_opened_before_anothers_ban_does_not_undo_it(ana, moderator, act, banned_first):
    olga, account = Moderator("olga"), ana.account["id"]
    if banned_first:
        olga.ban(ana, 7)
    seen = moderator.open(act, account).context["form"]["seen"].value()
    olga.ban(ana, 0)
    assert "It has changed" in moderator.attempt(act, account, days=1, seen=seen).text
    assert Account.objects.get(pk=account).banned_until == FOR_GOOD


def test_a_ban_that_commits_after_the_forms_check_is_not_undone_either(ana, moderator):
    as_it_was = Account.objects.get(pk=ana.account["id"])
    moderator.ban(ana, 0)
    context = actions.ModerationContext(moderator.account, "Abuse")
    with pytest.raises(Refusal):
        actions.ban(context, as_it_was, timezone.now() + timedelta(days=1))
    with pytest.raises(Refusal):
        actions.unban(context, as_it_was)
    assert Account.objects.get(pk=as_it_was.pk).banned_until == FOR_GOOD


def test_a_report_shows_that_the_name_which_came_since_was_replaced(ana, eva, moderator):
    number = report(eva, game := rude_game(ana))
    ok(ana.change("PATCH", game, "/players/1", {"name": "Ruder"}))
    link = f"{reverse('admin:replace_name', args=[game['id'], 1])}?report={number}&current"
    assert link.replace("&", "&amp;") in moderator.open("moderation_report_change", number).text
    assert moderator.http.post(link, {"reason": "Abuse"}).status_code == 302
    assert done_about(moderator, number) == [("replace_name", "Ruder")]


def test_a_report_shows_what_was_done_on_another_of_the_same_name(ana, eva, moderator):
    first, second = rude_game(ana), rude_game(ana)
    acted_on, twin, other = report(eva, first), report(eva, second), report(eva, second, 2)
    url = reverse("admin:replace_name", args=[first["id"], 1])
    moderator.http.post(f"{url}?report={acted_on}", {"reason": "Abuse"})
    moderator.act("resolve_report", acted_on)
    assert done_about(moderator, twin) == [("replace_name", "Rude")]
    assert done_about(moderator, other) == []
    moderator.ban(ana)
    assert done_about(moderator, other) == [("ban", "Ana")]
    assert done_about(moderator, report(eva, second, 2)) == [], "the ban came before this one"


def test_a_removed_moderators_lines_still_say_so(ana, moderator):
    root, game = Moderator("root", superuser=True), ana.create()
    moderator.act("cancel_game", game["id"])
    root.act("stand_down", moderator.account.pk)
    assert root.open("games_game_change", game["id"]).text.count("by the moderator") == 1


def test_seats_are_numbered_from_one(ana, moderator):
    game = ana.create()
    ok(ana.change("PATCH", game, "/players/2", {"seat": 0}))
    page = moderator.open("games_game_change", game["id"]).text
    assert "was moved to seat 1" in page
    assert re.findall(r"<tr>\s*<td>(\d)</td>", page) == ["1", "2"]
