"""From a rival to a friend, a challenge, and hearing what happens on another screen."""

import re

from playwright.sync_api import expect

from tests.support.client import each, ok
from tests.support.friends import ask, befriend, friends_of, meet
from tests.support.waiting import eventually
from tests.web.phone import IN_A_BROWSER

pytestmark = IN_A_BROWSER


def finished(host, other):
    return host.move(host.move(meet(host, other), "start"), "resign", seat=0)


def told(client, kind):
    """The cursor of that notification, once it is written."""
    found = eventually(lambda: [n for n in client.pages("/notifications") if n["type"] == kind])
    return int(found[0]["cursor"])


def test_a_rival_becomes_a_friend_and_is_challenged_to_a_live_game(new_phone, guest):
    anas, leos = new_phone(), new_phone()
    ana, leo = anas.sign_in(guest("Ana")), leos.sign_in(guest("Leo"))
    anas.open(finished(ana, leo))
    expect(anas.button("Add as a friend")).to_be_visible()
    anas.inspect("add-friend")
    anas.tap("Add as a friend")
    anas.sees("You have asked Leo to be your friend.")
    expect(leos.button("Accept")).to_be_visible()
    leos.inspect("friend-request")
    leos.tap("Accept")
    anas.sees("You and Leo are friends.")

    anas.page.goto(f"{anas.url}/#/")
    anas.sees("Online · ")
    anas.tap("Challenge Leo")
    anas.inspect("challenge")
    anas.tap("Live")
    anas.sees("Invited. Waiting for an answer…")
    anas.inspect("challenge-sent")
    leos.sees("60 sec")
    leos.inspect("invitation")
    leos.tap("Play")
    anas.sees("Leo")
    anas.tap("Start")
    game = leos.game()
    assert (game["status"], game["turn_seconds"], leos.count("seeded")) == ("playing", 60, 2)


def test_a_slow_challenge_starts_when_it_is_accepted(phone, guest):
    ana, leo = phone.sign_in(guest("Ana")), guest("Leo")
    befriend(ana, leo)
    ok(ask(ana, meet(ana, guest("Olga"))), 201)
    phone.page.goto(f"{phone.url}/#/friends")
    phone.sees("Online · No games yet")
    phone.inspect("friends")
    phone.tap("Withdraw your request to Olga")
    phone.tap("Challenge Leo")
    phone.tap("A day a turn")
    [invitation] = eventually(lambda: leo.pages("/invitations"))
    game = ok(leo.send("POST", "/games/join", {"game": invitation["game"]}))["game"]
    assert (game["status"], game["turn_seconds"]) == ("playing", 86400)

    phone.page.go_back()
    phone.tap("Remove Leo from your friends")
    phone.confirm("Remove")
    phone.sees("tap “Add as a friend”")
    assert friends_of(ana) == friends_of(leo) == []


def test_an_invitation_is_answered_in_its_lobby_and_a_no_reaches_the_host(new_phone, guest):
    anas, leos = new_phone(), new_phone(locale="es-ES")
    ana, leo = anas.sign_in(guest("Ana")), leos.sign_in(guest("Leo"))
    befriend(ana, leo)
    anas.tap("New game")
    anas.tap("Invite Leo")
    leos.follow("Ver las reglas")
    expect(leos.page.locator(".lobby .friend-call")).to_contain_text("Ana te invita")
    leos.inspect("invitation-lobby-es")
    leos.tap("No, gracias")
    anas.sees("Leo has declined your invitation.")
    anas.tap("Invite Leo")
    leos.tap("Jugar")
    assert each(anas.game(), "name") == ["Ana", "Leo"]
    expect(anas.page.locator(".friends-to-invite")).to_have_count(0)


def test_with_no_signal_nobody_is_called_online_and_only_a_first_answer_counts(phone, guest):
    phone.may_fail_with("ERR_INTERNET_DISCONNECTED")
    ana, olga = guest("Ana"), guest("Olga")
    befriend(ana, guest("Leo"))
    ok(ask(olga, meet(olga, ana)), 201)
    phone.sign_in(ana)
    leos_row = phone.page.locator(".friend small")
    expect(leos_row).to_have_text("Online · No games yet")
    phone.context.set_offline(True)
    phone.page.evaluate("dispatchEvent(new Event('news'))")
    expect(leos_row).to_have_text("No games yet")

    phone.button("Accept").click()
    expect(phone.button("No, thanks")).to_be_disabled()
    phone.button("No, thanks").click(force=True)
    phone.context.set_offline(False)
    expect(phone.button("Challenge Olga")).to_be_visible()
    phone.settle()
    assert [friend["status"] for friend in friends_of(olga)] == ["friend"]


def test_an_invitation_that_was_just_withdrawn_says_so(phone, guest):
    phone.may_fail_with(403)
    ana, leo = guest("Ana"), guest("Leo")
    friend, _ = befriend(leo, ana)
    sent = ok(
        leo.send("POST", f"/games/{leo.create(1)['id']}/invitations", {"friend": friend}), 201
    )

    def withdraw_first(route):
        leo.send("DELETE", f"/invitations/{sent['id']}")
        route.continue_()

    phone.page.route("**/games/join", withdraw_first)
    phone.sign_in(ana)
    phone.tap("Play")
    phone.sees("That invitation is no longer open.")
    expect(phone.button("Play")).to_have_count(0)


def test_the_news_of_a_request_goes_with_its_answer(phone, guest):
    ana, olga = guest("Ana"), guest("Olga")
    game = meet(ana, olga)
    told(ana, "player_joined")
    with phone.page.expect_request(re.compile(r"/notifications\?.*wait=")):
        phone.sign_in(ana)
    # In a hidden tab, news doesn't go away by itself.
    phone.page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    ok(ask(olga, game, 1), 201)
    expect(phone.page.locator(".news")).to_have_text("Olga wants to be your friend.")
    phone.tap("No, thanks")
    expect(phone.page.locator(".news")).to_have_text("")


def test_a_host_who_looks_away_learns_that_someone_joined(phone, guest):
    ana = guest("Ana")
    game = ana.create(1)
    with phone.page.expect_request(re.compile(r"/notifications\?.*wait=")):
        phone.sign_in(ana)
    phone.page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    guest("Leo").join(game)
    expect(phone.page).to_have_title("Someone has joined your game. · Spyn")
    phone.inspect("news")
    phone.follow("Someone has joined your game.")
    assert phone.game()["id"] == game["id"]


def test_what_a_game_has_shown_is_not_told_again_on_home(phone, guest):
    ana, leo = guest("Ana"), guest("Leo")
    game = ana.move(meet(ana, leo), "start")
    told(ana, "player_joined")
    with phone.page.expect_response("**/notifications?*"):
        phone.sign_in(ana)
    phone.open(game)
    phone.sees("Leo")
    leo.move(game, "resign", seat=1)
    phone.sees("You win!")
    ended = told(ana, "game_ended")

    def waits_for_more(request):
        after = re.search(r"/notifications\?after=(\d+)&wait", request.url)
        return after and int(after[1]) >= ended

    with phone.page.expect_request(waits_for_more):
        phone.follow("Spyn home")
    assert phone.page.locator(".news").inner_text() == ""


def test_a_server_with_no_friends_notifications_or_push_is_played_on_all_the_same(phone, guest):
    phone.may_fail_with(404)
    phone.page.route(
        re.compile(r"/api/v1/(friends|invitations|notifications|push)"),
        lambda route: route.fulfill(status=404, json={"code": "not_found"}),
    )
    ana = phone.sign_in(guest("Ana"))
    phone.open(finished(ana, guest("Leo")))
    phone.sees("Leo wins!")
    expect(phone.button("Add as a friend")).to_have_count(0)
    phone.follow("Spyn home")
    phone.sees("Last played")
    expect(phone.page.get_by_role("link", name="Friends")).to_have_count(0)
    phone.follow("Account")
    phone.sees("Your devices")
    expect(phone.page.locator("main")).not_to_contain_text("Notifications")
    expect(phone.page.locator(".notices")).to_be_empty()
