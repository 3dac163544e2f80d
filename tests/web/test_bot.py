import re

import pytest
from playwright.sync_api import expect

from tests.support.client import each
from tests.web.phone import IN_A_BROWSER

pytestmark = IN_A_BROWSER


def test_one_browser_plays_a_bot_with_a_hint_and_reads_the_review(new_phone):
    phone = new_phone("Ana", reduced_motion="no-preference")
    phone.tap("Normal")
    phone.tap("Roll")
    phone.tap("Hint")
    best = phone.api.get(f"/games/{phone.game()['id']}/advice")["options"][0]
    shown = re.search(r"(\d+)%", phone.page.get_by_text("Chance of winning").inner_text())
    assert int(shown[1]) == pytest.approx(100 * best["win_probability"], abs=0.501)
    for position in range(6):
        kept = position in (best["keep"] or [])
        expect(phone.die(position + 1)).to_have_attribute("aria-pressed", str(kept).lower())
    phone.inspect("turn")
    phone.tap("Stand")

    while True:
        expect(phone.button("Roll").or_(phone.button("Rematch"))).to_be_visible()
        if phone.game()["status"] == "finished":
            break
        phone.tap("Roll")
        phone.tap("Stand")
    phone.sees_the_end_of(game := phone.game())
    phone.inspect("result")

    phone.tap("Review")
    mine = phone.api.get(f"/games/{game['id']}/analysis")["players"][0]
    phone.sees(f"Best choices: {mine['decisions'] - mine['mistakes']} of {mine['decisions']}.")
    expect(phone.page.locator(".chances polyline")).to_have_count(2)
    phone.inspect("review")


def test_a_turn_is_played_by_keyboard_alone_and_announced(phone):
    keys = phone.page.keyboard

    def press(name):
        for _ in range(20):
            if phone.button(name).evaluate("(button) => button === document.activeElement"):
                keys.press("Enter")
                return phone.settle()
            keys.press("Tab")
        raise AssertionError(f"Tab never reached {name}")

    press("Easy")
    press("Roll")
    expect(phone.button("Tap dice to keep")).to_be_focused()
    keys.type("235")
    keys.press("3")
    press("Reroll 4")
    turn = phone.game()["turn"]
    assert turn["kept"] == [1, 4]
    spoken = phone.page.locator("#announcer")
    faces = ", ".join(map(str, turn["faces"]))
    expect(spoken).to_contain_text(f"Ana has {faces}: total {turn['total']}.")
    press("Stand")
    expect(phone.page.get_by_role("heading", level=1)).to_be_focused()
    expect(spoken).to_contain_text(f"Ana stands on {turn['total']}.")


def test_stand_never_takes_the_place_of_roll(phone):
    phone.tap("Easy")
    roll = phone.button("Roll").bounding_box()
    phone.tap("Roll")
    expect(phone.button("Stand")).to_be_enabled()
    assert phone.button("Stand").bounding_box()["x"] > roll["x"] + roll["width"]


def test_the_first_screen_says_where_the_lives_came_from(phone):
    phone.tap("Easy")
    ana, rookie = each(phone.game(), "life")
    phone.sees(f"Each life is a throw of six dice: Ana {ana} and Rookie {rookie}.")


def test_a_hint_leaves_out_the_locked_dice_and_names_the_rival(phone):
    game = phone.open_table([20, 20, 6], targeting="choose")
    phone.api.move(game, "roll", faces=[6, 6, 6, 1, 1, 1])
    phone.api.move(game, "reroll", keep=[0, 1, 2], faces=[6, 1, 1])
    phone.sees_dice([6, 6, 6, 6, 1, 1])
    phone.tap("Hint")
    phone.sees("Likely best: keep a 6. ")
    phone.api.move(game, "reroll", keep=[3], faces=[6, 6])
    phone.sees_dice([6] * 6)
    phone.tap("Hint")
    target = phone.api.get(f"/games/{game['id']}/advice")["options"][0]["target"]
    phone.sees(f"stand and attack Player {target + 1}. ")
