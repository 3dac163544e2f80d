"""What the passing of time does to a game, and how the client says so."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.client import Client, each
from tests.web.phone import IN_A_BROWSER

pytestmark = IN_A_BROWSER

ARRANGE = """
import json, time_machine
from datetime import timedelta
from django.utils import timezone
from games.play import arranged, lobby
from games.rules.options import Options
from spyn_api.accounts.actor import Actor

def game(days_ago, start=False, **terms):
    seats = [arranged.Newcomer("Olga", OLGA), arranged.Newcomer("Ana", ANA)]
    with time_machine.travel(timezone.now() - timedelta(days=days_ago)):
        made = arranged.arrange(dice="server", options=Options(), seats=seats, **terms)
        if start:
            lobby.start(Actor(OLGA), made.id)
    return {"id": str(made.id)}

print(json.dumps({
    "match": game(0, ready_within=timedelta(minutes=10)),
    "no_show": game(1, ready_within=timedelta(seconds=30)),
    "expired": game(2, host_id=OLGA),
    "abandoned": game(4, start=True, host_id=OLGA),
    "slow": game(2, start=True, host_id=OLGA),
}))
"""


@pytest.fixture(scope="module")
def arranged(server):
    """Ana, Olga, and games of theirs that began days ago, or that only the server can make."""
    ana, olga = (Client.at(server.url).guest(name) for name in ("Ana", "Olga"))
    accounts = f"ANA, OLGA = {ana.account['id']}, {olga.account['id']}"
    ran = server.manage("shell", "-c", accounts + ARRANGE)
    assert ran.returncode == 0, ran.stderr
    return ana, olga, json.loads(ran.stdout.splitlines()[-1])


def test_a_match_counts_down_and_starts_when_all_are_ready(phone, arranged):
    ana, olga, games = arranged
    phone.sign_in(ana)
    phone.open(games["match"])
    expect(phone.page.get_by_role("timer")).to_contain_text("min")
    phone.inspect("match")
    phone.tap("I'm ready")
    phone.sees("Waiting for Olga to be ready")
    olga.move(games["match"], "ready")
    phone.sees("Olga is playing")
    assert phone.count("seeded") == 1


def test_a_game_that_never_began_says_why(phone, arranged):
    *_, games = arranged
    phone.open(games["expired"])
    phone.sees("It waited for a day or more, and nobody started it.")
    phone.open(games["no_show"])
    phone.sees("Not everyone was ready in time.")


def test_a_rival_who_has_gone_for_three_days_can_be_put_out(phone, arranged):
    ana, _, games = arranged
    phone.sign_in(ana)
    phone.open(games["slow"])
    phone.sees("Olga is playing")
    expect(phone.button("Put Olga out")).to_have_count(0)
    phone.open(games["abandoned"])
    phone.tap("Put Olga out")
    phone.confirm("Put out")
    phone.sees("You win!")
    phone.sees("Olga didn't play for three days, and is out.")


def test_a_missed_turn_is_told_and_warned_of(phone, guest):
    me, rival = phone.sign_in(guest("Ana")), guest("Olga")

    def deal():
        game = rival.join(me.create(players=[{"name": "Ana"}], turn_seconds=5))
        return me.move(game, "start")

    while min(each(game := deal(), "life")) < 20:  # or one turn could end it
        me.move(game, "resign", seat=0)
    phone.open(game)
    phone.sees("Ana ran out of time, so the server played the turn.")
    expect(phone.page.locator(".turn .warning")).to_contain_text("Three in a row and you are out")


def test_a_player_who_throws_and_never_stands_is_warned_before_the_third_time(phone, guest):
    """The log that is read says that time ran out in both of the first seat's turns."""

    def too_slow(route):
        page = route.fetch().json()
        for event in page["results"]:
            if (event["type"], event["seat"]) == ("stood", 0):
                event["type"] = "timed_out"
        route.fulfill(json=page)

    ana, game = phone.sign_in(guest("Ana")), {"turn": None}
    while not game["turn"]:  # four turns of real dice may end a game
        game = ana.online(turn_seconds=600)
        while game["turn"] and (game["turn"]["number"], game["turn"]["phase"]) < (5, "decide"):
            game = ana.play_on(game)
    phone.page.route("**/events?*", too_slow)
    phone.open(game)
    phone.sees("Your time has run out twice in a row. Once more and you are out")
    phone.inspect("time-warning")


def test_three_missed_turns_are_not_told_as_a_resignation(phone, guest):
    """Three turns of real dice may end a game first, so the reason is put into the log read."""

    def by_the_clock(route):
        page = route.fetch().text()
        route.fulfill(body=page.replace('"reason":"player"', '"reason":"clock"'))

    ana = guest("Ana")
    phone.page.route("**/events?*", by_the_clock)
    phone.open(ana.move(ana.online(), "resign", seat=0))
    expect(phone.page.locator(".result")).to_contain_text(
        "Player 1 ran out of time three turns in a row, and is out."
    )
