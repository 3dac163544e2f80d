"""It fits the phone. The screenshots, in build/screenshots/sizes, are for looking at."""

import pytest
from playwright.sync_api import expect

from tests.support.client import each
from tests.web.phone import IN_A_BROWSER, SCREENSHOTS, SIZES

pytestmark = IN_A_BROWSER

NAMES = "Ana Íñigo Marta Bartholomew Eva Leo Guadalupe Pepe Zoe Walt Concepción Hugo".split()  # noqa: SIM905
VIEWPORTS = {"320": {"width": 320, "height": 568}, "390": SIZES["phone"], "1280": SIZES["desktop"]}
# What a finger can't reach: whatever is off screen, or has something else at its centre.
OUT_OF_REACH = """(elements) => elements.filter((element) => {
  const { x, y, width, height, bottom } = element.getBoundingClientRect();
  const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
  return bottom > innerHeight || !element.contains(onTop);
}).map((element) => element.outerHTML)"""


def photograph(phone, name):
    for size, viewport in VIEWPORTS.items():
        phone.page.set_viewport_size(viewport)
        assert phone.page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]
        phone.page.screenshot(path=SCREENSHOTS / "sizes" / f"{name}-{size}.png", caret="initial")
    phone.page.set_viewport_size(SIZES["phone"])


def assert_in_reach(phone, selector):
    assert phone.page.evaluate("scrollY") == 0
    assert phone.page.locator(selector).count()
    assert phone.page.locator(selector).evaluate_all(OUT_OF_REACH) == []


@pytest.mark.parametrize("locale", ["en", "es"])
@pytest.mark.parametrize("count", [2, 5, 12])
def test_the_lives_and_the_whole_turn_are_in_reach_without_scrolling(
    new_phone, guest, count, locale
):
    phone = new_phone(locale=locale)
    ana = phone.sign_in(guest("Ana"))
    players = [{"name": name} for name in NAMES[:count]]
    rules = {"targeting": "choose", "hit_faces": True}
    game = ana.create(players=players, dice="table", rules=rules)
    phone.open(game)
    expect(phone.page.locator(".seats li")).to_have_count(count)
    photograph(phone, f"lobby-{count}-{locale}")

    phone.page.locator("footer").scroll_into_view_if_needed()
    ana.move(game, "start", lives=[24 - seat for seat in range(count)])
    phone.sees_lives(each(ana.move(game, "score", total=27), "life"))
    phone.sees("27")
    phone.page.get_by_role("radio", name="33").check()
    assert_in_reach(phone, ".player, .totals label, .turn select, .stepper, .moves .button")
    photograph(phone, f"total-{count}-{locale}")

    game = ana.create(players=players[:1], turn_seconds=300)
    for name in NAMES[1:count]:
        guest(name).join(game)
    ana.move(ana.move(game, "start"), "roll")
    phone.open(game)
    phone.page.locator(".tray .button").first.click()
    assert_in_reach(phone, ".player, .tray .button, .moves .button")
    photograph(phone, f"throw-{count}-{locale}")

    game = ana.move(ana.create(players=players, dice="table"), "start", lives=[6] * count)
    while game["status"] == "playing":
        game = ana.move(game, "score", total=36)
    phone.open(game)
    expect(phone.page.locator(".standings tbody tr")).to_have_count(count)
    photograph(phone, f"result-{count}-{locale}")
