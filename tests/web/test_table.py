from playwright.sync_api import expect

from tests.support.client import each
from tests.web.phone import IN_A_BROWSER

pytestmark = IN_A_BROWSER


def test_one_phone_keeps_score_for_four_with_a_mistake_undone(phone):
    phone.tap("Keep score")
    for name in ("Íñigo", "Marta", "Eva"):
        phone.fill("Another player", name)
        phone.page.keyboard.press("Enter")
    for name, life in {"Ana": 20, "Íñigo": 6, "Marta": 9, "Eva": 12}.items():
        phone.fill(f"Starting life of {name}", life)
    phone.tap("Move Eva up")
    phone.inspect("table-lobby")
    phone.tap("Start")
    phone.sees_lives([20, 6, 12, 9])

    phone.score(23)
    phone.sees_lives([13, 6, 12, 9])
    phone.tap("Undo")
    phone.sees_lives([20, 6, 12, 9])
    phone.sees("Withdrawn: Ana stands on 23.")
    expect(phone.page.locator(".turns li")).to_have_count(0)
    phone.score(33)
    phone.sees("Ana stands on 33. Íñigo loses 3 and has 3 left.")
    phone.page.get_by_role("radio", name="27").check()
    phone.inspect("table-total")
    for total in (27, 18, 30, 36, 27):
        phone.score(total)
    phone.sees("Ana wins!")
    phone.sees_lives([20, 0, 0, 0])
    assert [turn["total"] for turn in phone.api.turns(phone.game())] == [33, 27, 18, 30, 36, 27]

    rows = ["1st Ana 9", "2nd Marta 0", "3rd Eva 0", "4th Íñigo 0"]
    expect(phone.page.locator(".standings tbody tr")).to_have_text(rows, use_inner_text=True)

    phone.tap("Review")
    phone.sees("Totals only")
    phone.inspect("table-result")
    with phone.context.expect_page() as opened:
        phone.page.get_by_role("link", name="Score sheet").click()
    expect(opened.value.locator("body")).to_contain_text("Íñigo")
    opened.value.close()
    phone.tap("Undo")
    phone.sees("Marta's turn")


def test_undoing_the_start_gives_the_lives_back_to_mend(phone):
    phone.may_fail_with("net::ERR_")
    phone.open_table([12, 20])
    phone.context.set_offline(True)
    phone.tap("Undo")
    expect(phone.page.get_by_label("Starting life of Player 2")).to_have_value("20")
    phone.fill("Starting life of Player 1", 21)
    phone.tap("Start")
    phone.sees_lives([21, 20])


def test_every_throw_is_entered_with_a_chosen_target_and_a_bonus(phone):
    phone.open_table([20, 20, 20], targeting="choose", hit_faces=True)
    phone.tap("Every throw")
    phone.throw("616254")
    phone.sees("Player 1 would lose 6 by standing")
    for number in (1, 3, 5):
        phone.die(number).click()
    phone.tap("Reroll 3")
    phone.button("1").click()
    phone.inspect("table-throw")
    phone.tap("Erase the last die")
    phone.throw("655")
    phone.sees_dice([6, 6, 6, 5, 5, 5])
    phone.sees("Player 1 could attack for 3")
    expect(phone.button("Stand")).to_be_disabled()
    phone.choose("Whom to attack", "Player 3")
    phone.inspect("target")
    phone.tap("Stand")
    phone.sees("Each 3 hits Player 3")
    phone.throw("331245")
    phone.sees_lives([20, 20, 11])

    phone.tap("Totals")
    phone.page.get_by_role("radio", name="32").check()
    phone.choose("Whom to attack", "Player 1")
    phone.fill("Hits in the bonus throw", 1)
    phone.tap("Score 32 4 damage")
    phone.sees_lives([16, 20, 11])


def test_the_host_resigns_a_chosen_seat_and_cancels_the_game(phone):
    phone.open_table([10, 11, 12])
    phone.tap("Resign")
    phone.pick("Player 2")
    phone.confirm("Resign")
    phone.sees_lives([10, 0, 12])
    phone.score(32)
    expect(phone.page.locator(".turns li span").last).to_have_text("Player 3 −2, Player 2 resigned")
    phone.tap("Cancel game")
    phone.confirm("Cancel game")
    phone.sees("This game was cancelled")
    phone.sees("Its host called it off")
    phone.inspect("cancelled")


def test_a_thousand_players_leave_the_turn_on_screen(phone):
    game = phone.open_table([20] * 1000)
    for _ in range(30):
        game = phone.api.move(game, "score", total=31)
    phone.sees_lives(each(game, "life"))
    expect(phone.page.locator(".player[aria-current=true]")).to_be_in_viewport()
    expect(phone.page.get_by_role("heading", name="Player 31's turn")).to_be_in_viewport()
    phone.sees("1000 players: scroll the list for the rest.")


def test_a_past_turn_is_tapped_and_mended_and_the_later_ones_stay(phone):
    game = phone.open_table([20, 20])
    for total in (33, 28, 31, 29, 30, 30, 30, 32):
        phone.api.move(game, "score", total=total)
    phone.sees_lives([18, 13])
    phone.page.get_by_text("Earlier turns").click()
    phone.mend(1, 35)
    phone.inspect("mend")
    phone.confirm("Save")
    phone.sees_lives([18, 11])
    phone.sees("A turn was mended")
    totals = ["32", "30", "30", "30", "29", "31", "28", "35"]
    expect(phone.page.locator(".turns b")).to_have_text(totals)

    phone.mend(3, 6)
    phone.confirm("Save")
    expect(phone.dialog).to_contain_text("turn 4 could not have been played")
    assert len(phone.api.turns(game)) == 8
    phone.confirm("Mend and withdraw")
    phone.sees_lives([0, 13])

    phone.mend(2, 28)
    phone.confirm("Go back to this turn")
    phone.confirm("Undo")
    phone.sees_lives([20, 15])
    phone.sees("Withdrawn, with all that followed: Player 2 stands on 28.")


def test_names_that_look_alike_are_told_apart_and_the_game_gets_a_title(phone):
    phone.tap("Keep score")
    phone.add_player("ana")
    expect(phone.page.locator(".seats bdi")).to_have_text(["Ana", "ana (2)"])
    phone.tap("Name the game")
    phone.fill("Title", "Friday at the Crown")
    phone.confirm("Save")
    expect(phone.page).to_have_title("Friday at the Crown · Spyn")
    phone.follow("Spyn home")
    phone.follow("Friday at the Crown")
    # Until the server has answered, the link leads to the phone's own sheet, in the same tab.
    sheet = phone.page.get_by_role("link", name="Blank sheet to print")
    expect(sheet).to_have_attribute("href", f"/api/v1/games/{phone.game()['id']}/sheet?lang=en")
    with phone.context.expect_page() as opened:
        phone.follow("Blank sheet to print")
    expect(opened.value.locator("body")).to_contain_text("ana")
