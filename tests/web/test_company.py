"""Other people in an online game: what they say, how they go, and keeping them away."""

from playwright.sync_api import expect

from tests.support.client import each, ok
from tests.support.waiting import eventually
from tests.web.phone import IN_A_BROWSER

pytestmark = IN_A_BROWSER


def lobby(host, other, **options):
    game = host.create(players=[{"name": host.account["name"]}], **options)
    return other.join(game)


def finished(host, other):
    game = host.move(lobby(host, other, ready_check=True), "ready")
    return host.move(game, "resign", seat=0)


def block(phone, name):
    phone.tap("Block")
    phone.pick(name)
    phone.confirm("Block")
    expect(phone.dialog).to_have_count(0)


def test_emotes_are_heard_until_they_are_muted(phone, guest):
    ana, olga = phone.sign_in(guest("Ana")), guest("Olga")
    game = olga.move(lobby(olga, ana), "start")
    said = phone.page.locator(".emotes")
    with phone.page.expect_response("**/stream?*"):
        phone.open(game)
    assert olga.attempt(game, "emotes", {"emote": "good_luck"}).status_code == 204
    expect(said).to_contain_text("Olga Good luck!")
    phone.inspect("emote")
    phone.tap("Thanks!")
    expect(said).to_contain_text("Ana Thanks!")

    phone.tap("Mute")
    with phone.page.expect_response("**/stream?*"):
        phone.page.reload()
    olga.attempt(game, "emotes", {"emote": "ouch"})
    phone.sees_dice(olga.move(game, "roll")["turn"]["faces"])
    assert said.inner_text() == ""
    expect(phone.button("Turn emotes on")).to_be_visible()


def test_a_blocked_player_who_sits_down_is_warned_of_and_not_heard(phone, guest):
    ana, olga, pest = phone.sign_in(guest("Ana")), guest("Olga"), guest("Pest")
    ok(ana.send("POST", "/blocks", {"game": lobby(pest, ana)["id"], "player": 1}), 201)
    game = lobby(olga, ana)
    ana.move(game, "seed", client_seed="ana")
    phone.open(game)
    phone.sees("Olga")
    pest.join(game)
    phone.sees("Someone whom you have blocked is in this game: Pest.")
    phone.inspect("blocked-warning")
    olga.move(game, "start")
    phone.sees_dice(olga.move(game, "roll")["turn"]["faces"])
    pest.attempt(game, "emotes", {"emote": "ouch"})
    olga.attempt(game, "emotes", {"emote": "nice"})
    expect(phone.page.locator(".emotes")).to_have_text("Olga Nice!")
    phone.sees("Someone whom you have blocked")


def test_home_never_shows_what_a_blocked_rival_calls_himself(phone, guest):
    ana, pest = phone.sign_in(guest("Ana")), guest("Pest")
    game = finished(pest, ana)
    ok(ana.send("POST", "/blocks", {"game": game["id"], "player": 1}), 201)
    ok(pest.change("PATCH", game, "/players/1", {"name": "Ana stinks"}))
    phone.page.goto(phone.url)
    phone.sees("Blocked player, Ana")
    expect(phone.page.locator("main")).not_to_contain_text("stinks")


def test_a_host_who_blocks_someone_in_the_lobby_removes_them(phone, guest):
    ana = phone.sign_in(guest("Ana"))
    phone.open(game := lobby(ana, guest("Pest")))
    block(phone, "Pest")
    assert each(ana.read(game), "name") == ["Ana"]


def test_blocking_whoever_offers_a_rematch_declines_it_without_a_word(phone, guest):
    ana, pest = phone.sign_in(guest("Ana")), guest("Pest")
    following = pest.move(game := finished(pest, ana), "rematch")
    phone.open(game)
    phone.sees("Pest offers a rematch.")
    block(phone, "Pest")
    assert each(pest.read(following), "name") == ["Pest"]
    expect(phone.page.locator(".result")).not_to_contain_text("ematch")


def test_both_sides_of_a_declined_rematch_are_told(new_phone, guest):
    asker, decliner = new_phone(), new_phone()
    game = finished(asker.sign_in(guest("Ana")), decliner.sign_in(guest("Olga")))
    asker.open(game)
    asker.tap("Rematch")
    decliner.open(game)
    decliner.tap("No, thanks")
    asker.sees("Olga said no to the rematch.")
    asker.inspect("rematch-declined")
    decliner.page.reload()
    decliner.sees("You are out of the rematch.")
    expect(decliner.page.get_by_role("link", name="To the rematch")).to_have_count(0)


def test_a_removal_from_a_lobby_is_explained(phone, guest):
    ana, olga = phone.sign_in(guest("Ana")), guest("Olga")
    game = ana.move(lobby(olga, ana), "seed", client_seed="ana")
    phone.open(game)
    phone.sees("Waiting for the host")
    ok(olga.change("DELETE", game, "/players/2"))
    phone.sees("The host removed you from this game.")


def test_a_rematch_against_a_bot_starts_at_once(phone, guest):
    ana = phone.sign_in(guest("Ana"))
    game = ana.move(ana.create(players=[{"name": "Ana"}, {"bot": "easy"}]), "start")
    phone.open(ana.move(game, "resign", seat=0))
    phone.tap("Rematch")
    following = {"id": eventually(lambda: ana.read(game)["rematch"])}
    eventually(lambda: ana.read(following)["started_at"])
    assert phone.count("seeded") == 1
