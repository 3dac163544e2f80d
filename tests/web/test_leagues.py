import re
from datetime import UTC, datetime, timedelta
from io import BytesIO

from openpyxl import Workbook
from playwright.sync_api import expect

from tests.support.client import each, ok
from tests.support.leagues import League, finish
from tests.web.league_screens import (
    add,
    change_member,
    claim,
    create,
    enter_result,
    paste,
    seated,
    sees_standings,
    select,
    show,
    table,
    upload,
    visit,
)
from tests.web.phone import IN_A_BROWSER, SCREENSHOTS

pytestmark = IN_A_BROWSER


def test_a_pubs_season(phone, new_phone):
    league, path = create(phone, "The Anchor", "At a table, with real dice")
    phone.may_fail_with(400, 409)
    paste(phone, "Ana, Leo")
    phone.sees("It is unclear which column")
    add(phone, "Ana\nLeo\n\nEva\n")
    sheet = "Nombre;Teléfono\r\nÍñigo;600\r\nLuz;601\r\n".encode("cp1252")
    upload(phone, "socios.csv", sheet)
    phone.confirm("Add")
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
    leo.sees("The Anchor · Round 1 · Table 1")
    expect(phone.button("Late arrival")).to_have_count(0)

    # Leo's phone dies. He borrows one, and finishes the game from it.
    leo.page.close()
    change_member(phone, "Leo", "Release the name")
    leo = new_phone()
    claim(leo, league, "Leo")
    leo.follow("Round 1: go to table 1")
    assert [player["name"] for player in leo.game()["players"] if player["mine"]] == ["Leo"]
    game = phone.api.move(game, "resign", seat=each(game, "name").index("Eva"))
    leo.sees_lives(each(game, "life"))
    while turn := leo.game()["turn"]:
        leo.sees(f"{game['players'][turn['seat']]['name']}")
        leo.score(30 if lives[turn["seat"]] == 30 else 24)
    sees_standings(television.page, "1 Leo 10", "2 Ana 5", "3 Eva 0", "3 Íñigo 0", "3 Luz 0")
    leo.sees("A rematch won't count in the league.")
    phone.sees("Finished")
    phone.tap("Close the round")

    # The second evening, played on paper. Luz has dropped out.
    change_member(phone, "Luz", "Dropped out")
    phone.tap("Everyone")
    phone.choose("Most at a table", "2")
    phone.choose("Who meets whom", "By the standings")
    phone.tap("Seat round 2")
    assert seated(phone, 1) == {"Leo", "Ana"}
    enter_result(phone, 1, ["Ana", "Leo"])
    enter_result(phone, 2, ["Íñigo", "Eva"])
    phone.tap("Close the round")
    sees_standings(
        television.page, "1 Ana 15", "2 Leo 10", "2 Íñigo 10", "4 Eva 0", "4 Luz Dropped out 0"
    )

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
    season = (
        "1 Eva Finalist 10",
        "2 Ana Finalist 15",
        "3 Íñigo 10",
        "4 Leo 0",
        "4 Luz Dropped out 0",
    )
    sees_standings(television.page, *season)
    television.inspect("league-page")
    leo.follow("The Anchor")
    show(leo, "Standings")
    sees_standings(leo.page, *season)
    leo.inspect("league-standings")


def test_an_online_tournament_with_a_no_show(phone, new_phone, server):
    league, path = create(phone, "Friday online", "Online")
    add(phone, "Ana\nLeo\nEva")
    phone.tap("I play too")
    select(phone, "Your name on the list", "Ana")
    phone.confirm("Join")
    show(phone, "Settings")
    phone.fill("Points by place", "5,3, 1")
    phone.tap("Save")
    phone.sees("Do you mean “5 3 1” or “5.3 1”?")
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
    phone.follow("Friday online")
    expect(table(phone, 1).locator("ol li")).to_have_text(["Leo", "Ana", re.compile("Didn't come")])
    phone.tap("Close the round")
    show(phone, "Standings")
    sees_standings(phone.page, "1 Leo 3.00", "2 Ana 1.50", "3 Eva 0.00")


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
    for number, one in enumerate(league.get("/rounds/1")["tables"][:3], 1):
        ok(league.rule(one["members"], table=number))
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
    phone.confirm("Add")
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


def test_a_list_is_seen_before_anyone_is_added_and_nobody_is_added_twice(phone, guest):
    league = League(guest("Ana"), ["Ana Ruiz"])
    visit(phone, league, league.organiser)
    book, file = Workbook(), BytesIO()
    for row in ["First Name", "Last Name"], ["Ana", "Ruiz"], ["Ana", "Gil"]:
        book.active.append(row)
    book.save(file)
    upload(phone, "Members.XLSX", file.getvalue())
    expect(phone.dialog.get_by_role("list", name="To add")).to_have_text("Ana Gil")
    expect(phone.dialog.get_by_role("list", name="In the league")).to_have_text("Ana Ruiz")
    phone.inspect("league-preview")
    assert len(league.get("/members")["results"]) == 1
    phone.confirm("Add")
    phone.sees("Members · 2")

    paste(phone, "1. Ana Gil\n2. Ana Ruiz\n3.")
    phone.confirm("Add")
    expect(phone.dialog).to_contain_text("Everyone on this list is in the league already.")
    phone.dialog.get_by_label("they are other people").check()
    phone.confirm("Add")
    phone.sees("Ana Gil (2)")


def test_a_wrong_claim_is_undone_and_a_new_phone_makes_no_duplicate(phone, guest):
    league = League(guest("Ana"), ["Leo", "Eva", "Tom"])
    league.claim(league.ids[1])
    visit(phone, league)
    phone.tap("Claim my name")
    select(phone, "Your name on the list", "Eva (on another phone)")
    expect(phone.dialog).to_contain_text("ask the organiser to release the name")
    select(phone, "Your name on the list", "I'm not on the list")
    phone.fill("Your name", "eva")
    phone.confirm("Join")
    expect(phone.dialog).to_contain_text("Choose your name on the list, or tick")
    phone.inspect("league-claim")
    select(phone, "Your name on the list", "Tom")
    phone.confirm("Join")
    phone.tap("That isn't me")
    phone.confirm("That isn't me")
    select(phone, "Your name on the list", "Leo")
    phone.confirm("Join")

    show(phone, "Members")
    phone.tap("Change Leo")
    phone.fill("Name", "Noor")
    phone.confirm("Save")
    expect(phone.dialog).to_contain_text("Are you Leo?")
    phone.inspect("league-wrong-claim")
    phone.confirm("Go on")
    expect(phone.dialog.get_by_label("Your name", exact=True)).to_have_value("Noor")
    phone.confirm("Join")
    phone.sees("You play as Noor.")
    claims = {one["name"]: one["claimed"] for one in league.get("/members")["results"]}
    assert claims == {"Leo": False, "Eva": True, "Tom": False, "Noor": True}


def test_a_table_played_on_paper(phone, new_phone, guest):
    league = League(guest("Ana"), ["Leo", "Eva", "Tom"])
    (seating,) = league.seat(tables=[league.ids])["tables"]
    stranger = new_phone()
    stranger.scan({"id": seating["game"], "code": seating["code"]})
    stranger.sees("Which one are you?")
    expect(stranger.button("Join as a new player")).to_have_count(0)
    stranger.tap("Eva")

    phone.sign_in(league.organiser)
    expect(phone.page.locator(".my-games li")).to_have_count(1)
    visit(phone, league)
    phone.tap("Enter a result")
    phone.dialog.get_by_role("checkbox", name="Leo").check()
    phone.inspect("league-result")
    phone.confirm("Save")
    places = ["Eva", "Tom", re.compile("Leo.*Didn't come", re.DOTALL)]
    expect(table(phone, 1).locator("ol li")).to_have_text(places)
    stranger.sees("The organiser entered this table's result.")
    phone.page.goto(phone.url)
    expect(phone.page.get_by_role("link", name="The Anchor", exact=True)).to_be_visible()
    stranger.page.goto(stranger.url)
    for one in phone, stranger:
        one.sees("None under way with other people.")

    visit(phone, league)
    phone.tap("Use the game's result")
    expect(phone.dialog).to_contain_text("(Eva, Tom, and Leo)")
    expect(phone.dialog).to_contain_text("the table will have no result")
    phone.confirm("Erase the result")
    phone.sees("No result yet")


def test_a_walkover_says_who_won_and_the_next_round_is_announced(phone, guest, server):
    league = League(guest("Ana"), ["Leo", "Eva"], dice="server")
    league.join(leo := guest("Leo"), league.ids[0])
    league.claim(league.ids[1])
    visit(phone, league, league.organiser)
    show(phone, "Rounds")
    phone.choose("Time to get ready", "7 days")
    phone.tap("Seat round 1")
    visit(phone, league, leo)
    phone.follow("Round 1: go to table 1")
    phone.tap("Leave")
    phone.confirm("Leave")
    phone.follow("Round 1: go to table 1")
    expect(phone.button("Take your seat as Leo")).to_be_visible()
    phone.inspect("league-way-back")
    phone.tap("Take your seat as Leo")
    phone.sees("Waiting for Eva to be ready")
    game = phone.game()
    assert datetime.fromisoformat(game["ready_by"]) > datetime.now(UTC) + timedelta(days=6)
    server.query("UPDATE games_game SET due_at = created_at WHERE code = '{code}'".format(**game))
    phone.sees("A walkover: Leo wins the table")
    expect(phone.page.locator("main")).not_to_contain_text("counts for nobody")
    league.seat()
    expect(phone.page.get_by_role("link", name="Round 2: go to table 1")).to_be_visible()
    phone.inspect("league-walkover")


def test_a_round_cannot_be_seated_again_before_it_shows(phone, guest):
    league, held = League(guest("Ana")), []
    visit(phone, league, league.organiser)
    show(phone, "Rounds")
    phone.page.route("**/rounds/1", lambda route: held.append(route))
    with phone.page.expect_request("**/rounds/1"):
        phone.button("Seat round 1").click()
    expect(phone.button("Seat round 1")).to_have_attribute("aria-disabled", "true")
    phone.page.unroute("**/rounds/1")
    assert seated(phone, 1) == {"A", "B", "C"}


def test_a_rematch_says_that_it_does_not_count(phone, guest):
    league = League(guest("Ana"))
    finish(league.organiser, game := league.one_table())
    phone.sign_in(league.organiser)
    phone.open(game)
    phone.tap("Rematch")
    phone.sees("This is a rematch, and doesn't count in the league.")

    online = League(league.organiser, "A", dice="server")
    rival = online.claim(online.ids[0])
    game = online.one_table([*online.ids, online.join(league.organiser)])
    for player in rival, league.organiser:
        player.move(game, "ready")
    rival.move(game, "resign", seat=0)
    phone.page.route("**/stream?*", lambda route: None)  # so the rematch is not heard of early
    phone.open(game)
    phone.sees("A rematch won't count in the league.")
    phone.tap("Rematch")
    phone.sees("This is a rematch, and doesn't count in the league.")
