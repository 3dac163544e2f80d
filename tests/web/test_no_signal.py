"""A table game lives on the phone first, and reaches the server once."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.client import each
from tests.web import stories
from tests.web.phone import IN_A_BROWSER

pytestmark = IN_A_BROWSER


@pytest.fixture
def phone(new_phone):
    phone = new_phone("Ana")
    phone.may_fail_with("net::ERR_")
    return phone


def totals(api, game):
    return [turn["total"] for turn in api.turns(game)]


def cut_off(phone):
    """The page still loads, as it would from the service worker."""
    phone.context.route("**/api/v1/**", lambda route: route.abort())


def reconnect(phone):
    phone.context.unroute_all(behavior="ignoreErrors")
    for page in phone.context.pages:
        page.evaluate("dispatchEvent(new Event('online'))")


def test_the_winner_shows_with_no_account_and_no_signal_and_the_sheets_print(phone):
    cut_off(phone)
    phone.sit_down({"Ana": 8, "Bea": 7, "Cris": 6})
    phone.tap("Start")
    for total in (36, 28, 24):
        phone.score(total)
    phone.sees("Ana wins!")
    phone.sees_lives([8, 0, 0])
    phone.sees("Waiting to be sent: the start, 36, 28, 24")
    phone.inspect("no-signal-result")

    phone.follow("Score sheet")
    rows = ["Turn Total Ana Bea Cris", "Starting lives 8 7 6", "1 Ana 36 1", "2 Bea 28 0"]
    rows += ["3 Cris 24 0", "Life 8 0 0", "Place 1st 3rd 2nd", "Rounds won 1 0 0"]
    expect(phone.page.locator(".paper tr")).to_have_text(rows, use_inner_text=True)
    phone.inspect("own-sheet")
    phone.page.emulate_media(media="print")
    expect(phone.button("Print")).to_be_hidden()
    phone.page.emulate_media(media="screen")
    phone.follow("Back")
    phone.follow("Blank sheet to print")
    expect(phone.page.locator(".paper th bdi")).to_have_text(["Ana", "Bea", "Cris"])
    phone.inspect("own-blank-sheet")

    phone.follow("Spyn home")
    phone.sees("not sent yet")
    phone.inspect("home-unsent")
    reconnect(phone)
    expect(phone.page.get_by_text("not sent yet")).to_have_count(0)
    [game] = phone.api.pages("/games?mine=true")
    assert (each(game, "life"), totals(phone.api, game)) == ([8, 0, 0], [36, 28, 24])


def test_scoring_goes_on_after_an_undo_a_mend_a_throw_and_a_reload_that_hangs(phone):
    phone.may_fail_with(409)  # what hung arrives in the end
    game = phone.open_table([20, 20])
    phone.score(33)
    phone.context.route("**/api/v1/**", lambda route: None)  # never answered
    phone.score(11)
    phone.tap("Undo")
    phone.sees("Withdrawn: Player 2 stands on 11.")
    phone.mend(1, 35)
    phone.confirm("Save")
    phone.sees("Waiting to be sent: 11, an undo, a mend of turn 1")
    phone.tap("Every throw")
    phone.throw("666551")
    phone.page.reload()
    phone.tap("Stand")
    expect(phone.page.locator(".turns b")).to_have_text(["29", "35"])
    phone.sees_lives([20, 14])
    phone.tap("Totals")
    phone.inspect("waiting")

    reconnect(phone)
    phone.page.reload()
    phone.all_is_sent()
    assert totals(phone.api, game) == [35, 29]
    assert each(phone.api.read(game), "life") == [20, 14]


@pytest.mark.parametrize("status", [409, 500])
def test_refused_entries_stay_until_the_person_decides(phone, status):
    phone.may_fail_with(status)
    game = phone.open_table([20, 20])
    refusal = {"code": "result_locked" if status == 409 else "server_error"}
    phone.page.route("**/score", lambda route: route.fulfill(status=status, json=refusal))
    for total in (24, 36, 27):
        phone.score(total)
    phone.sees("The server didn't take this: 24.")
    phone.sees("Waiting to be sent: 24, 36, 27")
    phone.sees_lives([5, 20])
    phone.inspect("refused")
    phone.page.unroute_all()
    if status == 500:
        phone.tap("Try again")
    else:
        phone.tap("Discard")
        expect(phone.dialog).to_contain_text("never sent: 24, 36, 27")
        phone.confirm("Discard")
        phone.sees_lives([20, 20])
    phone.all_is_sent()
    assert totals(phone.api, game) == ([24, 36, 27] if status == 500 else [])


@pytest.fixture
def parted(phone):
    """This phone has 29 for Bea and 25 for Cris waiting. The function mends turn 1 elsewhere."""
    phone.sit_down({"Ana": 20, "Bea": 6, "Cris": 20})
    phone.tap("Start")
    phone.score(31)
    game = phone.game()
    phone.context.set_offline(True)
    for total in (29, 25):
        phone.score(total)

    def mend_elsewhere(total):
        phone.api.change("PATCH", game, "/turns/1", {"total": total})
        phone.context.set_offline(False)
        phone.sees("Two versions of this game")
        assert totals(phone.api, game) == [total]
        return game

    phone.may_fail_with(409)
    return mend_elsewhere


def test_both_versions_are_shown_and_this_phones_can_be_a_game_of_its_own(phone, parted):
    game = parted(36)
    phone.page.reload()
    lives = ["Ana 20 · Bea 4 · Cris 15", "Ana 20 · Bea 0 · Cris 20"]
    expect(phone.page.locator(".version h2 + p")).to_have_text(lives)
    expect(phone.button("Add mine to theirs")).to_have_count(0)
    phone.inspect("two-versions")
    phone.tap("Keep mine as a separate game")
    phone.sees_lives([20, 4, 15])
    phone.all_is_sent()
    assert (totals(phone.api, phone.game()), totals(phone.api, game)) == ([31, 29, 25], [36])


@pytest.mark.parametrize(
    ("taps", "expected"),
    [
        (["Add mine to theirs"], [32, 29, 25]),
        (["Replace theirs with mine", "Replace theirs with mine"], [31, 29, 25]),
        (["Use theirs", "Discard"], [32]),
    ],
)
def test_the_other_choices_between_two_versions(phone, parted, taps, expected):
    game = parted(32)
    phone.tap(taps[0])
    for name in taps[1:]:
        phone.confirm(name)
    expect(phone.page.locator(".turns b")).to_have_text([str(total) for total in expected[::-1]])
    phone.all_is_sent()
    assert totals(phone.api, game) == expected


def test_a_later_round_kept_apart_has_the_same_opener_and_takes_its_rematch_along(phone):
    phone.may_fail_with(409)
    first = phone.open_table([20, 6])
    phone.score(36)
    phone.tap("Rematch")
    second = phone.api.move(phone.game(), "start", lives=[6, 20])
    phone.sees("Player 2's turn")
    cut_off(phone)
    phone.score(36)
    phone.tap("Rematch")
    for name, life in {"Player 1": 10, "Player 2": 12}.items():
        phone.fill(f"Starting life of {name}", life)
    phone.tap("Start")
    phone.score(33)
    phone.api.move(second, "score", total=29)
    reconnect(phone)
    phone.follow("An earlier round needs your decision")
    phone.tap("Keep mine as a separate game")
    phone.follow("To the rematch")
    phone.all_is_sent()
    last = phone.game()
    assert (each(last, "life"), each(last, "wins")) == ([10, 9], [0, 1])
    assert len(phone.api.pages("/games?mine=true")) == 5  # with `open_table`'s empty lobby
    assert phone.api.read(first)["rematch"] == second["id"]


def test_a_round_kept_apart_stands_alone_if_another_would_open_it_as_a_rematch(phone, parted):
    phone.score(6)
    phone.score(6)
    phone.tap("Rematch")
    phone.tap("Remove Ana")
    phone.confirm("Remove")
    phone.add_player("Ana")
    phone.tap("Move Ana up")
    for name in ("Ana", "Bea", "Cris"):
        phone.fill(f"Starting life of {name}", 20)
    phone.tap("Start")
    phone.score(25)
    phone.sees_lives([15, 20, 20])
    phone.page.go_back()
    parted(36)
    phone.tap("Keep mine as a separate game")
    phone.game()
    phone.all_is_sent()
    played = [
        game for game in phone.api.pages("/games?mine=true") if totals(phone.api, game) == [25]
    ]
    assert [(each(game, "name"), each(game, "life")) for game in played] == [
        (["Bea", "Ana", "Cris"], [15, 20, 20])
    ]


def test_the_same_total_from_two_phones_counts_once(phone):
    phone.may_fail_with(409)
    game = phone.open_table([20, 20])
    cut_off(phone)
    phone.score(34)
    for total in (34, 28):
        phone.api.move(game, "score", total=total)
    reconnect(phone)
    phone.sees_lives([20, 14])
    phone.all_is_sent()
    assert totals(phone.api, game) == [34, 28]


def test_an_undo_is_not_dropped_when_another_phone_has_played_on_top_of_the_slip(phone):
    phone.may_fail_with(409)
    game = phone.open_table([20, 20])
    phone.context.set_offline(True)
    phone.score(14)
    phone.tap("Undo")
    for total in (14, 28):  # the slip had arrived, and only its answer was lost
        phone.api.move(game, "score", total=total)
    phone.context.set_offline(False)
    lives = ["Player 1 20 · Player 2 20", "Player 1 4 · Player 2 18"]
    expect(phone.page.locator(".version h2 + p")).to_have_text(lives)


def test_a_picked_total_does_not_pass_to_another_player_with_a_mend(phone):
    game = phone.open_table([20, 6, 20])
    phone.score(31)
    phone.all_is_sent()
    phone.pick(29)
    phone.api.change("PATCH", game, "/turns/1", {"total": 36})
    phone.sees("Player 3's turn")
    expect(phone.page.get_by_role("radio", name="29")).not_to_be_checked()


def test_namesakes_and_pasted_names_arrive_as_shown_though_answers_are_lost(phone):
    phone.may_fail_with(409)
    cut_off(phone)
    phone.tap("Keep score")
    for name in ("Juan", "Juan", "\u202aSøren\u202c", "Soren"):
        phone.add_player(name)
    phone.tap("Remove Soren")
    phone.confirm("Remove")
    phone.add_player("J" * 41, 20)
    phone.sees("40 characters at most")
    expect(phone.page.get_by_label("Another player")).to_have_value("J" * 41)
    expect(phone.page.get_by_label("Starting life of Søren")).to_have_value("")
    phone.tap("Rename Juan")
    phone.fill("New name", "Juan G.")
    phone.confirm("Save")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    phone.page.route("**/players/2", lose_the_answer, times=1)
    reconnect(phone)
    phone.game()
    phone.all_is_sent()
    assert each(phone.game(), "name") == ["Ana", "Juan G.", "Juan", "Søren"]


def test_scoring_goes_on_after_a_storage_that_was_full(phone):
    game = phone.open_table([20, 20])
    phone.page.evaluate("""() => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (key, value) {
        if (key.startsWith("spyn.typed.")) throw new DOMException("", "QuotaExceededError");
        setItem.call(this, key, value);
      };
    }""")
    phone.score(33)
    phone.all_is_sent()
    phone.page.reload()
    phone.score(28)
    phone.all_is_sent()
    assert totals(phone.api, game) == [33, 28]


def test_a_rematch_of_the_oldest_game_on_the_phone_is_sent(phone):
    oldest = phone.open_table([20, 6])
    phone.score(36)
    for game in [*(phone.api.table([9, 9]) for _ in range(11)), oldest]:
        phone.open(game)
        phone.sees_lives([20, 0] if game is oldest else [9, 9])
    phone.tap("Rematch")
    expect(phone.page.locator(".lobby .code")).to_be_visible()
    assert phone.game()["id"] == phone.api.read(oldest)["rematch"]


def test_a_code_that_is_answered_late_does_not_take_the_scorer_from_their_table(phone, guest):
    elsewhere = guest("Eva").table([9, 9])
    cut_off(phone)
    phone.fill("Code", elsewhere["code"])
    phone.button("Join").click()
    phone.button("Keep score").click()
    phone.page.locator(".lobby").wait_for()
    reconnect(phone)
    phone.settle()
    assert each(phone.game(), "name") == ["Ana"]


def test_two_tabs_send_one_game_though_its_answer_is_lost_and_its_key_forgotten(phone):
    phone.may_fail_with(409)
    cut_off(phone)
    phone.sit_down({"Ana": 20, "Bea": 20})
    phone.tap("Start")
    for total in (33, 28, 31):
        phone.score(total)
    phone.context.new_page().goto(phone.page.url)
    made = []

    def lose_the_answer(route):
        headers = route.request.headers | {"idempotency-key": f"forgotten-{len(made)}"}
        made.append(route.fetch(headers=headers).status)
        route.abort()

    for page in phone.context.pages:
        page.route("**/api/v1/games", lose_the_answer)
    reconnect(phone)
    game = phone.game()
    phone.all_is_sent()
    assert (made, len(phone.api.pages("/games?mine=true"))) == ([201], 1)
    assert (phone.count("stood"), totals(phone.api, game)) == (3, [33, 28, 31])
    expect(phone.context.pages[1]).to_have_url(phone.page.url)


def test_a_game_whose_lobby_expired_while_it_was_played_arrives_all_the_same(phone, server):
    phone.may_fail_with(409)
    phone.sit_down({"Ana": 20, "Bea": 20})
    lobby, api = phone.game(), phone.api
    phone.context.set_offline(True)
    phone.tap("Start")
    phone.score(33)
    server.query("UPDATE games_game SET due_at = created_at WHERE code = '{code}'".format(**lobby))
    assert api.get(f"/games/{lobby['id']}/events?after={lobby['version']}&wait=25")["results"]
    phone.context.set_offline(False)
    expect(phone.page).not_to_have_url(f"{phone.url}/#/game/{lobby['id']}")
    game = phone.game()
    phone.all_is_sent()
    assert each(phone.api.read(game), "life") == [20, 17]


def test_three_rounds_with_no_server_arrive_whole(new_phone, start_server):
    server = start_server()
    phone = new_phone("Ana", server.url, service_workers="allow")
    phone.may_fail_with("net::ERR_")
    phone.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    stories.three_rounds_with_no_server_arrive_whole(phone, server, phone.page.reload)


def test_signing_in_keeps_what_was_never_sent(phone, guest):
    link = guest("Eva").send("POST", "/tokens/links", {}).json()["link"]
    phone.context.route("**/api/v1/games**", lambda route: route.abort())
    phone.sit_down({"Ana": 20, "Bea": 20})
    phone.tap("Start")
    phone.page.goto(f"{phone.url}/#/link/{link}")
    phone.tap("Replace the account")
    phone.sees("You are signed in as Eva")
    reconnect(phone)
    expect(phone.page.get_by_text("not sent yet")).to_have_count(0)
    assert [each(game, "name") for game in phone.api.pages("/games?mine=true")] == [["Ana", "Bea"]]


@pytest.mark.parametrize("events_kept", [200, 3], ids=["whole log", "long game"])
def test_a_phone_with_release_0_2s_token_and_waiting_entries_opens_whole(phone, guest, events_kept):
    phone.may_fail_with(409)
    ana = guest("Ana")
    game, other = ana.move(ana.table([20, 20]), "score", total=33), ana.table([9, 9])

    def waiting(of, path, key, method="POST", **body):
        path = f"/games/{of['id']}{path}"
        return {"method": method, "path": path, "body": body, "game": of["id"], "key": key * 32}

    whole = {"hits": 0, "target": None}
    position = json.dumps([game["id"], "playing", 4, "roll", [], []], separators=(",", ":"))
    stored = {
        "account": {"token": ana.token, "name": "Ana"},
        "name": "Ana",
        "table": {"game": game, "events": ana.log(game)[-events_kept:]},
        "outbox": [
            waiting(game, "/score", "a", total=28, expected_turn=2, **whole),
            waiting(game, "/score", "b", total=36, expected_turn=3, **whole),
            waiting(other, "/score", "c", total=31, expected_turn=1, **whole),
            waiting(other, "/players/2", "d", "PATCH", name="Leo"),
        ],
        "drafts": [{"game": game["id"], "position": position, "total": 27}],
    }
    ana.move(game, "score", total=28)  # it arrived, and its answer was lost
    phone.page.evaluate(
        "(all) => Object.entries(all).forEach(([k, v]) => (localStorage[`spyn.${k}`] = v))",
        {name: json.dumps(value) for name, value in stored.items()},
    )
    phone.page.goto("about:blank")
    if events_kept == 200:
        cut_off(phone)
    phone.open(game)
    phone.sees_lives([20, 9])
    expect(phone.page.locator(".turns b")).to_have_text(["36", "28", "33"])
    phone.button("Score 27 costs 3 life").click()

    reconnect(phone)
    phone.all_is_sent()
    phone.open(other)
    phone.sees_lives([9, 8])
    phone.all_is_sent()
    assert (totals(ana, game), totals(ana, other)) == ([33, 28, 36, 27], [31])
    assert (each(ana.read(other), "name")[1], phone.api.token) == ("Leo", ana.token)
