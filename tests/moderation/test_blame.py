"""Reports, bars and sanctions fall on whoever chose a name or a title."""

import pytest
from django.urls import reverse

from games.models import Block, Event
from games.moderation import reports, subjects
from games.moderation.models import Action
from tests.support.client import each, ok, refused, types

RUDE = "Grosería"


def rename(client, game, player, name):
    return client.change("PATCH", game, f"/players/{player}", {"name": name})


def report(client, game, player=None):
    return ok(client.attempt(game, "reports", {"player": player, "reason": "Look"}), 201)["id"]


def offers(moderator, number):
    return dict(moderator.open("moderation_report_change", number).context["offers"])


def answer(moderator, number, label, **form):
    url = f"{offers(moderator, number)[label]}?report={number}"
    assert moderator.http.post(url, {"reason": "Seen"} | form).status_code == 302


def marks(moderator, client):
    page = moderator.open("accounts_account_change", client.account["id"]).context
    return len(page["reports"]), [entry.kind for entry in page["actions"]]


@pytest.fixture
def insulted(ana, eva, nobody):
    """Ana hosts, and has given Eva and Luz the same insult for a name."""
    game = ana.create(1)
    eva.join(game)
    nobody.guest("Luz").join(game)
    for player in (2, 3):
        ok(rename(ana, game, player, RUDE))
    return game


def test_a_name_that_the_host_gave_falls_on_the_host(ana, eva, moderator, insulted):
    number = report(eva, insulted, 2)
    offered = offers(moderator, number)
    assert offered["Ban the account"] == reverse("admin:ban", args=[ana.account["id"]])
    assert "Remove the player" not in offered
    answer(moderator, number, "Replace the name", name="Eva")
    assert each(ana.read(insulted), "name") == ["Player 1", "Eva", "Player 3"]
    assert (marks(moderator, ana), marks(moderator, eva)) == ((1, ["replace_name"]), (0, []))
    refused(rename(ana, insulted, 3, RUDE.upper()), 403, "name_locked")
    ok(rename(eva, insulted, 2, "Evita"))
    assert ana.get("/accounts/me")["name"] == "Ana"


def test_the_timeline_says_who_renamed(ana, moderator, insulted):
    moderator.act("replace_name", insulted["id"], 2)
    lines = moderator.open("games_game_change", insulted["id"]).context["timeline"]
    by = [(line.by.name, line.by_moderator) for line in lines if line.type == "renamed"]
    assert by == [("Ana", False)] * 2 + [("marta", True)] * 2
    assert ana.log(insulted)[-1]["actor"] is None


def test_a_reported_name_goes_wherever_its_author_used_it(ana, nobody, moderator):
    rude = nobody.guest(RUDE)
    game = rude.join(ana.create(1))
    listed = rude.create(players=[{"name": RUDE}, {"bot": "easy", "name": RUDE}], title=RUDE)
    number = report(ana, game, 2)
    ok(rename(rude, game, 2, "Innocent"))
    answer(moderator, number, "Replace the name")
    listed = ana.read(listed)
    assert (each(listed, "name"), listed["title"]) == (["Player 1", "Player 2"], None)
    assert each(ana.read(game), "name") == ["Player 1", "Innocent"]
    rude.create(players=[{"name": "Innocent"}])
    assert (Action.objects.get().name, marks(moderator, rude)) == (RUDE, (1, ["replace_name"]))
    assert "Replace the name" not in offers(moderator, number)


def test_a_name_that_changed_while_the_form_was_open_is_not_barred(ana, moderator, insulted):
    seen = moderator.open("replace_name", insulted["id"], 2).context["form"]["seen"].value()
    ok(rename(ana, insulted, 2, "Innocent"))
    assert "It has changed" in moderator.attempt("replace_name", insulted["id"], 2, seen=seen).text
    assert not Action.objects.exists()


def test_a_title_goes_from_its_rematches_and_is_its_authors_fault(ana, eva, moderator):
    game, elsewhere = eva.join(ana.create(1, title=RUDE)), ana.create(title=RUDE.lower())
    namesake = eva.create(title=RUDE)
    ok(ana.attempt(game, "host", {"player": 2}))
    eva.move(eva.move(game, "start"), "resign", seat=1)
    again = eva.move(game, "rematch")
    number = report(eva, again)
    answer(moderator, number, "Replace the title", name="Friday")
    titles = [ana.read(one)["title"] for one in (game, again, elsewhere, namesake)]
    assert titles == ["Friday", "Friday", "Friday", RUDE]
    assert types(ana.log(again))[-1] == "retitled"
    assert (marks(moderator, ana), marks(moderator, eva)) == ((1, ["replace_title"]), (0, []))
    refused(ana.change("PATCH", elsewhere, body={"title": RUDE}), 403, "name_locked")


def test_the_innocent_get_no_mark(ana, moderator):
    game = ana.create(listed=True)
    number = report(ana, game)
    assert "Ban the account" not in offers(moderator, number)
    moderator.act("unlist_game", game["id"])
    moderator.act("cancel_game", game["id"])
    Action.objects.update(account=ana.account["id"])  # as 0.1 stored them
    Action.objects.create(kind="appoint", account_id=ana.account["id"])
    assert marks(moderator, ana) == (0, [])
    for name, left in (("report", []), ("action", ["Make a moderator"])):
        page = moderator.open(f"moderation_{name}_changelist", account=ana.account["id"])
        assert [str(row) for row in page.context["cl"].result_list] == left


def test_a_round_that_only_remembers_the_player_shows_the_replaced_name(ana, eva, moderator):
    first = ana.create(2)
    eva.join(first)
    ana.move(first, "start")
    ana.move(ana.move(first, "resign", seat=0), "resign", seat=1)
    second = ana.move(first, "rematch")
    ok(eva.change("DELETE", second, "/players/3"))
    ana.move(ana.move(second, "start"), "resign", seat=0)
    third = ana.move(ana.move(second, "rematch"), "start")
    ok(ana.send("POST", "/blocks", {"game": first["id"], "player": 3}), 201)
    moderator.act("replace_name", first["id"], 3)
    assert ana.move(third, "roll")["former_players"][0]["name"] == "Player 3"
    assert Block.objects.get().name == "Player 3"


def test_each_act_stores_its_moderator_with_its_events(ana, eva, moderator):
    game = ana.create(3, listed=True)
    eva.join(game)
    version = ana.move(game, "start")["version"]
    moderator.act("unlist_game", game["id"])
    moderator.act("remove_player", game["id"], 2)
    moderator.ban(eva)
    moderator.act("cancel_game", game["id"])
    caused = Event.objects.filter(game=game["id"], seq__gt=version).values_list("account", "actor")
    assert {*caused} == {(moderator.account.pk, None)}


def test_a_name_outside_any_game_is_reported_and_replaced(ana, eva, moderator, monkeypatch):
    clubs = {"7": RUDE, "9": RUDE}

    def replace(key):
        clubs[key] = "Club"
        return "Club"

    def describe(key):
        return subjects.Named(clubs[key], ana.account["id"], "/club") if key in clubs else None

    def chosen(author, name):
        return [key for key in clubs if describe(key)[:2] == (name, author)]

    monkeypatch.setitem(
        subjects.registered, "club", subjects.Subject("A club", describe, replace, chosen)
    )
    game = ana.create(players=[{"name": RUDE}])
    number = reports.file_about("club", "7", eva.account["id"], "Look").pk
    assert 'href="/club"' in moderator.open("moderation_report_change", number).text
    answer(moderator, number, "Replace the name")
    assert clubs == {"7": "Club", "9": "Club"}
    assert each(ana.read(game), "name") == ["Player 1"]
    assert moderator.attempt("replace_subject", "club", "8").status_code == 404
