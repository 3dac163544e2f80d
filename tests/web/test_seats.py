"""Seats, hosting and accounts that pass from one phone to another."""

from playwright.sync_api import expect

from tests.support.client import each, refused
from tests.web import stories
from tests.web.phone import IN_A_BROWSER

pytestmark = IN_A_BROWSER


def test_the_first_phone_is_closed_in_mid_game_and_a_second_finishes_it(new_phone):
    stories.a_second_phone_finishes_the_first_phones_game(new_phone("Ana"), new_phone())


def test_a_follower_keeps_score_takes_a_seat_later_and_frees_it(phone, guest):
    host = guest("Olga")
    players = [{"name": "Olga"}, {"name": "Pepe", "open": True}]
    game = host.create(players=players, dice="table", scorers="anyone")
    host.move(game, "start", lives=[20, 20])
    phone.fill("Code", game["code"])
    phone.tap("Join")
    expect(phone.page.locator(".which bdi")).to_have_text(["Pepe"])
    phone.tap("Just follow")
    phone.score(34)
    phone.sees_lives([20, 16])
    assert each(phone.game(), "mine") == [False, False]

    phone.follow("Take a seat")
    phone.tap("Pepe")
    phone.sees("Your turn")
    phone.tap("Free a seat")
    phone.confirm("Free a seat")
    assert each(host.read(game), "open") == [False, True]
    phone.sees("Which one are you?")


def test_the_code_of_a_game_in_play_opens_it_for_watching_until_one_stops(phone, guest):
    game = guest().online()
    phone.fill("Code", game["code"])
    phone.tap("Join")
    phone.sees("Player 1 is playing")
    assert len(phone.api.pages("/games?mine=true")) == 1
    phone.tap("Stop following")
    phone.confirm("Stop following")
    phone.sees("None under way")


def test_a_host_hands_over_and_leaves(phone, guest):
    phone.tap("New game")
    eva, leo, game = guest("Eva"), guest("Leo"), phone.game()
    for friend in (eva, leo):
        friend.join(game)
    phone.sees("Leo")
    phone.tap("Hand over")
    phone.pick("Leo")
    phone.confirm("Hand over")
    phone.sees("The game has a new host")
    assert leo.read(game)["host"]
    phone.tap("Leave")
    phone.confirm("Leave")
    phone.sees("Play a bot")
    assert each(leo.read(game), "name") == ["Eva", "Leo"]


def test_a_removed_player_is_blocked_until_the_block_is_lifted(phone, guest):
    phone.tap("New game")
    rogue, game = guest("Rogue"), phone.game()
    rogue.join(game)
    phone.tap("Remove Rogue")
    phone.page.get_by_label("Block them too").check()
    phone.confirm("Remove")
    phone.sees("Rogue was removed")
    refused(rogue.send("POST", "/games/join", {"code": game["code"]}), 403, "blocked")

    def lift():
        phone.follow("Spyn home")
        phone.follow("Account")
        phone.tap("Unblock Rogue")
        phone.sees("Nobody.")

    lift()
    rogue.join(game)
    rogue.move(game, "leave")
    phone.open(game)
    phone.tap("Block")
    phone.page.get_by_role("radio").last.check()
    phone.confirm("Block")
    phone.sees("Rogue is blocked")


def test_an_account_moves_by_its_link_which_asks_first_and_works_once(new_phone, guest):
    first, second = new_phone("Ana"), new_phone()
    first.tap("Easy")
    game = first.game()
    first.follow("Spyn home")
    first.follow("Account")
    first.sees("You play as Ana, a guest")
    first.inspect("account")
    first.tap("Show a QR code")
    link = first.page.get_by_label("Link to your account").input_value()
    first.inspect("account-qr")

    here = second.sign_in(guest("Borrowed"))
    second.page.goto(link)
    second.sees("This replaces the account of Borrowed")
    second.inspect("account-link")
    assert second.api.token == here.token
    second.tap("Replace the account")
    second.sees("You are signed in as Ana")
    second.follow("Ana, Rookie")
    second.tap("Roll")
    assert first.api.read(game)["turn"]["phase"] == "decide"

    second.may_fail_with(401)
    second.page.goto(link)
    second.tap("Replace the account")
    second.sees("This link has been used")
    assert second.api.get("/accounts/me")["name"] == "Ana"


def test_an_account_moves_by_password_and_is_deleted(new_phone, guest):
    first, second = new_phone(), new_phone()
    ana = first.sign_in(guest("Ana"))
    username, password = f"ana{ana.account['id']}", "six dice and one life"
    first.may_fail_with(400)
    first.follow("Account")
    first.tap("Choose a username and password")
    first.fill("Username", username)
    first.fill("New password", "1234")
    first.confirm("Save")
    expect(first.page.get_by_label("New password")).to_have_attribute("aria-invalid", "true")
    first.fill("New password", password)
    first.confirm("Save")
    first.sees(f"with the username {username}")
    assert password not in first.page.evaluate("JSON.stringify(localStorage)")

    here = second.sign_in(guest("Borrowed"))
    second.may_fail_with(401)
    second.follow("Account")
    second.tap("Sign in")
    expect(second.dialog).to_contain_text("This replaces the account of Borrowed")
    second.fill("Username", username)
    second.fill("Password", "not the one")
    second.confirm("Replace the account")
    expect(second.dialog).to_contain_text("The username or the password is wrong")
    assert second.api.token == here.token
    second.fill("Password", password)
    second.confirm("Replace the account")
    second.sees("You are signed in as Ana")

    second.follow("Account")
    second.tap("Delete my account")
    second.confirm("Delete for good")
    second.sees("Your account is deleted")
    refused(ana.send("GET", "/accounts/me"), 401, "invalid_token")
    assert "Ana" not in second.page.evaluate("JSON.stringify(localStorage)")
