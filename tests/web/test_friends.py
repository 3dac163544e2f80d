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
