"""The evening goes on: people come and go, hosts vanish, and slips are put right."""

from playwright.sync_api import expect

from tests.support.client import each
from tests.web.phone import IN_A_BROWSER

pytestmark = IN_A_BROWSER


def test_a_newcomer_with_an_old_link_picks_again_types_a_life_and_takes_over(phone, new_phone):
    phone.sit_down({"Ana": 9, "Bea": 6})
    phone.tap("Start")
    phone.score(36)
    first = phone.game()
    phone.tap("Rematch")
    phone.add_player("Cris")
    second = phone.game()

    cris = new_phone()
    cris.scan(first)
    cris.tap("Bea")
    cris.tap("Free a seat")
    cris.confirm("Free a seat")
    cris.tap("Cris")
    cris.fill("Starting life of Cris", 21)
    expect(phone.page.get_by_label("Starting life of Cris")).to_have_value("21")
    assert (cris.game()["id"], cris.api.get("/accounts/me")["name"]) == (second["id"], "Cris")
    phone.page.close()

    cris.tap("Become the host")
    cris.confirm("Become the host")
    cris.tap("Remove Ana")
    cris.confirm("Remove")
    cris.inspect("someone-left")
    cris.tap("Ana is back")
    game = cris.game()
    assert (each(game, "id"), each(game, "wins")) == ([2, 3, 1], [0, 0, 1])

    cris.follow("Spyn home")
    cris.fill("Code", first["code"])
    cris.tap("Join")
    expect(cris.page.get_by_label("Starting life of Cris")).to_have_value("21")
    for name in ("Ana", "Bea"):
        cris.fill(f"Starting life of {name}", 20)
    cris.tap("Start")
    cris.tap("Resign")
    cris.pick("Ana")
    cris.confirm("Resign")
    assert each(cris.game(), "life") == [20, 21, 0]


def test_whoever_scans_between_two_rounds_can_join_the_next(phone, new_phone):
    phone.sit_down({"Ana": 9, "Bea": 6})
    phone.tap("Start")
    phone.score(36)
    cris = new_phone("Cris")
    cris.scan(phone.game())
    cris.sees("Ana wins!")
    phone.tap("Rematch")
    phone.tap("Remove Ana")
    phone.confirm("Remove")
    cris.tap("To the rematch")
    cris.sees("Are you Ana? Ask the host to add you back")
    cris.inspect("which-one-came-back")
    cris.tap("Join as a new player")
    phone.sees("Cris")


def test_with_no_signal_a_name_a_life_a_mend_and_the_last_round_are_put_right(new_phone):
    phone = new_phone()
    phone.may_fail_with("net::ERR_")
    phone.context.set_offline(True)
    expect(phone.button("Keep score")).to_be_in_viewport(ratio=1)
    phone.sit_down({"Player": 20, "Bea": 6, "Cris": 6})
    phone.tap("Rename Player")
    phone.fill("New name", "Ana")
    phone.confirm("Save")
    phone.tap("Start")
    for total in (33, 27):
        phone.score(total)
    phone.mend(1, 34)
    phone.confirm("Save")
    phone.tap("Undo")
    phone.sees("The mend is taken back")
    expect(phone.page.locator(".turns b")).to_have_text(["27", "33"])
    phone.tap("Mend the starting lives")
    phone.fill("Ana", 12)
    phone.inspect("mend-lives")
    phone.confirm("Save")
    phone.score(24)
    phone.sees_lives([12, 0, 0])

    phone.tap("Rematch")
    phone.page.go_back()
    phone.page.get_by_role("button", name="Mend turn 3").click()
    phone.confirm("Cancel the rematch")
    phone.mend(3, 23)
    phone.confirm("Save")
    phone.tap("Rematch")
    phone.tap("Remove Ana")
    phone.confirm("Remove")
    phone.add_player("ana")

    phone.context.set_offline(False)
    phone.game()
    phone.all_is_sent()
    game, first = phone.api.pages("/games?mine=true")
    assert (each(game, "name"), each(game, "wins")) == (["Bea", "Cris", "Ana"], [0, 0, 1])
    assert each(first, "starting_life") == [12, 6, 6]
    assert [turn["total"] for turn in phone.api.turns(first)] == [33, 27, 23]
