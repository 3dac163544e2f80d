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
    assert league.path in marta.open("moderation_report_change", report.pk).text

    marta.act("replace_subject", "league_member", member)
    assert Action.objects.get(kind="replace_name").name == "Rude"
    assert league.points() == {f"Member {member}": 10, "C": 5, "B": 0}
    assert each(ana.read(game), "name")[0] == f"Member {member}"
    assert list(other.points()) == [f"Member {other.ids[0]}"]
    refused(league.send("POST", "/members", {"names": ["rude"]}), 403, "name_locked")
    ok(league.send("PATCH", f"/members/{member}", {"name": "Ruth"}, by=holder))


def test_a_name_replaced_at_a_table_goes_from_the_league_and_its_author_keeps_the_plain_one(
    ana, nobody, marta
):
    league, rude = League(ana, "A"), nobody.guest("Rude")
    member = league.join(rude)
    game = league.one_table([*league.ids, member])
    marta.act("replace_name", game["id"], 2, name="Player 2")
    assert list(league.points()) == ["A", f"Member {member}"]
    renaming = league.send("PATCH", f"/members/{member}", {"name": "Ruder"}, by=rude)
    refused(renaming, 403, "name_locked")


def test_a_leagues_name_goes_with_its_titles_and_notes(ana, eva, marta):
    league = League(ana, name="Rude club")
    league.seat(title="Rude round")
    ok(league.rule(None, note="Rude note"))
    assert ok(league.send("POST", "/reports", {"reason": "Rude"}, by=eva), 201)["member"] is None
    marta.act("replace_subject", "league", league.id)
    assert "Rude" not in league.send("GET", "/sheet").text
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
