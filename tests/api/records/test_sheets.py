import csv
import io
import re
import subprocess
from datetime import datetime, timedelta
from xml.etree import ElementTree

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.html import escape, strip_tags

from games.api.records import sheets
from spyn_api.http.spreadsheets import as_text
from tests.support.client import Client, refused
from tests.support.records import ALL_RULES

NO_GAME = "/games/00000000-0000-0000-0000-000000000000"


def page(client, path, **headers):
    response = client.send("GET", path, headers=headers)
    assert response.status_code == 200, response.text
    assert response.headers["content-type"] == "text/html; charset=utf-8"
    return response.text


def rows(html, table):
    body = re.search(rf'class="ledger {table}.*?<tbody>(.*?)</tbody>', html, re.DOTALL)[1]
    cells = (re.split("</t[dh]>", row)[:-1] for row in body.split("</tr>")[:-1])
    return [[strip_tags(cell.replace("</span>", ";")).strip() for cell in row] for row in cells]


def spreadsheet(client, game, query="", delimiter=","):
    raw = client.send("GET", f"/games/{game['id']}/sheet.csv{query}").content
    assert raw.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(raw.decode("utf-8-sig")), delimiter=delimiter))


def table_of(client, names, lives=None, **rules):
    game = client.create(dice="table", players=[{"name": name} for name in names], rules=rules)
    return client.move(game, "start", lives=lives or [20] * len(names))


@pytest.fixture
def game(ana):
    game = table_of(ana, ["Ana", "Íñigo", "Leo", "Eva"], [20, 6, 8, 10], **ALL_RULES)
    ana.move(game, "score", total=6)
    ana.move(game, "undo")
    ana.move(game, "score", total=33, hits=2, target=1)
    ana.move(game, "roll", faces=[6, 6, 6, 6, 3, 1])
    ana.move(game, "stand")
    ana.move(game, "score", total=30)
    return ana.move(game, "resign", seat=3)


def test_the_sheet_has_each_turns_total_damage_and_lives(nobody, game):
    html = page(nobody, f"/games/{game['id']}/sheet")
    assert rows(html, "turns") == [
        ["", "Starting life", "", "", "", "", "20", "6", "8", "10"],
        ["1", "Ana", "", "33", "2", "Íñigo −6 out;Leo −3;", "20", "0", "5", "10"],
        ["2", "Leo", "", "28", "", "Leo −2;", "20", "", "3", "10"],
        ["3", "Eva", "", "30", "", "", "20", "", "3", "10"],
        ["4", "Ana", "", "–", "", "Eva resigns;", "20", "", "3", "0"],
    ]
    assert re.findall(r'href="#face-(\d)"', html) == [*"666631"]
    assert rows(html, "standings") == [
        ["–", "Ana", "20", "20", "9", "–", "0"],
        ["–", "Leo", "8", "3", "0", "–", "0"],
        ["3", "Eva", "10", "0", "0", "4", "0"],
        ["4", "Íñigo", "6", "0", "0", "1", "0"],
    ]


def test_a_finished_sheet_has_the_title_labels_places_and_times(ana):
    players = [{"name": name} for name in ("Ana", "ANA", "Leo")]
    game = ana.create(dice="table", players=players, title="<Friday>")
    path = f"/games/{game['id']}/sheet"
    assert "ANA (2)" in page(ana, path)
    ana.move(ana.move(game, "start", lives=[9, 9, 9]), "resign", seat=0)
    game = ana.move(game, "resign", seat=1)
    html = page(ana, path)
    assert html.count("&lt;Friday&gt;") == 2
    ranked = [["1", "Leo"], ["2", "ANA (2)"], ["3", "Ana"]]
    assert [row[:2] for row in rows(html, "standings")] == ranked
    times = [f"{game[name][:19]}Z" for name in ("started_at", "ended_at")]
    assert re.findall('<time datetime="(.*?)"', html) == times
    assert spreadsheet(ana, game)[2][2] == "ANA (2)"


def test_the_chart_drops_to_zero_in_the_turn_that_a_player_is_out(nobody, game):
    html = page(nobody, f"/games/{game['id']}/sheet?lang=es")
    assert '<path class="pen pen-2" d="M0 30H0L1 36"/>' in html
    assert '<path class="pen pen-1" d="M0 16H4"/>' in html
    assert 'viewBox="0 0 4 36"' in html


def test_the_language_is_the_parameters_or_else_the_headers(nobody, game):
    spanish = {"Accept-Language": "es-MX,es;q=0.9"}
    for path in ("/sheet", f"/games/{game['id']}/sheet"):
        assert "Hoja de puntuación" in page(nobody, path, **spanish)
        assert "Hoja de puntuación" not in page(nobody, f"{path}?lang=en", **spanish)
        assert nobody.send("GET", f"{path}?lang=es").headers["content-language"] == "es"
        refused(nobody.send("GET", f"{path}?lang=fr"), 400, "invalid")
    assert spreadsheet(nobody, game, "?lang=es")[0][:3] == ["Turno", "Asiento", "Jugador"]


def test_a_game_has_a_sheet_in_every_status(ana):
    game = ana.create(rules={"hit_faces": True})
    path = f"/games/{game['id']}/sheet"
    assert "Player 2" in page(ana, path)
    assert '<li class="on"><b>Hit faces' in page(ana, path)
    assert len(spreadsheet(ana, game)) == 1
    assert "In play" in page(ana, f"/games/{ana.move(game, 'start')['id']}/sheet")
    seed = ana.move(game, "cancel")["fairness"]["server_seed"]
    assert "Cancelled" in page(ana, path)
    assert seed in page(ana, path)
    assert "Total" in page(ana, f"/games/{ana.move(ana.create(0), 'cancel')['id']}/sheet")
    won = ana.move(ana.table([9, 9]), "resign", seat=0)
    assert "Winner</small> <bdi>Player 2" in page(ana, f"/games/{won['id']}/sheet")
    for part in ("sheet", "sheet.csv", "export"):
        refused(ana.send("GET", f"{NO_GAME}/{part}"), 404, "game_not_found")


def test_names_stay_text_and_nothing_is_inline(ana):
    game = ana.move(table_of(ana, ["<b>x</textarea>", "Eva"]), "score", total=20)
    for path in (f"/games/{game['id']}/sheet", "/sheet?name=<b>x</textarea>"):
        html = page(ana, path)
        assert "&lt;b&gt;x" in html
        assert not re.search(r"<b>x|<script(?![^>]* src=)|<style|style=", html)


def test_a_long_game_goes_on_in_further_sheets(ana, game, monkeypatch):
    monkeypatch.setattr(sheets, "TURNS_PER_SHEET", 2)
    assert "?after=2" in page(ana, f"/games/{game['id']}/sheet")
    html = page(ana, f"/games/{game['id']}/sheet?after=2")
    assert [(row[0], row[-2]) for row in rows(html, "turns")] == [("3", "3"), ("4", "3")]
    assert "?after=" not in html


def test_a_turn_costs_no_more_with_more_players(ana):
    def cost(seats):
        game = ana.table([20] * seats)
        path = f"/games/{ana.move(game, 'score', total=33)['id']}/sheet"
        with CaptureQueriesContext(connection) as queries:
            html = page(ana, path)
        return len(queries), rows(html, "turns")

    assert cost(9) == cost(300)
    assert cost(9)[1] == [["1", "Player 1", "33", "Player 2 −3 → 17;"]]


def test_the_spreadsheet_has_a_row_for_each_change_of_life(nobody, game):
    assert [",".join(row) for row in spreadsheet(nobody, game)] == [
        "Turn,Seat,Player,Dice,Total,Hits,Effect,Affected seat,Affected player,Damage,Life",
        "0,0,Ana,,,,starting life,0,Ana,,20",
        "0,1,Íñigo,,,,starting life,1,Íñigo,,6",
        "0,2,Leo,,,,starting life,2,Leo,,8",
        "0,3,Eva,,,,starting life,3,Eva,,10",
        "1,0,Ana,,33,2,attack,1,Íñigo,6,0",
        "1,0,Ana,,,,attack,2,Leo,3,5",
        "2,2,Leo,[6 6 6 6 3 1],28,0,self-damage,2,Leo,2,3",
        "3,3,Eva,,30,0,no damage,,,,",
        "4,0,Ana,,,,resignation,3,Eva,10,0",
    ]
    assert spreadsheet(nobody, game, "?delimiter=semicolon", ";") == spreadsheet(nobody, game)


def test_names_stay_text_in_a_spreadsheet(ana):
    cells = {
        "=SUM(A1)": "'=SUM(A1)",
        "+1": "'+1",
        "-x": "'-x",
        "@eva": "'@eva",
        "＝1": "'＝1",
        "a;=1+1": "a;'=1+1",
        "007": "'007",
        "1/2": "'1/2",
        'Ana-María, "la 1"': 'Ana-María, "la 1"',
    }
    assert [row[2] for row in spreadsheet(ana, table_of(ana, cells))[1:]] == [*cells.values()]


CONVERTED = [
    *("May 5", "5 May", "Sept. 2020", "5-jan", "Mon May 5", "5 de mayo", "3 mars", "1. Mai"),
    *("TRUE", "false", "Verdadero", "WAHR", "5 PM", "12:30", "1e5", "50%", "$5", "5 €", "(5)"),
    *("2026-01-31T20:15", "1 1/2", "1,5", "5-", "٣", "#N/A", "#DIV/0!", "=1+1", "a;=1+1"),
]
LEFT_ALONE = ["May", "Player 2", "Ana (2)", "R2D2", "True love", "#ana", "李 1", "Julia 7"]


def test_only_a_name_that_could_be_converted_gets_an_apostrophe():
    assert [name for name in CONVERTED if as_text(name).replace("'", "", 1) != name] == []
    assert [name for name in CONVERTED if "'" not in as_text(name)] == []
    assert [as_text(name) for name in LEFT_ALONE] == LEFT_ALONE


@pytest.mark.sqlite
@pytest.mark.needs("soffice")
@pytest.mark.parametrize(("locale", "a_date"), [(1033, "May 5"), (3082, "5 may 2020")])
def test_libreoffice_reads_every_name_as_text(ana, tmp_path, locale, a_date):
    names = [*CONVERTED, *LEFT_ALONE]
    served = ana.send("GET", f"/games/{table_of(ana, names)['id']}/sheet.csv").content
    (tmp_path / "sheet.csv").write_bytes(served + f"0,0,{a_date}\r\n".encode())
    subprocess.run(
        [
            *("soffice", f"-env:UserInstallation={tmp_path.as_uri()}/profile", "--headless"),
            # Commas, quotes, UTF-8; quoted cells aren't taken for text; detect special numbers.
            *(f"--infilter=CSV:44,34,76,1,,{locale},false,true", "--convert-to", "fods"),
            "sheet.csv",
        ],
        cwd=tmp_path,
        check=True,
    )
    *read, unguarded = list(third_cells(tmp_path / "sheet.fods"))[1 : len(names) + 2]
    assert read == [("string", as_text(name)) for name in names]
    assert unguarded[0] == "date"


def third_cells(path):
    """The type and text of each row's third cell, in a flat OpenDocument spreadsheet."""
    space = "{urn:oasis:names:tc:opendocument:xmlns:%s:1.0}"
    repeats = f"{space % 'table'}number-columns-repeated"
    for row in ElementTree.parse(path).iterfind(".//{*}table-row"):
        cell = [cell for cell in row for _ in range(int(cell.get(repeats, 1)))][2]
        yield cell.get(f"{space % 'office'}value-type"), "".join(cell.itertext()).strip()


@pytest.mark.parametrize(
    ("query", "grids"),
    [
        ("", [[""] * 6]),
        ("name=Ana", [["Ana", ""]]),
        ("name=Ana&name=Pérez, Eva", [["Ana", "Pérez, Eva"]]),
        ("names=Ana, Eva;Leo,", [["Ana", "Eva", "Leo"]]),
        ("names=Ana%0D%0A%0D%0APérez, Eva%0D%0A", [["Ana", "Pérez, Eva"]]),
        ("names=a,b,c,d,e,f,g", [[*"abcd"], [*"efg"]]),
    ],
)
def test_a_blank_sheet_takes_any_list_of_names(nobody, query, grids):
    html = page(nobody, f"/sheet?{query}")
    assert [re.findall("<bdi>(.*?)</bdi>", grid) for grid in html.split("<table")[1:]] == grids
    assert html.count("The rules in brief") == 1


@pytest.mark.parametrize("query", ["name=a%00b", f"name={'x' * 41}", "rows=0", "rows=101"])
def test_a_blank_sheet_refuses_what_is_out_of_range(nobody, query):
    refused(nobody.send("GET", f"/sheet?{query}"), 400, "invalid")


def test_a_blank_sheet_takes_as_many_players_as_a_game(nobody):
    assert page(nobody, f"/sheet?rows=1&names={'a,' * 1000}").count("<bdi>a") == 1000
    refused(nobody.send("GET", f"/sheet?names={'a,' * 1001}"), 400, "invalid")


BROWSER = {"Accept": "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8"}


def test_a_browser_gets_the_form_back_with_the_name_at_fault(nobody):
    long = "<i>" + "x" * 38
    response = nobody.send("GET", f"/sheet?lang=es&names=Ana%0A{long}", headers=BROWSER)
    assert (response.status_code, response.headers["content-language"]) == (400, "es")
    assert response.headers["content-type"] == "text/html; charset=utf-8"
    assert f"{escape(long)}</bdi>:</b> Un nombre tiene 40 caracteres como máximo." in response.text
    assert f">Ana\n{escape(long)}\n</textarea>" in response.text


@pytest.mark.parametrize("part", ["sheet", "sheet.csv"])
def test_a_missing_game_is_a_page_for_browsers_alone(nobody, part):
    response = nobody.send("GET", f"{NO_GAME}/{part}", headers=BROWSER)
    assert response.status_code == 404
    for accept in ("*/*", "text/html, application/problem+json"):
        answer = nobody.send("GET", f"{NO_GAME}/{part}", headers={"Accept": accept})
        assert f"<li>{escape(refused(answer, 404, 'game_not_found')['detail'])}" in response.text


@pytest.mark.sqlite
@pytest.mark.needs("chromium-headless-shell")
def test_on_a_phone_a_sheet_has_local_times_a_legible_chart_and_a_print_button(server, browser):
    ana = Client.at(server.url).guest()
    game = ana.move(table_of(ana, ["Ana", "Íñigo", "Leo", "Eva"]), "score", total=33)
    phone = {"viewport": {"width": 320, "height": 640}, "locale": "en-GB"}
    tab = browser.new_page(timezone_id="Asia/Kathmandu", **phone)
    tab.goto(f"{server.url}/api/v1/games/{game['id']}/sheet")
    began = datetime.fromisoformat(tab.locator("time").first.get_attribute("datetime"))
    local = began + timedelta(hours=5, minutes=45)
    assert tab.locator("time").first.inner_text().endswith(f"{local:%Y, %H:%M}")
    assert tab.locator(".chart text").first.bounding_box()["height"] >= 12
    assert tab.locator(".chart").bounding_box()["height"] > 180
    assert tab.evaluate("document.documentElement.scrollWidth") == 320
    tab.evaluate("() => { window.print = () => { document.title = 'printed'; }; }")
    tab.get_by_role("button", name="Print").click()
    assert tab.title() == "printed"


@pytest.mark.sqlite
@pytest.mark.needs("chromium-headless-shell", "pdftotext")
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_sheets_print_with_their_header_on_every_page(server, browser, paper):
    ana, tab, faults = Client.at(server.url).guest(), browser.new_page(), []
    tab.on("console", lambda message: faults.append(message.text))
    names = [f"Íñigo Fernández de Córdoba {number}" for number in range(30)]
    game = table_of(ana, names)
    for _ in range(60):
        ana.move(game, "score", total=31)

    def printed(path):
        tab.goto(f"{server.url}/api/v1{path}")
        pdf = tab.pdf(format=paper)
        text = subprocess.run(["pdftotext", "-", "-"], input=pdf, capture_output=True, check=True)
        return text.stdout.decode().split("\f")[:-1]

    pages = printed(f"/games/{game['id']}/sheet")
    assert len(pages) > 2
    assert all("Damage, and life left" in text for text in pages[1:])
    assert len(printed(f"/sheet?lang=es&names={','.join(names[:6])}")) == 1
    assert len(printed(f"/sheet?names={','.join(names)}")) == 5
    assert all("Ana" in text for text in printed("/sheet?names=Ana,Eva&rows=60"))
    assert faults == []
