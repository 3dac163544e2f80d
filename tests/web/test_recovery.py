"""Lost connections, lost answers and refusals. A move happens once, or the player is told."""

import pytest
from playwright.sync_api import expect

from tests.support.client import ok
from tests.web.phone import IN_A_BROWSER

pytestmark = IN_A_BROWSER


def keys_sent_to(phone, action):
    keys = []

    def note(request):
        if request.url.endswith(f"/{action}"):
            assert "expected_version" in request.post_data_json
            keys.append(request.headers["idempotency-key"])

    phone.page.on("request", note)
    return keys


def lose_the_answer(route):
    route.fetch()
    route.abort()


def test_a_phone_goes_offline_in_mid_turn_and_its_move_is_made_once(phone):
    phone.may_fail_with("net::ERR_")
    keys = keys_sent_to(phone, "reroll")
    phone.tap("Easy")
    phone.tap("Roll")
    phone.context.set_offline(True)
    phone.sees("Reconnecting")
    phone.die(2).click()
    for _ in range(3):
        phone.button("Reroll 5").click()
    phone.sees("Still trying")
    phone.inspect("offline")
    assert phone.count("rolled") == 1

    phone.context.set_offline(False)
    phone.settle()
    phone.sees_dice(phone.game()["turn"]["faces"])
    expect(phone.page.locator(".connection")).to_have_count(0)
    assert phone.count("rolled") == 2
    assert len(keys) > len(set(keys)) == 1


def test_what_was_missed_offline_is_told_once(phone):
    phone.may_fail_with("net::ERR_")
    game = phone.open_table([20, 20])
    phone.context.set_offline(True)
    phone.sees("No signal")
    for total in (33, 28):
        phone.api.move(game, "score", total=total)
    phone.context.set_offline(False)
    phone.sees_lives([20, 15])
    expect(phone.page.locator(".turns b")).to_have_text(["28", "33"])
    expect(phone.page.locator("#announcer").get_by_text("stands on 33")).to_have_count(1)


@pytest.mark.parametrize("fate", [lose_the_answer, lambda route: route.abort()], ids=["in", "out"])
def test_an_unanswered_move_outlives_a_reload_and_counts_once(phone, fate):
    phone.may_fail_with("net::ERR_")
    phone.tap("Easy")
    keys = keys_sent_to(phone, "roll")
    phone.page.route("**/roll", fate)
    phone.button("Roll").click()
    phone.sees("Still trying")
    address = phone.page.url
    phone.page.goto("about:blank")
    phone.page.unroute_all(behavior="ignoreErrors")
    before = len(keys)

    phone.page.goto(address)
    expect(phone.button("Stand")).to_be_enabled()
    phone.settle()
    assert phone.count("rolled") == 1
    assert keys[before:] == keys[:1]
    assert phone.page.evaluate("localStorage['spyn.outbox']") == "[]"


def test_a_game_whose_creation_went_unanswered_is_made_once(phone):
    phone.may_fail_with("net::ERR_")
    phone.page.route("**/api/v1/games", lose_the_answer, times=1)
    phone.tap("New game")
    phone.sees("Gather your rivals")
    assert len(phone.api.pages("/games?mine=true")) == 1


@pytest.mark.parametrize("status", [429, 500, 502, 503])
def test_a_passing_refusal_is_waited_out_with_the_same_key(phone, status):
    phone.may_fail_with(status)
    phone.tap("Easy")
    keys = keys_sent_to(phone, "roll")
    answer = {"body": "<h1>Bad gateway</h1>"} if status == 502 else {"json": {"status": status}}
    refusal = {"status": status, "headers": {"Retry-After": "1"}, **answer}
    phone.page.route("**/roll", lambda route: route.fulfill(**refusal), times=1)
    phone.tap("Roll")
    expect(phone.button("Stand")).to_be_enabled()
    assert keys == [keys[0]] * 2


def test_a_long_rate_limit_is_told_and_not_waited_out(phone):
    phone.may_fail_with(429)
    problem = {"status": 429, "code": "rate_limited"}
    refusal = {"status": 429, "headers": {"Retry-After": "540"}, "json": problem}
    phone.page.route("**/accounts", lambda route: route.fulfill(**refusal), times=1)
    phone.tap("Easy")
    phone.sees("Wait 9 min")
    phone.inspect("notice")
    phone.tap("Easy")
    phone.sees("Your turn")


def test_a_proxys_refusal_does_not_block_later_moves(phone):
    phone.may_fail_with(403)
    phone.tap("Easy")
    phone.page.route("**/roll", lambda route: route.fulfill(status=403, body="No"), times=1)
    phone.tap("Roll")
    phone.sees("The server didn't answer")
    phone.tap("Roll")
    expect(phone.button("Stand")).to_be_enabled()


def test_a_new_name_counts_though_another_change_came_first(phone):
    phone.may_fail_with(409)
    game = phone.open_table([20, 20])
    api = phone.api

    def someone_renames_first(route):
        ok(api.change("PATCH", game, "/players/2", {"name": "Eva"}))
        route.continue_()

    phone.page.route("**/players/1", someone_renames_first, times=1)
    phone.tap("Rename")
    phone.pick("Player 1")
    phone.fill("New name", "Marta")
    phone.confirm("Save")
    expect(phone.page.locator(".player bdi")).to_have_text(["Marta", "Eva"])


def kill_token(phone):
    phone.api.send("DELETE", f"/tokens/{phone.api.pages('/tokens')[0]['id']}")


def test_with_a_dead_token_a_player_is_told_and_can_watch(phone):
    phone.may_fail_with(401)
    phone.tap("Easy")
    phone.tap("Roll")
    kill_token(phone)
    phone.tap("Stand")
    phone.sees("no longer signed in")
    phone.sees("Ana is playing")


def test_with_a_dead_token_a_new_guest_is_made_only_on_request(phone):
    phone.may_fail_with(401)
    phone.tap("Easy")
    phone.page.get_by_role("link", name="Spyn home").click()
    phone.sees("Ana, Rookie")
    kill_token(phone)
    phone.tap("Normal")
    phone.sees("This device was signed out")
    phone.tap("Normal")
    phone.sees("Sign in first")
    phone.tap("Start as a new guest")
    phone.tap("Normal")
    expect(phone.button("Roll")).to_be_visible()
    assert len(phone.api.pages("/games?mine=true")) == 1


def test_play_goes_on_after_the_server_is_killed(new_phone, start_server):
    server = start_server()
    phone = new_phone("Ana", server.url)
    phone.may_fail_with("net::ERR_")
    game = phone.open_table([20, 20])
    server.kill()
    phone.enter(31)
    phone.sees("Waiting to be sent: 31")
    server.start()
    phone.all_is_sent()
    phone.api.move(game, "score", total=32)
    phone.sees_lives([18, 19])


def test_a_link_to_no_game_leads_home(phone):
    phone.may_fail_with(404)
    phone.open({"id": "nothing"})
    phone.sees("There is no game at this link")
    phone.page.get_by_role("main").get_by_role("link").click()
    phone.sees("Play a bot")


def test_a_browser_that_refuses_storage_can_still_play(phone):
    refuse = "Object.defineProperty(window, 'localStorage', {get() { throw new Error(); }})"
    phone.page.add_init_script(refuse)
    phone.page.reload()
    phone.tap("Easy")
    phone.tap("Roll")
    expect(phone.button("Stand")).to_be_enabled()
