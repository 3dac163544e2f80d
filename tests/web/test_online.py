import base64
import re

from playwright.sync_api import expect

from tests.support.client import each, ok, refused
from tests.support.waiting import eventually
from tests.web.phone import IN_A_BROWSER

pytestmark = IN_A_BROWSER

READ_QR = """async (png) => {
  const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt());
  const image = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const { data, width, height } = canvas.getImageData(0, 0, image.width, image.height);
  return jsQR(data, width, height)?.data;
}"""


def may_race(*phones):
    """One phone's seed can meet another's change, and whichever loses is sent again."""
    for phone in phones:
        phone.may_fail_with(409)


def scan_qr_code(phone):
    picture = phone.page.get_by_role("img", name="QR code").screenshot(caret="initial")
    phone.run_library("jsqr/dist/jsQR.js")
    return phone.page.evaluate(READ_QR, base64.b64encode(picture).decode())


def test_two_browsers_meet_by_qr_code_play_to_the_end_and_ask_for_a_rematch(new_phone):
    ana, eva = phones = new_phone("Ana", device_scale_factor=2), new_phone()
    ana.inspect("home")
    ana.tap("New game")
    link = scan_qr_code(ana)
    assert link == ana.page.get_by_label("Link to this game").input_value()
    may_race(ana, eva)

    eva.page.goto(link)
    eva.sees("Take a seat")
    eva.fill("Your name", "Eva")
    eva.inspect("invited")
    eva.tap("Join")
    eva.sees("Waiting for Ana to be ready")
    ana.sees("Eva")
    ana.inspect("lobby")
    eventually(lambda: ana.count("seeded") == 2)
    ana.tap("Start")

    eva.sees("Ana is playing")
    expect(eva.button("Roll")).to_have_count(0)
    while (game := ana.game())["status"] == "playing":
        phones[game["turn"]["seat"]].play_a_turn()
    for phone in phones:
        phone.sees_the_end_of(phone.game())
    assert len(game["fairness"]["client_seed"].split(":")) == 2

    eva.tap("Rematch")
    eva.sees("Waiting for Ana to be ready")
    ana.sees("Eva offers a rematch.")
    ana.inspect("rematch-offer")
    ana.tap("Accept")
    eva.sees("Your turn")
    assert ana.game()["id"] == eva.game()["id"] != game["id"]


def test_a_code_is_typed_loosely_and_a_wrong_one_says_so(phone, new_phone):
    phone.tap("New game")
    code, eva = phone.game()["code"], new_phone("Eva")
    may_race(phone, eva)
    eva.may_fail_with(404)
    eva.fill("Code", "ZZZZZZZZ")
    eva.tap("Join")
    eva.sees("Nothing has that code")
    eva.fill("Your name", "Íñigo")
    eva.fill("Code", f" {code[:3]}-{code[3:]} ".lower())
    eva.tap("Join")
    phone.sees("Íñigo")
    assert each(eva.game(), "name") == ["Ana", "Íñigo"]


def test_a_watcher_with_no_account_sees_each_throw_and_has_no_moves(phone, new_phone):
    phone.tap("Easy")
    watcher = new_phone()
    watcher.open(phone.game())
    watcher.sees("Ana is playing")
    phone.tap("Roll")
    watcher.sees_dice(phone.game()["turn"]["faces"])
    expect(watcher.button("Stand")).to_have_count(0)
    assert watcher.page.evaluate("localStorage['spyn.account']") is None


def test_options_reach_the_server_and_an_open_game_is_joined_from_home(new_phone):
    host = new_phone("Open Olga")
    host.tap("New game")
    host.page.get_by_text("House rules and options").click()
    host.choose("Bonus throw", "Chained")
    host.choose("An attack hits", "Your choice")
    host.choose("Hints", "No")
    host.choose("Open to anyone", "Yes")
    host.inspect("options")
    chosen = {"targeting": "choose", "hit_faces": True, "bonus_chaining": True}
    assert host.game()["turn_seconds"] == 60
    assert host.game()["rules"] == chosen | {"overflow_carry": False}

    eva = new_phone("Eva")
    eva.page.get_by_role("link", name="Open Olga").click()
    eva.sees("Take a seat")
    eva.tap("Join")
    may_race(host, eva)
    host.tap("Start")
    host.tap("Roll")
    expect(host.button("Stand")).to_be_enabled()
    expect(host.button("Hint")).to_have_count(0)


def test_the_clock_follows_the_server_on_a_phone_whose_time_is_wrong(phone):
    phone.tap("New game")
    phone.page.add_init_script("{ const now = Date.now; Date.now = () => now() + 3_600_000; }")
    phone.open(phone.api.online(turn_seconds=110))
    phone.page.reload()
    timer = phone.page.get_by_role("timer")
    first = timer.inner_text()
    assert 30 < int(re.search(r"\d+", first)[0]) <= 115
    expect(timer).not_to_have_text(first)


def test_a_name_is_only_ever_text_and_can_be_reported(phone, new_phone):
    name = "<img src=x onerror=alert(1)>{name}$&"
    phone.tap("New game")
    rogue = new_phone(name)
    rogue.fill("Code", phone.game()["code"])
    rogue.tap("Join")
    phone.sees(name)
    may_race(phone, rogue)
    phone.tap("Start")
    phone.tap("Report")
    phone.pick(name)
    phone.fill("What is wrong?", "That name")
    phone.inspect("report")
    phone.confirm("Send")
    phone.sees("The moderators have your report")

    phone.tap("Resign")
    phone.confirm("Resign")
    phone.sees(f"{name} wins!")
    phone.inspect("long-name")
    expect(phone.page.locator("img")).to_have_count(0)
    rogue.sees("You win!")
    rogue.tap("Rename")
    rogue.fill("New name", "Eva")
    rogue.confirm("Save")
    phone.sees("Eva wins!")


def test_a_guest_agrees_again_when_the_host_changes_the_clock(phone, guest):
    host = guest("Olga")
    game = host.create(1, ready_check=True)
    may_race(phone)
    phone.scan(game)
    phone.tap("Join")
    phone.sees("Waiting for Player 1 to be ready")
    ok(host.change("PATCH", game, body={"turn_seconds": 300}))
    expect(phone.page).to_have_title("Ready? · Spyn")
    refused(host.attempt(game, "start"), 409, "not_ready")
    phone.inspect("ready")
    phone.tap("I'm ready")
    host.move(game, "start")
    phone.sees("Player 1 is playing")


def against(phone, guest, bots=0, **options):
    """A started game on screen, in which a rival who plays through the API goes first."""
    rival, me = guest("Olga"), phone.sign_in(guest("Ana"))
    game = rival.create(players=[{"name": "Olga"}], **options)
    me.join(game)
    for _ in range(bots):
        rival.change("POST", game, "/players", {"name": "Rookie", "bot": "easy"})
    phone.open(game := rival.move(game, "start"))
    phone.sees("Olga is playing")
    return rival, game


def test_a_rematch_can_be_declined(phone, guest):
    rival, game = against(phone, guest, ready_check=True)
    rival.move(game, "resign", seat=0)
    following = rival.move(game, "rematch")
    phone.tap("No, thanks")
    phone.sees("You are out of the rematch")
    assert each(rival.read(following), "name") == ["Olga"]


def test_a_rivals_dice_are_not_worded_as_ones_own(phone, guest):
    rival, game = against(phone, guest)
    phone.sees_dice(rival.move(game, "roll")["turn"]["faces"])
    expect(phone.page.locator(".gauge strong")).to_have_text(re.compile("^Olga (would|could) "))


HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_hidden_tabs_hold_no_stream_and_their_title_says_when_to_play(phone, guest):
    rival, game = against(phone, guest, bots=1)
    tabs = [phone.page, *(phone.context.new_page() for _ in range(7))]
    for tab in tabs[1:]:
        tab.goto(phone.page.url)
        expect(tab.get_by_text("Olga is playing")).to_be_visible()
        tab.evaluate(HIDE, True)
    rival.move(game, "resign", seat=0)
    expect(tabs[-1]).to_have_title("Your turn · Spyn")
    phone.tap("Roll")
    assert phone.count("rolled") == 1
