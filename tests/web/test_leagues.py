import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.support.client import each, ok
from tests.support.leagues import League, finish
from tests.web.phone import IN_A_BROWSER, SCREENSHOTS

pytestmark = IN_A_BROWSER


def show(phone, tab):
    phone.choose("Show", tab)


def select(phone, label, option):
    phone.dialog.get_by_label(label).select_option(label=option)


def table(phone, number):
    return phone.page.get_by_role("region", name=f"Table {number}")


def create(phone, name, where):
    phone.tap("New league")
    phone.fill("The league's name", name)
    select(phone, "Where you play", where)
    phone.confirm("Create")
    expect(phone.page.get_by_role("heading", name=name)).to_be_visible()
    (league,) = phone.api.get("/leagues")["results"]
    return league, f"/leagues/{league['id']}"


def paste(phone, names):
    show(phone, "Members")
    phone.fill("Names, one on each line", names)
    phone.tap("Add the names")


def claim(phone, league, name):
    phone.may_fail_with(404)  # no game has that code
    phone.fill("Code", league["code"].lower())
    phone.tap("Join")
    phone.tap("Claim my name")
    select(phone, "Your name on the list", name)
    phone.confirm("Join")
    phone.sees(f"You play as {name}.")


def change_member(phone, name, box):
    show(phone, "Members")
    phone.tap(f"Change {name}")
    phone.dialog.get_by_label(box).check()
    phone.confirm("Save")
    show(phone, "Rounds")


def enter_result(phone, number, names, note=""):
    phone.settle()
    table(phone, number).get_by_role("button", name="Enter a result").click()
    for place, name in enumerate(names, 1):
        select(phone, f"Place {place}", name)
    phone.fill("A note, for all to read", note)
    phone.confirm("Save")
    expect(table(phone, number).locator("ol li")).to_have_text(names)


def sees_standings(page, *lines):
    rows = page.locator(".standings tbody tr, .league-standings tbody tr")
    expect(rows).to_have_text([re.compile(r"\s*".join(["^", *line.split()])) for line in lines])


def test_a_pubs_season(phone, new_phone):
    league, path = create(phone, "The Anchor", "At a table, with real dice")
    phone.may_fail_with(400, 409)
    paste(phone, "Ana, Leo")
    phone.sees("It is unclear which column")
    paste(phone, "Ana\nLeo\n\nEva\n")
    sheet = "Nombre;Teléfono\r\nÍñigo;600\r\nLuz;601\r\n".encode("cp1252")
    upload = {"name": "socios.csv", "mimeType": "text/csv", "buffer": sheet}
    phone.page.get_by_label("Or a spreadsheet").set_input_files(upload)
    phone.sees("Members · 5")
    phone.inspect("league-members")
    leo = new_phone()
    claim(leo, league, "Leo")
    television = new_phone()
    television.page.goto(f"{phone.url}/api/v1{path}/sheet")

    # The first evening. Luz doesn't come, and Eva comes late.
    show(phone, "Rounds")
    for name in "Eva", "Luz", "Íñigo":
        phone.page.get_by_role("checkbox", name=name).uncheck()
    phone.tap("Seat round 1")
    phone.tap("Late arrival")
    select(phone, "Name", "Eva")
    phone.confirm("Seat")
    expect(table(phone, 1).locator("li")).to_have_count(3)
    expect(table(phone, 1).locator(".qr")).to_be_visible()
    phone.inspect("league-round")
    phone.tap("Close the round")
    phone.sees("These tables have no result: 1.")
    leo.page.goto(leo.url)
    expect(leo.page.get_by_role("link", name="go to table 1")).to_be_visible()
    leo.inspect("league-home")
    leo.follow("Round 1: go to table 1")
    game = leo.game()
    lives = [{"Leo": 30, "Ana": 6, "Eva": 6}[name] for name in each(game, "name")]
    game = leo.api.move(game, "start", lives=lives)
    leo.sees_lives(lives)

    # Leo's phone dies. He borrows one, and finishes the game from it.
    leo.page.close()
    change_member(phone, "Leo", "Release the name")
    leo = new_phone()
    claim(leo, league, "Leo")
    leo.follow("Round 1: go to table 1")
    assert [player["name"] for player in leo.game()["players"] if player["mine"]] == ["Leo"]
    phone.api.move(game, "resign", seat=each(game, "name").index("Eva"))
    while turn := leo.game()["turn"]:
        leo.sees(f"{game['players'][turn['seat']]['name']}")
        leo.score(30 if lives[turn["seat"]] == 30 else 24)
    sees_standings(television.page, "1 Leo 10", "2 Ana 5", "3 Eva 0", "3 Íñigo 0", "3 Luz 0")
    phone.sees("Finished")
    phone.tap("Close the round")

    # The second evening, played on paper. Luz has dropped out.
    change_member(phone, "Luz", "Dropped out")
    phone.tap("Everyone")
    phone.choose("Most at a table", "2")
    phone.choose("Who meets whom", "By the standings")
    phone.tap("Seat round 2")
    expect(table(phone, 1).locator("li")).to_have_text(["Leo", "Ana"])
    enter_result(phone, 1, ["Ana", "Leo"])
    enter_result(phone, 2, ["Íñigo", "Eva"])
    phone.tap("Close the round")
    sees_standings(television.page, "1 Ana 15", "2 Leo 10", "2 Íñigo 10", "4 Eva 0", "4 Luz 0")

    # A week later it turns out that Eva won the first evening.
    assert leo.api.attempt(game, "undo").json()["code"] == "result_locked"
    phone.tap("Earlier round")
    phone.sees("Round 1")
    phone.tap("Reopen the round")
    enter_result(phone, 1, ["Eva", "Ana", "Leo"], "The names were mixed up")
    phone.tap("Close the round")

    phone.page.get_by_role("checkbox", name="Íñigo").uncheck()
    phone.tap("Seat a final")
    phone.fill("How many", 2)
    phone.confirm("Seat")
    expect(phone.page.get_by_role("heading", name="Final")).to_be_visible()
    enter_result(phone, 1, ["Eva", "Ana"])
    season = "1 Eva 20", "2 Ana 15", "3 Íñigo 10", "4 Leo 0", "4 Luz 0"
    sees_standings(television.page, *season)
    television.inspect("league-page")
    leo.follow("See the league")
    show(leo, "Standings")
    sees_standings(leo.page, *season)
    leo.inspect("league-standings")


def test_an_online_tournament_with_a_no_show(phone, new_phone, server):
    league, path = create(phone, "Friday online", "Online")
    paste(phone, "Ana\nLeo\nEva")
    phone.tap("I play too")
    select(phone, "Your name on the list", "Ana")
    phone.confirm("Join")
    show(phone, "Settings")
    phone.fill("Points by place", "3, 1,5, 1")
    phone.tap("Save")
    phone.sees("Saved.")
    phone.inspect("league-settings")
    leo = new_phone()
    claim(leo, league, "Leo")
    eva = phone.api.get(f"{path}/members")["results"][2]["id"]
    ok(phone.api.guest().send("POST", "/leagues/join", {"code": league["code"], "member": eva}))

    show(phone, "Rounds")
    phone.sees("Who has come · 3")
    phone.choose("Most at a table", "3")
    phone.tap("Seat round 1")
    for player in phone, leo:
        player.follow("Round 1: go to table 1")
        player.tap("I'm ready")
    game = phone.game()
    ten_minutes_on = "UPDATE games_game SET due_at = created_at WHERE code = '{code}'"
    server.query(ten_minutes_on.format(**game))
    expect(leo.page.locator(".life b")).to_have_count(2)
    phone.api.move(game, "resign", seat=each(phone.game(), "mine").index(True))
    leo.sees("You win!")
    phone.follow("See the league")
    expect(table(phone, 1).locator("ol li")).to_have_text(["Leo", "Ana", re.compile("Didn't come")])
    phone.tap("Close the round")
    show(phone, "Standings")
    sees_standings(phone.page, "1 Leo 3", "2 Ana 1.5", "3 Eva 0")


def test_the_page_of_a_pub_league_fits_a_television_and_one_sheet_of_paper(phone, guest):
    phone.sign_in(guest("Ana"))
    names = [
        "Ana",
        "Leo",
        "Eva",
        "Luz",
        "Íñigo",
        "Marta",
        "Tom",
        "Priya",
        "Olek",
        "Sam",
        "Noor",
        "Jo",
        "Bea",
        "Kit",
    ]
    league = League(phone.api, names)
    finish(phone.api, {"id": league.seat()["tables"][3]["game"]})
    for number, seated in enumerate(league.get("/rounds/1")["tables"][:3], 1):
        ok(league.rule(seated["members"], table=number))
    ok(league.close())
    league.seat()
    page = phone.page
    page.goto(f"{phone.url}/api/v1{league.path}/sheet")
    paper = page.pdf(path=SCREENSHOTS / "league-page.pdf", format="A4")
    assert len(re.findall(rb"/Type /Page\b", paper)) == 1
    page.set_viewport_size({"width": 1920, "height": 1080})
    phone.follow("Show on a television")
    expect(page.get_by_role("navigation")).to_be_hidden()
    page.screenshot(path=SCREENSHOTS / "league-television.png", caret="initial")
    assert page.evaluate("document.documentElement.scrollHeight") <= 1080


def test_typed_names_and_ticks_last_the_evening(phone):
    create(phone, "The Anchor", "At a table, with real dice")
    names = phone.page.get_by_label("Names, one on each line")
    names.fill("Ana\nLeo\nEva")
    phone.page.reload()
    expect(names).to_have_value("Ana\nLeo\nEva")
    phone.tap("Add the names")
    phone.sees("Members · 3")
    expect(names).to_have_value("")

    show(phone, "Rounds")
    eva = phone.page.get_by_role("checkbox", name="Eva")
    eva.uncheck()
    phone.page.goto(phone.url)
    phone.follow("The Anchor")
    expect(eva).not_to_be_checked()

    phone.page.clock.set_system_time(datetime.now(UTC) + timedelta(days=7))
    phone.page.reload()
    show(phone, "Rounds")
    expect(eva).to_be_checked()
