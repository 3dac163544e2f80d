import re

from playwright.sync_api import expect

from tests.support.client import ok
from tests.support.leagues import League
from tests.web.league_screens import (
    claim,
    enter_result,
    seated,
    sees_standings,
    select,
    show,
    visit,
)
from tests.web.phone import IN_A_BROWSER, SCREENSHOTS

pytestmark = IN_A_BROWSER


def test_a_season_with_a_deputys_evening_a_tie_at_the_cut_and_a_champion(phone, new_phone, guest):
    league = League(guest("Olga"), ["Ana", "Dave", "Eva", "Gina", "Leo"])
    eva, television = new_phone(), new_phone(viewport={"width": 1920, "height": 1080})
    claim(eva, {"code": league.code}, "Eva")
    television.page.goto(f"{phone.url}/api/v1{league.path}/sheet#television")

    # Olga doesn't play, and is away on the first evening.
    visit(phone, league, league.organiser)
    phone.may_fail_with(409)
    show(phone, "Settings")
    phone.tap("Let someone else run it")
    expect(phone.dialog).to_contain_text("You don't play, so the league leaves your list")
    phone.inspect("league-hand-over")
    phone.confirm("Save")
    phone.sees("Eva is now a deputy.")
    phone.page.get_by_label("Standings go by").select_option(
        label="points, then wins, then head to head"
    )

    eva.sees("You are Eva, a deputy of the organiser.")
    show(eva, "Settings")
    expect(eva.button("Delete the league")).to_have_count(0)
    show(eva, "Rounds")
    eva.tap("Seat by hand")
    for name, number in ("Gina", 1), ("Ana", 1), ("Dave", 2), ("Leo", 2):
        select(eva, name, f"Table {number}")
    select(eva, "Eva", "Sits out")
    eva.inspect("league-by-hand")
    eva.confirm("Seat")
    eva.sees("Eva sits out")
    enter_result(eva, 1, ["Gina", "Ana"])
    enter_result(eva, 2, ["Dave", "Leo"])
    eva.tap("Close the round")
    show(eva, "Standings")
    for name, sign, points in ("Gina", "Add points", "2,5"), ("Eva", "Take points off", "1"):
        eva.tap("Bonus or penalty")
        select(eva, "Name", name)
        eva.pick(sign)
        eva.fill("Points", points)
        eva.fill("A note, for all to read", "The quiz")
        eva.confirm("Save")
    sees_standings(eva.page, "1 Gina 12.50", "2 Dave 10.00", "3 Eva 9.00", "4 Ana", "4 Leo")
    eva.inspect("league-adjustments")
    eva.tap("Withdraw the -1 of Eva")
    eva.confirm("Withdraw")
    sees_standings(eva.page, "1 Gina 12.50", "2 Dave 10.00", "3 Eva 10.00", "4 Ana", "4 Leo")

    # Ana and Leo are level in fourth. Gina leads, and Dave wins the final.
    show(phone, "Rounds")
    phone.tap("Seat a final")
    phone.confirm("Seat")
    expect(phone.dialog).to_contain_text("Through already: Gina, Dave, and Eva.")
    phone.confirm("Seat")
    expect(phone.dialog).to_contain_text("Tick at least 1.")
    phone.tap("Draw lots")
    expect(phone.dialog.get_by_role("checkbox", checked=True)).to_have_count(1)
    phone.inspect("league-tie")
    phone.dialog.get_by_label("Ana").uncheck()
    phone.dialog.get_by_label("Leo").check()
    phone.confirm("Seat")
    phone.sees("A final gives no points.")
    enter_result(phone, 1, ["Dave", "Leo", "Gina", "Eva"])
    phone.sees("Dave won the final")
    phone.tap("End the season")
    phone.confirm("End the season")
    phone.sees("Dave is the champion")
    expect(phone.button("Seat a final")).to_have_count(0)
    ranks = "1 Dave", "2 Leo", "3 Gina", "4 Eva", "5 Ana"
    sees_standings(television.page, *ranks)
    expect(television.page.locator("body")).to_contain_text(re.compile(r"Champion\W*Dave"))
    television.page.screenshot(path=SCREENSHOTS / "league-champion-television.png")
    eva.sees("Dave is the champion")
    sees_standings(eva.page, *ranks)
    eva.inspect("league-champion")
    eva.open({"id": league.get("/rounds/2")["tables"][0]["game"]})
    eva.sees("Dave is the champion")
    eva.page.goto(eva.url)
    eva.sees("Dave is the champion")
    eva.page.get_by_role("link", name="The Anchor").scroll_into_view_if_needed()
    eva.inspect("league-champion-home")

    phone.tap("Begin the next season")
    phone.fill("The league's name", "The Anchor, spring")
    phone.confirm("Create")
    phone.sees("Members · 5")
    code = phone.page.locator(".invite .code").inner_text()
    phone.tap("New code")
    phone.confirm("New code")
    expect(phone.page.locator(".invite .code")).not_to_have_text(code)
    visit(eva, league)
    eva.follow("Go to the next season")
    eva.sees("The Anchor, spring")
    eva.sees("You are Eva, a deputy of the organiser.")


def test_a_knockout_of_eleven(phone, guest):
    league = League(guest("Olga"), [f"Player {letter}" for letter in "ABCDEFGHIJK"])
    league.seat(table_size=2)  # on another evening, so this phone has chosen no size
    visit(phone, league, league.organiser)
    phone.choose("Who meets whom", "Knockout")
    phone.sees("Tables that still need a result: 1, 2, 3, 4, and 5.")
    expect(phone.button("Seat round 2")).to_have_attribute("aria-disabled", "true")

    left = set(league.ids)
    for number, through, seat in (1, 6, "round 2"), (2, 3, "round 3"), (3, 2, "the final"):
        for one in league.get(f"/rounds/{number}")["tables"]:
            assert set(one["members"]) <= left
            ok(league.rule(one["members"], round=number, table=one["number"]))
            left.remove(one["members"][1])
        phone.sees(f"Through from round {number} · {through}")
        assert len(left) == through
        if number == 1:
            phone.button("Seat round 2").scroll_into_view_if_needed()
            phone.inspect("league-knockout")
        phone.tap(f"Seat {seat}")

    expect(phone.page.get_by_role("heading", name="Final")).to_be_visible()
    labels = {one["id"]: one["label"] for one in league.get("/members")["results"]}
    assert seated(phone, 1) == {labels[member] for member in left}
    champion, runner_up = left
    enter_result(phone, 1, [labels[champion], labels[runner_up]])
    phone.tap("End the season")
    phone.confirm("End the season")
    phone.sees(f"{labels[champion]} is the champion")
    assert league.get()["champions"] == [champion]

    show(phone, "Settings")
    phone.tap("Reopen the season")
    phone.confirm("Reopen the season")
    phone.sees(f"{labels[champion]} won the final")
