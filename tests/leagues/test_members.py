from tests.support.client import each, ok, refused
from tests.support.leagues import League

CSV = {"Content-Type": "text/csv"}


def labels(league):
    return [member["label"] for member in league.organiser.pages(f"{league.path}/members?limit=2")]


def test_members_come_from_a_spreadsheet_once(ana):
    league = League(ana, ["Ana"])
    saved = "Nombre;Teléfono\r\nÍñigo;600\r\n;\r\nAna;601\r\n".encode("utf-16")
    first, again = (
        ok(league.send("POST", "/members", saved, headers=CSV | {"Idempotency-Key": "k"}), 201)
        for _ in range(2)
    )
    assert first == again
    assert labels(league) == ["Ana", "Íñigo", "Ana (2)"]


def test_a_sheet_that_has_grown_is_previewed_and_adds_only_its_new_rows(ana, eva):
    league = League(ana, ["Ana", "Íñigo"])
    sheet = "Name\ninigo\nAna\nAna\nŁukasz\n".encode("cp1250")
    headers = {"Content-Type": "text/csv; charset=windows-1250"}
    preview = ok(league.send("POST", "/members?preview=true", sheet, headers=headers))["results"]
    assert [one["existing"] for one in preview] == [*league.ids[::-1], None, None]
    refused(
        league.send("POST", "/members?preview=true", sheet, eva, headers), 403, "organiser_only"
    )
    assert labels(league) == ["Ana", "Íñigo"]
    for _ in range(2):
        ok(league.send("POST", "/members?skip_existing=true", sheet, headers=headers), 201)
        assert labels(league) == ["Ana", "Íñigo", "Ana (2)", "Łukasz"]


def test_a_preview_in_utf_16_adds_nobody(ana):
    league, headers = League(ana, "A"), {"Content-Type": "text/csv; charset=utf-16"}
    answer = league.send("POST", "/members?preview=true", "Íñigo".encode("utf-16"), None, headers)
    assert (ok(answer)["results"], labels(league)) == ([{"name": "Íñigo", "existing": None}], ["A"])


def test_a_leagues_own_standings_name_its_members(ana):
    league = League(ana, ["@leo", "Ana", "Ana", "3 May"])
    standings = league.send("GET", "/sheet.csv").content
    preview = ok(league.send("POST", "/members?preview=true", standings, headers=CSV))["results"]
    assert sorted(one["existing"] for one in preview) == league.ids


def test_a_list_with_a_fault_adds_nobody(ana):
    league = League(ana, "A")
    refused(league.send("POST", "/members", b"Ana,600\n", headers=CSV), 400, "unclear_column")
    long = league.send("POST", "/members", b"Ana\n\n" + b"x" * 41, headers=CSV)
    assert "line 3" in refused(long, 400, "invalid")["detail"]
    refused(league.send("POST", "/members", b"Ana\n" * 1000, headers=CSV), 409, "league_full")
    refused(league.send("POST", "/members", {"names": ["Ana", " "]}), 400, "invalid")
    assert labels(league) == ["A"]


def test_an_account_claims_one_name_and_a_name_has_one_account(ana, eva):
    league = League(ana)
    a, b, _ = league.ids
    assert league.join(eva, a) == league.join(eva, a) == league.join(eva) == a
    refused(league.try_join(eva, b), 409, "already_a_member")
    refused(league.try_join(ana, a), 409, "member_claimed")
    refused(league.try_join(ana, League(ana).ids[0]), 404, "member_not_found")
    league.join(ana)
    assert labels(league) == ["A", "B", "C", "Ana"]


def test_a_claim_after_the_seating_gets_its_seats(ana, eva):
    league = League(ana)
    playing, waiting = league.one_table(), league.one_table(league.ids[::-1])
    ana.move(playing, "start", lives=[9, 9, 9])
    league.join(eva, league.ids[0])
    assert each(eva.read(playing), "mine") == [True, False, False]
    assert each(eva.read(waiting), "mine") == [False, False, True]
    assert league.get(by=eva)["table"] == {"round": 1, "number": 1, "game": playing["id"]}


def test_a_released_name_and_its_seat_go_to_the_new_phone(ana, eva):
    league = League(ana)
    dead_phone, game = league.claim(league.ids[1]), league.one_table()
    assert not ok(league.send("PATCH", f"/members/{league.ids[1]}", {"claimed": False}))["claimed"]
    assert each(dead_phone.read(game), "mine") == [False] * 3
    league.join(eva, league.ids[1])
    assert each(eva.read(game), "mine") == [False, True, False]


def test_a_member_changes_their_own_name_and_drops_out(ana):
    league = League(ana)
    a, b, c = league.ids
    own, game = league.claim(a), league.one_table()
    ok(league.send("PATCH", f"/members/{a}", {"name": "Alba", "active": False}, by=own))
    assert each(ana.read(game), "name") == ["Alba", "B", "C"]
    refused(league.send("PATCH", f"/members/{a}", {"active": True}, by=own), 403, "organiser_only")
    refused(league.send("PATCH", f"/members/{b}", {"name": "X"}, by=own), 403, "organiser_only")
    assert sorted(league.seat()["tables"][0]["members"]) == [b, c]


def test_only_a_member_who_was_never_seated_is_removed(ana):
    league = League(ana, "ABAA")
    league.one_table(league.ids[:2])
    refused(league.send("DELETE", f"/members/{league.ids[0]}"), 409, "member_has_played")
    assert league.send("DELETE", f"/members/{league.ids[2]}").status_code == 204
    assert labels(league) == ["A", "B", "A (2)"]


def test_one_whom_the_organiser_has_blocked_cannot_come_back(ana, eva):
    league = League(ana)
    a, b, _ = league.ids
    league.join(eva, a)
    game = league.one_table()
    block = ok(ana.send("POST", "/blocks", {"game": game["id"], "player": 1}), 201)
    assert league.join(eva) == a  # as with a seat, a claim stays until it is released
    ok(league.send("PATCH", f"/members/{a}", {"claimed": False}))
    for member in (a, b, None):
        refused(league.try_join(eva, member), 403, "blocked")
    assert not any(each(eva.read(game), "mine"))
    assert ana.send("DELETE", f"/blocks/{block['id']}").status_code == 204
    assert league.join(eva, b) == b
