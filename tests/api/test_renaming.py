"""Who may rename another account's player."""

from tests.support import matches
from tests.support.client import each, ok, refused


def rename(client, game, player, name="Loser"):
    return client.change("PATCH", game, f"/players/{player}", {"name": name})


def may_not_rename(client, game, player):
    refused(rename(client, game, player), 403, "not_your_player")


def finished(host, other, dice):
    game = other.join(host.create(1, dice=dice))
    host.move(game, "start", **({"lives": [9, 9]} if dice == "table" else {}))
    return host.move(game, "resign", seat=0)


def test_with_server_dice_the_holder_must_have_agreed_to_the_latest_round(ana, eva):
    game = finished(ana, eva, "server")
    ok(rename(ana, game, 2, "Evita"))
    rematch = ana.move(game, "rematch")
    may_not_rename(ana, rematch, 2)
    may_not_rename(ana, game, 2)
    eva.move(rematch, "ready")
    ok(rename(ana, rematch, 2, "Eve"))
    assert each(eva.read(game), "name")[1] == "Eve"


def test_a_player_who_declined_the_rematch_keeps_their_name(ana, eva):
    eva.move(ana.move(game := finished(ana, eva, "server"), "rematch"), "leave")
    may_not_rename(ana, game, 2)
    ok(rename(eva, game, 2, "Evita"))


def test_a_series_that_began_as_a_match_gives_no_right_to_rename(ana, eva):
    game = matches.resign(eva, matches.started(ana, eva))
    rematch = ana.move(game, "rematch")
    (own,) = (one["id"] for one in eva.move(game, "rematch")["players"] if one["mine"])
    may_not_rename(ana, rematch, own)
    ok(rename(eva, rematch, own, "Evita"))


def test_a_cancelled_round_gives_no_right_to_rename(ana, eva):
    game = finished(ana, eva, "table")
    cancelled = ana.move(ana.move(game, "rematch"), "cancel")
    may_not_rename(ana, cancelled, 2)
    ana.move(ana.move(game, "rematch"), "host", player=2)
    may_not_rename(ana, cancelled, 2)


def test_ones_own_new_name_through_a_cancelled_round_is_told_in_the_latest(ana, eva):
    game = finished(ana, eva, "table")
    cancelled = ana.move(ana.move(game, "rematch"), "cancel")
    latest = ana.move(game, "rematch")
    ok(rename(eva, cancelled, 2, "Evita"))
    assert ana.log(latest)[-1]["type"] == "renamed"


def test_a_holder_who_has_blocked_the_host_keeps_their_name(ana, eva):
    game = finished(ana, eva, "table")
    ok(eva.send("POST", "/blocks", {"game": game["id"], "player": 1}), 201)
    assert "block" not in refused(rename(ana, game, 2), 403, "not_your_player")["detail"]


def test_joining_an_earlier_round_is_no_way_to_rename_whoever_has_the_seat_now(ana, eva):
    game = ana.move(ana.table([9, 9]), "resign", seat=0)
    ok(ana.change("PATCH", rematch := ana.move(game, "rematch"), "/players/2", {"open": True}))
    eva.join(rematch, player=2, name="Eva")
    ana.move(rematch, "host", player=2)
    joining = {"game": game["id"], "player": 2, "name": "Loser"}
    refused(ana.send("POST", "/games/join", joining), 403, "not_your_player")
    assert each(eva.read(rematch), "name")[1] == "Eva"


def test_a_blockers_player_keeps_their_name_when_seated_again_without_them(ana, eva):
    game = finished(ana, eva, "table")
    ok(eva.send("POST", "/blocks", {"game": game["id"], "player": 1}), 201)
    rematch = ana.move(ana.move(game, "rematch"), "players", player=2)
    may_not_rename(ana, rematch, 2)
    joining = {"code": rematch["code"], "player": 2, "name": "Loser"}
    refused(ana.send("POST", "/games/join", joining), 403, "not_your_player")
    assert each(eva.read(game), "name")[1] == "Eva"
