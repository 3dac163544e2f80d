import re

import pytest

from games.moderation.models import Action, Report
from tests.support.client import each, ok, refused
from tests.support.leagues import League, finish
from tests.support.moderator import Moderator


@pytest.fixture
def marta(db):
    return Moderator()


def test_a_reported_name_falls_on_its_author_and_goes_from_all_their_leagues(ana, eva, marta):
    league, other = League(ana, ["Rude", "B", "C"]), League(ana, ["RUDE"])
    member = league.ids[0]
    holder, game = league.claim(member), finish(ana, league.one_table())
    ok(league.close())
    ok(league.send("POST", "/reports", {"member": member, "reason": "Rude"}, by=eva), 201)
    report = Report.objects.get()
    assert (report.name, report.account_id) == ("Rude", ana.account["id"])
    page = marta.open("moderation_report_change", report.pk).text
    assert league.path in page
    assert f"/leagues/league/{league.id}/" in page

    marta.act("replace_subject", "league_member", member)
    assert Action.objects.get(kind="replace_name").name == "Rude"
    assert league.points() == {f"Member {member}": 10, "C": 5, "B": 0}
    assert each(ana.read(game), "name")[0] == f"Member {member}"
    assert list(other.points()) == [f"Member {other.ids[0]}"]
    refused(league.send("POST", "/members", {"names": ["rude"]}), 403, "name_locked")
    ok(league.send("PATCH", f"/members/{member}", {"name": "Ruth"}, by=holder))


def test_a_name_replaced_at_a_table_is_the_members_and_its_author_must_keep_it(ana, nobody, marta):
    league, rude = League(ana, "A"), nobody.guest("Rude")
    member = league.join(rude)
    game = league.one_table([*league.ids, member])
    marta.act("replace_name", game["id"], 2, name="Ruth")
    assert list(league.points()) == each(ana.read(game), "name") == ["A", "Ruth"]
    assert Action.objects.get(kind="replace_name").new_name == "Ruth"
    renaming = league.send("PATCH", f"/members/{member}", {"name": "Ruder"}, by=rude)
    refused(renaming, 403, "name_locked")


def test_a_leagues_name_goes_with_the_titles_and_notes_that_repeat_it(ana, eva, marta):
    league = League(ana, name="Rude club")
    league.seat(title="Rude Club")
    ok(league.rule(None, note="Fair note"))
    assert ok(league.send("POST", "/reports", {"reason": "Rude"}, by=eva), 201)["member"] is None
    marta.act("replace_subject", "league", league.id)
    assert "Rude" not in league.send("GET", "/sheet").text
    assert league.get("/rounds/1")["tables"][0]["note"] == "Fair note"
    refused(league.send("PATCH", body={"name": "Rude club"}), 403, "name_locked")
    refused(league.send("POST", "/rounds", {"title": "Rude club"}), 403, "name_locked")
    refused(league.send("PATCH", "/rounds/1", {"title": "RUDE CLUB"}), 403, "name_locked")
    refused(league.rule(None, note="Rude club"), 403, "name_locked")
    ok(league.send("PATCH", "/rounds/1", {"title": None}))


def test_a_moderator_finds_a_league_by_a_members_name(ana, marta):
    league, _ = League(ana, ["<b>Íñigo"]), League(ana, name="The Ship")
    found = marta.open("leagues_league_changelist", q="inigo").text
    assert ("The Anchor" in found, "The Ship" in found) == (True, False)
    page = marta.open("leagues_league_change", league.id).text
    assert "&lt;b&gt;Íñigo" in page
    assert f"/names/league_member/{league.ids[0]}/replace/" in page


@pytest.mark.parametrize("kind", ["round_title", "table_note", "adjustment_note"])
def test_one_title_or_note_is_removed_alone(ana, marta, kind):
    league = League(ana)
    league.seat(title="Rude round_title")
    ok(league.rule(None, note="Rude table_note"))
    penalty = {"member": league.ids[0], "points": -1, "note": "Rude adjustment_note"}
    ok(league.send("POST", "/adjustments", penalty), 201)
    version, page = league.get()["version"], marta.open("leagues_league_change", league.id).text
    key = re.search(rf"/names/{kind}/(\d+)/", page)[1]
    for _ in range(2):  # a double click
        assert league.id in marta.attempt("replace_subject", kind, key, nonce="n").url
    served = str([league.get("/rounds/1"), league.get("/adjustments")])
    assert (served.count("Rude"), f"Rude {kind}" in served) == (2, False)
    assert (league.get()["name"], league.get()["version"]) == ("The Anchor", version + 1)
    (entry,) = marta.open("leagues_league_change", league.id).context["actions"]
    assert (entry.name, entry.account_id) == (f"Rude {kind}", ana.account["id"])
    assert not marta.open("leagues_league_change", League(ana).id).context["actions"]


def test_a_moderator_hands_a_stranded_league_to_another_account(ana, eva, nobody, marta):
    league, banned = League(ana), nobody.guest("Banned")
    game = finish(ana, league.one_table())
    marta.ban(banned)
    for typed in (banned.account["id"], "nobody", "9" * 30):
        form = marta.attempt("hand_over_league", league.id, account=typed).context["form"]
        assert list(form.errors) == ["account"]
    for _ in range(2):
        marta.act("hand_over_league", league.id, account=f" #{eva.account['id']}")
    entry = Action.objects.get(kind="hand_over")
    assert (entry.account_id, entry.subject_key) == (eva.account["id"], league.id)
    refused(league.send("PATCH", body={"name": "Mine"}), 403, "organiser_only")
    assert eva.move(game, "undo")["status"] == "playing"
    stale = marta.attempt("hand_over_league", league.id, account="marta", seen=ana.account["id"])
    assert "changed" in str(stale.context["form"].errors)


def test_a_league_is_found_however_a_complaint_names_it(ana, eva, marta):
    league, _ = League(ana, name="Rude club"), League(eva, name="The Ship")
    ok(league.send("POST", "/reports", {"reason": "Rude"}, by=eva), 201)
    ok(league.send("PATCH", body={"name": "Worse club"}))
    marta.act("replace_subject", "league", league.id)
    ok(league.send("PATCH", body={"name": "The Anchor"}))
    links = (
        f"https://spyn.example/api/v1{league.path}/sheet",
        f"https://spyn.example/#/league/{league.id}/{league.code}",
    )
    for typed in (
        league.code.lower(),
        league.id,
        *links,
        "rude",
        "worse",
        "Ana",
        ana.account["id"],
    ):
        found = marta.open("leagues_league_changelist", q=typed).context["cl"].result_list
        assert league.id in [str(one.pk) for one in found], typed
        assert len(found) == 1, typed
