from games.leagues.api import sheets
from tests.support.client import ok
from tests.support.leagues import League


def test_the_page_has_names_as_text_links_to_games_and_no_codes(ana, nobody):
    league = League(ana, ["<b>Ana", "B", "C"], name="<i>Pub")
    game = ana.read(league.one_table())
    ok(league.rule(league.ids, note="<u>Paper"))
    page = league.send("GET", "/sheet?lang=es", by=nobody).text
    for expected in "&lt;b&gt;Ana", "&lt;i&gt;Pub", "&lt;u&gt;Paper", "10,00", "Mesa 1":
        assert expected in page
    assert f'href="/#/game/{game["id"]}"' in page
    assert league.code not in page
    assert game["code"] not in page


def test_a_long_season_links_to_its_earlier_rounds(ana, monkeypatch):
    monkeypatch.setattr(sheets, "TABLES_PER_PAGE", 2)
    league = League(ana)
    for _ in range(3):
        league.seat()
    latest, earlier = (league.send("GET", f"/sheet{query}").text for query in ("", "?before=2"))
    assert [f"Round {n}" in latest for n in (1, 2, 3)] == [False, True, True]
    assert [f"Round {n}" in earlier for n in (1, 2, 3)] == [True, False, False]
    assert "before=2" in latest


def test_the_spreadsheet_keeps_names_as_text_and_suits_its_delimiter(ana):
    league = League(ana, ["=1+1", "Íñigo", "C", "D"])
    league.one_table()
    ok(league.rule(league.ids))
    saved = league.send("GET", "/sheet.csv?delimiter=semicolon").content.decode("utf-8-sig")
    assert saved.splitlines()[:3] == [
        "Rank;Name;Points;Played;Won",
        "1;'=1+1;10,00;1;1",
        "2;Íñigo;6,67;1;0",
    ]
    assert "2,Íñigo,6.67,1,0" in league.send("GET", "/sheet.csv").text
