from uuid import UUID

from playwright.sync_api import expect

from tests.support.client import Client
from tests.support.matches import go_public, profile, resign, seat_of, seek
from tests.support.waiting import eventually
from tests.web.phone import IN_A_BROWSER

pytestmark = IN_A_BROWSER


def game_of(player, made):
    return {"id": eventually(lambda: player.get(f"/seeks/{made['id']}?wait=25")["game"])}


def rated_duel(server, winner, loser):
    """Each stands on a first throw, and the loser resigns. With this seed, both get that far."""
    seeks = [(player, seek(player, rated=True)) for player in (winner, loser)]
    game = game_of(*seeks[0])
    server.query(f"UPDATE games_game SET seed = '{'0' * 64}' WHERE id = '{UUID(game['id']).hex}'")
    for player, made in seeks:
        game = player.move(game_of(player, made), "ready")
    by_seat = sorted((winner, loser), key=lambda player: seat_of(player, game))
    while game["turn"]["number"] < 3:
        game = by_seat[game["turn"]["seat"]].play_on(game)
    resign(loser, game)


def test_a_rated_game_from_the_search_to_the_profile(phone, server):
    phone.follow("Find a rival")
    phone.sees("Looking for a rival")
    leo = Client.at(server.url).guest("Leo")
    game = leo.move(game_of(leo, seek(leo, rated=True)), "ready")
    phone.sees("This game is rated.")
    phone.inspect("ratings-match")
    phone.tap("I'm ready")
    eventually(lambda: leo.read(game)["status"] == "playing")
    resign(leo, game)
    phone.sees("You win!")
    expect(phone.page.locator(".rating-changes li", has_text="Ana")).to_contain_text("+14")
    phone.sees("A rematch isn't rated.")
    phone.inspect("ratings-result")
    phone.page.locator(".rating-changes").get_by_role("link", name="Ana").click()
    phone.sees("1514 provisional, after 1 of 10 games")
    phone.follow("Won against Leo")
    phone.sees("You win!")
    phone.tap("Rematch")
    phone.sees("Waiting for Leo to be ready")
    phone.sees("A rematch isn't rated.")


def test_the_search_goes_on_when_a_rival_fails_to_show_after_a_reload_too(phone, guest):
    phone.follow("Find a rival")
    phone.choose("Game", "Friendly")
    leo = guest("Leo")
    game = game_of(leo, seek(leo))
    phone.tap("I'm ready")
    phone.page.reload()
    phone.sees("Waiting for Leo to be ready")
    leo.move(game, "leave")
    phone.sees("A rival didn't show up, so the search goes on.")
    phone.sees("Looking for a rival")
    assert eventually(lambda: phone.api.pages("/seeks"))[0]["rated"] is False
    phone.follow("Stop looking")
    eventually(lambda: not phone.api.pages("/seeks"))


def test_a_slow_search_waits_on_home_until_it_is_stopped(phone):
    phone.follow("Find a rival")
    phone.choose("Game", "Slow")
    phone.inspect("ratings-slow")
    phone.tap("Start looking")
    phone.sees("2 players, 24 hr")
    phone.page.reload()
    phone.page.locator(".slow-seeks").scroll_into_view_if_needed()
    phone.inspect("ratings-slow-home")
    phone.tap("Stop looking")
    expect(phone.page.locator(".slow-seeks")).to_have_count(0)
    assert not [made for made in phone.api.pages("/seeks") if made["lasting"]]


def test_a_bot_is_offered_while_nobody_comes(phone, server):
    def last_seek():
        return server.query("SELECT status, terms FROM matchmaking_seek ORDER BY id DESC")[0]

    phone.follow("Find a rival")
    phone.choose("Game", "Friendly")
    phone.choose("Players", "5")
    phone.sees("Nobody here yet")
    status, terms = last_seek()
    assert (status, terms.startswith('{"players":5,"rated":false')) == ("waiting", True)
    phone.inspect("ratings-seeking")
    phone.tap("Easy")
    assert phone.game()["players"][1]["bot"] == "easy"
    eventually(lambda: last_seek()[0] == "cancelled")


def test_a_profile_goes_public_and_onto_the_leaderboard(phone, server):
    ana, leo = (Client.at(server.url).guest(name) for name in ("Ana", "<b>Leo</b>"))
    for number in range(10):
        rated_duel(server, *((leo, ana) if number % 3 == 1 else (ana, leo)))
    eventually(lambda: (profile(ana)["skill"] or {}).get("duels") == 10)
    phone.may_fail_with(404)
    phone.sign_in(ana)
    phone.page.goto(f"{server.url}/#/profile/{leo.account['id']}")
    phone.sees("This profile is private")

    phone.page.goto(f"{server.url}/#/")
    phone.follow("My profile")
    phone.sees(f"{profile(ana)['rating']['value']} after 10 rated games")
    phone.sees("Skill leaves the dice out")
    lines = phone.page.locator(".rating-chart polyline")
    assert [len(line.get_attribute("points").split()) for line in lines.all()] == [11, 10]
    phone.inspect("ratings-profile")
    phone.choose("My profile is", "Public")

    go_public(leo)
    phone.page.goto(f"{server.url}/#/")
    phone.follow("Leaderboard")
    expect(phone.page.locator(".rating-list [aria-current=true]")).to_contain_text("Ana")
    phone.inspect("ratings-leaderboard")
    phone.choose("My profile is", "Private")
    phone.sees("<b>Leo</b>")
    expect(phone.page.locator(".rating-list [aria-current=true]")).to_have_count(0)
    phone.follow("<b>Leo</b>")
    expect(phone.page.locator("h1")).to_have_text("<b>Leo</b>")
    phone.inspect("ratings-anothers-profile")
    phone.tap("Report")
    phone.fill("What is wrong?", "Markup for a name")
    phone.tap("Send")
    phone.sees("The moderators have your report")
    about = "SELECT name FROM moderation_report WHERE subject_kind = 'account'"
    assert server.query(about) == [("<b>Leo</b>",)]
