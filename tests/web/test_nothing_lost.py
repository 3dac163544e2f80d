"""Nothing that a person entered is lost without a word, and no slip of the finger costs much."""

from playwright.sync_api import expect

from tests.support.client import each
from tests.web.phone import IN_A_BROWSER

pytestmark = IN_A_BROWSER

# Two taps on one spot, timed in the page, where a busy machine can't stretch the gap between them.
TAP_TWICE = """async (button, gap) => {
  button.scrollIntoView({ block: "center" });
  const { x, y, width, height } = button.getBoundingClientRect();
  const at = { clientX: x + width / 2, clientY: y + height / 2, detail: 1, bubbles: true };
  const taps = [new MouseEvent("click", at), new MouseEvent("click", at)];
  for (const tap of taps) {
    const under = document.elementFromPoint(at.clientX, at.clientY);
    under.dispatchEvent(tap);
    await new Promise((resolve) => setTimeout(resolve, gap));
  }
}"""


def tap_twice(phone, name):
    phone.settle()
    phone.button(name).evaluate(TAP_TWICE, 600)
    phone.settle()


def totals(phone, game):
    return [turn["total"] for turn in phone.api.turns(game)]


def test_a_reload_keeps_lives_a_total_kept_dice_and_faces(phone):
    phone.tap("Keep score")
    phone.fill("Starting life of Ana", 21)
    phone.fill("Another player", "Eva")
    phone.fill("The new player's life", 19)
    phone.all_is_sent()  # or Ana's life could be sent twice, and refused the second time
    phone.page.reload()
    phone.tap("Start")  # with no tap on Add
    phone.sees_lives([21, 19])

    phone.pick(27)
    phone.page.reload()
    phone.tap("Score 27 costs 3 life")
    phone.sees_lives([18, 19])

    phone.api.move(phone.game(), "roll", faces=[6, 1, 6, 2, 5, 4])
    for number in (1, 3):
        phone.die(number).click()
    phone.tap("Reroll 4")
    for face in "554":
        phone.button(face).click()
    phone.page.reload()
    phone.button("3").click()
    phone.tap("Enter throw")
    phone.sees_dice([6, 5, 6, 5, 4, 3])


def test_a_total_picked_for_a_turn_that_another_phone_enters_is_cleared_with_a_word(phone):
    game = phone.open_table([20, 20])
    phone.pick(33)
    phone.api.move(game, "score", total=33)
    phone.sees("what you had picked was cleared")
    expect(phone.button("Pick the total")).to_be_visible()


def test_a_name_typed_before_start_is_in_the_game(phone):
    phone.tap("New game")
    phone.fill("Another player", "Eva")
    phone.tap("Start")
    expect(phone.page.locator(".player bdi")).to_have_text(["Ana", "Eva"])


def test_a_name_typed_at_a_table_with_no_life_is_seated_and_asked_for_one(phone):
    phone.tap("Keep score")
    phone.fill("Starting life of Ana", 21)
    phone.fill("Another player", "Eva")
    phone.tap("Start")
    expect(phone.page.get_by_label("Starting life of Eva")).to_be_focused()


def test_undo_tapped_twice_withdraws_one_turn_and_says_which(phone):
    game = phone.open_table([20, 20])
    for total in (33, 28):
        phone.score(total)
    tap_twice(phone, "Undo")
    phone.sees("Withdrawn: Player 2 stands on 28.")
    phone.all_is_sent()
    assert totals(phone, game) == [33]


def test_removing_a_player_asks_first_and_their_wins_stay_in_the_tally(phone):
    game = phone.open_table([20, 6, 6])
    for total in (30, 24, 24):
        phone.api.move(game, "score", total=total)
    phone.tap("Rematch")
    tap_twice(phone, "Remove Player 1")
    expect(phone.dialog).to_contain_text("Rounds won stay in the tally")
    assert len(phone.game()["players"]) == 3
    tap_twice(phone, "Remove")
    phone.sees("Player 1 was removed")
    assert each(phone.game(), "name") == ["Player 2", "Player 3"]
    expect(phone.page.locator(".tally li")).to_have_text(["Player 1 (left) 1"])


def test_a_digit_typed_into_the_hits_is_the_hits_and_the_button_shows_the_damage(phone):
    phone.open_table([20, 20], hit_faces=True, bonus_chaining=True)
    phone.pick(33)
    phone.page.get_by_label("Hits in the bonus throw").click(position={"x": 4, "y": 10})
    phone.page.keyboard.type("2")
    expect(phone.button("Score 33 9 damage")).to_be_visible()
    for name in ("One hit more", "One hit more", "One hit fewer"):
        phone.button(name).click()
    phone.tap("Score 33 12 damage")
    phone.sees_lives([20, 8])


def test_a_report_can_name_someone_who_was_removed_and_keeps_a_text_that_is_too_long(phone, guest):
    phone.may_fail_with(400)
    phone.tap("New game")
    game = phone.game()
    for name in ("Vera", "Rogue"):
        guest(name).join(game)
    phone.tap("Remove Rogue")
    phone.confirm("Remove")
    phone.tap("Report")
    choices = ["Ana", "Vera", "Rogue (left)", "The game as a whole"]
    expect(phone.dialog.locator("fieldset label")).to_have_text(choices)
    expect(phone.dialog.locator(":checked")).to_have_count(0)

    phone.pick("Rogue (left)")
    reason = phone.page.get_by_label("What is wrong?")
    reason.fill("x" * 1001)
    phone.confirm("Send")
    expect(phone.dialog).to_contain_text("“What is wrong?” has no more than 1000 characters")
    expect(reason).to_have_value("x" * 1001)
    expect(reason).to_have_attribute("aria-invalid", "true")
    phone.inspect("report-too-long")
    reason.fill("An insult")
    with phone.page.expect_response("**/reports") as filed:
        phone.confirm("Send")
    assert (filed.value.status, filed.value.json()["player"]) == (201, 3)
    phone.sees("The moderators have your report")
