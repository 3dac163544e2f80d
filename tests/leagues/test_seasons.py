"""Finals, knockouts, adjustments, deputies, and the end of a season."""

from datetime import timedelta

import pytest
from django.utils.dateparse import parse_datetime

from games.jobs.catch_up import catch_up
from tests.support.client import each, ok, refused
from tests.support.friends import told
from tests.support.leagues import League, finish

KEY = {"Idempotency-Key": "k"}


def ranks(league):
    return {line["label"]: line["rank"] for line in league.standings()}


def end(league, ended=True, by=None):
    return league.send("PATCH", "", {"ended": ended}, by)


def test_the_winner_of_the_final_is_champion_though_another_has_more_points(ana):
    league = League(ana, ["Gina", "Dave", "C"])
    gina, dave, c = league.ids
    league.play([gina, dave, c])
    assert league.seat(final=True, top=2)["final"]
    ok(league.rule([dave, gina], round=2))
    refused(end(league), 409, "rounds_open")
    assert league.get()["champions"] == []
    ok(league.close(2))
    assert ok(end(league))["champions"] == [dave]
    assert ranks(league) == {"Dave": 1, "Gina": 2, "C": 3}
    assert league.points() == {"Gina": 10, "Dave": 5, "C": 0}
    assert "Champion</h2>\n      <p><bdi>Dave</bdi></p>" in league.send("GET", "/sheet").text
    assert "\n1,Dave," in league.send("GET", "/sheet.csv").text


def test_the_last_final_with_a_result_counts_and_follows_its_game(ana):
    league = League(ana)
    a, b, c = league.ids
    league.play([c, b, a], final=True)
    game = {"id": league.seat(final=True, tables=[[a, b, c]])["tables"][0]["game"]}
    assert ranks(league) == {"C": 1, "B": 2, "A": 3}
    finish(ana, game)
    assert (ranks(league), set(league.points().values())) == ({"A": 1, "C": 2, "B": 3}, {0})
    ok(league.rule(None, round=2))
    assert ranks(league)["C"] == 1


def test_equals_at_a_finals_cut_are_the_organisers_to_settle(ana):
    league = League(ana, "ABCD")
    a, b, c, d = league.ids
    league.play([a, b], [c, d])
    tie = refused(league.send("POST", "/rounds", {"final": True, "top": 3}), 409, "tie_at_cut")
    assert tie["members"] == [b, d]
    assert set(league.seat(final=True, top=2)["tables"][0]["members"]) == {a, c}


def test_an_ended_season_takes_nothing_until_it_is_reopened(ana):
    league = League(ana, free_games=True)
    a, b, c = league.ids
    free = ana.create(league=league.id, players=[{"name": name} for name in "ABC"])
    league.play([b, a, c])
    bonus = ok(league.send("POST", "/adjustments", {"member": c, "points": 1}), 201)
    ended = ok(end(league))
    for method, path, body in [
        ("POST", "/rounds", {}),
        ("PATCH", "/rounds/1", {"closed": False}),
        ("POST", "/adjustments", {"member": a, "points": 9}),
        ("DELETE", f"/adjustments/{bonus['id']}", None),
        ("DELETE", f"/games/{free['id']}", None),
        ("PATCH", "", {"points": [0, 5]}),
    ]:
        refused(league.send(method, path, body), 409, "league_ended")
    refused(ana.send("POST", "/games", {"league": league.id}), 409, "league_ended")
    finish(ana, free)
    assert league.points() == {"B": 10, "A": 5, "C": 1}
    assert ok(end(league))["ended_at"] == ended["ended_at"]
    assert ok(end(league, False))["ended_at"] is None
    catch_up()
    assert league.points() == {"A": 15, "B": 10, "C": 6}


def test_a_knockout_of_eleven(ana):
    league = League(ana, "ABCDEFGHIJK")
    refused(league.send("POST", "/rounds", {"advance": 1}), 409, "results_missing")
    left, round, sizes = set(league.ids), league.seat(table_size=2), []
    while True:
        tables = [table["members"] for table in round["tables"]]
        assert {m for table in tables for m in table} | {round["sitting_out"]} - {None} == left
        sizes.append(len(left))
        refused(league.send("POST", "/rounds", {"advance": 1}), 409, "results_missing")
        for number, table in enumerate(tables, 1):
            ok(league.rule(table, round["number"], number))
            left.remove(table[1])
        ok(league.close(round["number"]))
        if round["final"]:
            break
        round = league.seat(advance=1, final=len(left) == 2)
    assert (sizes, ok(end(league))["champions"]) == ([11, 6, 3, 2], list(left))


def test_neither_a_void_table_nor_an_absentee_advances_but_a_bye_does(ana):
    league = League(ana, "ABCDEF")
    a, b, c, d, e, f = league.ids
    league.seat(tables=[[a, b, c], [d, e]], sitting_out=f)
    ok(league.rule([a, b, c], absent=[b, c]))
    ok(league.rule(None, table=2))
    assert league.points()["F"] == 10
    assert set(league.seat(advance=2)["tables"][0]["members"]) == {a, f}


def test_terms_of_a_round_that_contradict_each_other(ana):
    league = League(ana, "ABCD")
    a, b, c, d = league.ids
    for body in [
        {"sitting_out": a},
        {"tables": [[a, b]], "sitting_out": a},
        {"tables": [[a, b], [c, d]], "final": True},
        {"advance": 1, "top": 2},
        {"ready_seconds": 60},
    ]:
        refused(league.send("POST", "/rounds", body), 400, "invalid")


def test_online_tables_wait_long_only_with_a_slow_clock(ana):
    league = League(ana, "AB", dice="server", turn_seconds=60)
    for member in league.ids:
        league.claim(member)
    refused(league.send("POST", "/rounds", {"ready_seconds": 601}), 400, "invalid")
    ok(league.send("PATCH", "", {"turn_seconds": 3600}))
    game = ana.read({"id": league.seat(ready_seconds=7 * 86400)["tables"][0]["game"]})
    waits = parse_datetime(game["ready_by"]) - parse_datetime(game["created_at"])
    assert waits == pytest.approx(timedelta(days=7), abs=timedelta(minutes=5))


def test_points_add_up_exactly_and_wins_break_the_tie(ana):
    league = League(ana, "ABCD")
    a, b, c, d = league.ids
    for places in [a, b, c, d], [a, b, c, d], [c, b, d, a]:
        league.play(places)
    assert [(s["label"], s["rank"], s["points"]) for s in league.standings()[:2]] == [
        ("A", 1, 20),
        ("B", 2, 20),
    ]
    ok(league.send("PATCH", "", {"tie_breaks": []}))
    assert ranks(league) == {"A": 1, "B": 1, "C": 3, "D": 4}


def test_head_to_head_follows_the_results(ana):
    league = League(ana, tie_breaks=["wins", "head_to_head"])
    a, b, c = league.ids
    league.play([b, a])
    league.play([a, c])
    assert ranks(league) == {"B": 1, "A": 2, "C": 3}
    league.play([c, b])
    assert set(ranks(league).values()) == {1}


def test_a_penalty_counts_shows_and_is_withdrawn(ana):
    league = League(ana)
    body = {"member": league.ids[0], "points": -1.5, "note": "<b>Late"}
    made, again = (ok(league.send("POST", "/adjustments", body, None, KEY), 201) for _ in "12")
    assert [made] == [again] == league.get("/adjustments")["results"]
    assert (league.points()["A"], ranks(league)["A"]) == (-1.5, 3)
    assert "&lt;b&gt;Late" in league.send("GET", "/sheet").text
    assert league.send("DELETE", f"/adjustments/{made['id']}").status_code == 204
    refused(league.send("DELETE", f"/adjustments/{made['id']}"), 404, "adjustment_not_found")
    assert league.points()["A"] == 0


def test_absentees_stay_on_nothing_while_they_are_placed_last(ana):
    league = League(ana, "ABCD")
    a, b, c, d = league.ids
    game = league.one_table()
    for player in 3, 4:
        ok(ana.send("DELETE", f"/games/{game['id']}/players/{player}"))
    ana.move(ana.move(game, "start", lives=[6, 6]), "score", total=36)
    assert ok(league.rule([b, a, c, d]))["absent"] == [c, d]
    assert league.points() == {"B": 10, "A": 6.67, "C": 0, "D": 0}
    assert ok(league.rule([b, c, a, d]))["absent"] == [d]
    assert ok(league.rule([b, c, a, d], absent=[]))["absent"] == []
    for absent in [b], [a, b, c, d], [d, d + 99]:
        refused(league.rule([b, c, a, d], absent=absent), 400, "invalid")


def test_a_newcomer_is_not_the_one_to_sit_out(ana):
    league = League(ana, "ABCD")
    league.play(league.ids[:2], league.ids[2:])
    league.add(["New"])
    assert league.seat(table_size=2, seating="standings")["sitting_out"] in league.ids


def test_equals_are_drawn_and_a_void_table_is_no_meeting(ana):
    league = League(ana, "ABCD")
    drawn = set()
    while len(drawn) < 3:  # the round's limit ends the loop if they are not
        round = league.seat(top=2)
        drawn.add(frozenset(round["tables"][0]["members"]))
        ok(league.rule(None, round["number"]))
    for member, bonus in zip(league.ids, (4, 3, 2, 1), strict=True):
        ok(league.send("POST", "/adjustments", {"member": member, "points": bonus}), 201)
    ok(league.rule(None, league.seat(tables=[league.ids[:2]])["number"]))
    first = league.seat(table_size=2, seating="standings")["tables"][0]
    assert sorted(first["members"]) == league.ids[:2]


def test_a_repeat_of_a_withdrawn_round_is_that_round(ana):
    league = League(ana)
    first = ok(league.send("POST", "/rounds", {"title": "One"}, None, KEY), 201)
    assert league.send("DELETE", "/rounds/1").status_code == 204
    league.one_table(league.ids[:2])
    again = ok(league.send("POST", "/rounds", {"title": "One"}, None, KEY), 201)
    gameless = first["tables"][0] | dict.fromkeys(("game", "code", "status"))
    assert again == first | {"tables": [gameless]}
    assert league.get()["rounds"] == 1


def test_what_a_deputy_may_and_may_not_do(ana):
    league = League(ana, "ABCD")
    a, b, c, d = league.ids
    league.join(ana, a)
    deputy, _ = league.appoint(b), league.appoint(c)
    refused(league.send("PATCH", f"/members/{d}", {"deputy": True}), 409, "member_not_claimed")
    assert league.get(by=deputy)["deputy"]
    assert ok(league.send("POST", "/rounds", by=deputy), 201)["tables"][0]["code"]
    for method, path, body in [
        ("PATCH", f"/members/{c}", {"deputy": False}),
        ("PATCH", f"/members/{c}", {"claimed": False}),
        ("PATCH", f"/members/{a}", {"claimed": False}),
        ("DELETE", f"/members/{c}", None),
        ("PATCH", "", {"organiser": b}),
        ("DELETE", "", None),
    ]:
        refused(league.send(method, path, body, deputy), 403, "organiser_only")
    next_season = {"name": "Mine", "after": league.id}
    refused(deputy.send("POST", "/leagues", next_season), 403, "organiser_only")
    assert not ok(league.send("PATCH", f"/members/{b}", {"claimed": False}))["deputy"]
    refused(league.send("POST", "/rounds", by=deputy), 403, "organiser_only")


@pytest.mark.parametrize("deletes", [False, True])
def test_a_deputy_who_becomes_the_organiser_is_a_deputy_no_more(ana, deletes):
    league = League(ana)
    a, b, _ = league.ids
    heir, _ = league.appoint(a), league.claim(b)
    if deletes:
        assert ana.send("DELETE", "/accounts/me").status_code == 204
    else:
        ok(league.send("PATCH", "", {"organiser": a}))
    assert (league.get(by=heir)["organiser"], league.get(by=heir)["deputy"]) == (True, False)
    ok(league.send("PATCH", "", {"organiser": b}, heir))
    refused(league.send("POST", "/rounds", by=heir), 403, "organiser_only")


def test_the_next_season_takes_over_terms_and_people_once(ana):
    league = League(ana, "ABCDE", points=[3, 1])
    a, b, c, d, _ = league.ids
    member, deputy, unwilling = league.claim(a), league.appoint(b), league.claim(c)
    league.play([a, b])
    for dropout in b, d:
        ok(league.send("PATCH", f"/members/{dropout}", {"active": False}))
    unwilling.join(game := ana.create(1))
    ok(unwilling.send("POST", "/blocks", {"game": game["id"], "player": 1}), 201)
    body = {"name": "Spring", "after": league.id}
    made = ok(ana.send("POST", "/leagues", body), 201)
    path = f"/leagues/{made['id']}"
    assert (made["points"], made["dice"], made["rounds"]) == ([3, 1], "table", 0)
    members = ana.get(f"{path}/members")["results"]
    assert [(m["name"], m["claimed"], m["active"]) for m in members] == [
        *(("A", True, True), ("B", True, False), ("C", False, True), ("E", False, True))
    ]
    assert {line["points"] for line in ana.get(f"{path}/standings")["results"]} == {0}
    assert deputy.get(path)["deputy"]
    assert (league.get(by=member)["next_season"], league.get()["next_season"]) == (made["id"], None)
    refused(ana.send("POST", "/leagues", body), 409, "next_season_exists")
    assert ana.send("DELETE", path).status_code == 204
    ok(ana.send("POST", "/leagues", body), 201)


def test_a_new_code_stops_the_old(ana, eva):
    league = League(ana)
    code = ok(league.send("POST", "/code", {}))["code"]
    refused(league.try_join(eva), 404, "code_not_found")
    league.code = code
    league.join(eva)


def test_members_are_told_of_their_round_and_of_the_end(ana):
    league = League(ana)
    a, b, c = league.ids
    league.join(ana, a)
    playing, resting = (league.claim(member) for member in (b, c))
    league.play([a, b], sitting_out=c)
    ok(end(league))
    (game,) = playing.get("/games?mine=true")["results"]
    for member, table in ((playing, game["id"]), (resting, None)):
        heard = told(member, "round_seated", "league_ended")
        assert [(one["type"], one["game"], one["league"]) for one in heard] == [
            ("round_seated", table, game["league"]),
            ("league_ended", None, game["league"]),
        ]
    assert told(ana, "round_seated", "league_ended") == []
    assert each(game, "member") == [a, b]
