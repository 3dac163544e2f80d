from playwright.sync_api import expect

from tests.web.phone import IN_A_BROWSER

pytestmark = IN_A_BROWSER

ROOKIE = {"name": "Rookie", "bot": "easy"}


def duel(first, second):
    game = first.create(players=[{"name": first.account["name"]}])
    second.join(game)
    return first.move(game, "start")


def test_every_game_is_listed_with_ones_turn_first_and_a_bot_game_can_be_dropped(phone, guest):
    ana, eva, leo = guest("Ana"), guest("Eva"), guest("Leo")
    duel(ana, eva)
    duel(leo, ana)
    for _ in range(52):
        ana.online(players=[{"name": "Ana"}, ROOKIE])
    phone.sign_in(ana)
    expect(phone.page.locator(".my-games bdi")).to_have_text(["Ana, Eva", "Leo, Ana"])
    expect(phone.page.locator(".my-games small")).to_have_text(["Your turn", "In play"])
    expect(phone.page).to_have_title("Your turn · Spyn")

    drops = phone.button("Drop the game of Ana, Rookie")
    expect(drops).to_have_count(52)
    drops.first.click()
    phone.confirm("Drop the game")
    expect(drops).to_have_count(51)
    assert len(ana.pages("/games?mine=true&status=cancelled")) == 1
    phone.follow("Ana, Eva")
    expect(phone.button("Roll")).to_be_visible()


def test_finished_games_lead_to_their_sheets_and_the_history_has_them_all(phone, guest):
    ana = guest("Ana")
    for _ in range(21):
        last = ana.move(ana.table([6, 20]), "score", total=24)
    phone.sign_in(ana)
    expect(phone.page.locator(".recent small")).to_have_text(["Player 2 won"] * 3)
    phone.inspect("home-played")
    phone.follow("History")
    phone.tap("Older games")
    sheets = phone.page.get_by_role("link", name="Score sheet of")
    expect(sheets).to_have_count(21)
    expect(sheets.first).to_have_attribute("href", f"/api/v1/games/{last['id']}/sheet?lang=en")
    phone.inspect("history")


def test_lists_say_when_they_are_empty_or_failed_and_refresh_by_themselves(phone, guest):
    phone.may_fail_with("net::ERR_")
    phone.page.clock.install()
    ana = phone.sign_in(guest("Ana"))
    phone.sees("None under way with other people.")
    phone.sees("No game has ended yet.")

    phone.page.route("**/games?*", lambda route: route.abort())
    phone.page.clock.fast_forward(10_000)
    expect(phone.page.get_by_text("This list couldn't be loaded.")).to_have_count(3)

    phone.page.unroute_all()
    duel(guest("Leo"), ana)
    guest().create(players=[{"name": "Hopeful Hugo"}], listed=True)
    phone.page.clock.fast_forward(10_000)
    phone.sees("Leo, Ana")
    online = phone.page.locator(".way", has_text="Play online")
    expect(online).to_contain_text("Hopeful Hugo")


def test_home_leads_to_the_blank_sheet(phone):
    with phone.context.expect_page() as opened:
        phone.follow("Blank sheet to print")
    expect(opened.value).to_have_url(f"{phone.url}/api/v1/sheet?lang=en")
    expect(opened.value.locator("table").first).to_be_visible()
