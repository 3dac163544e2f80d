"""What an earlier release stored or exported, this one must open. `tools.fixtures` adds a set."""

import json
from functools import partial
from uuid import UUID

import pytest
from standardwebhooks import Webhook

from tests.support.client import Client, each, types
from tests.support.receiver import Receiver
from tests.support.records import attempt_import, export, imported, play_of
from tests.support.releases import FIXTURES, Release, as_then
from tests.support.waiting import eventually

RELEASES = pytest.mark.parametrize(
    "release", sorted(FIXTURES.glob("[0-9]*")), ids=lambda path: path.name
)


@RELEASES
def test_an_old_export_imports_as_the_game_it_was(ana, release):
    raw = (release / "export.json").read_bytes()
    then = json.loads((release / "served.json").read_bytes())["games"]["online"]
    game = imported(ana, raw)
    assert as_then(play_of(game), play_of(then[""])) == play_of(then[""])
    assert as_then(ana.turns(game), then["/turns"]["results"]) == then["/turns"]["results"]
    assert as_then(export(ana, game), json.loads(raw)) == json.loads(raw)


def bring_up_to_date(path, then):
    """The answers of 0.2 that are meant to differ today."""
    # It counted as perfect play nine duels that were resigned before any choice.
    if then.get("skill"):
        then["skill"] = {"duels": 1, "giveaway": 0.545359, "margin": None}
    if path.endswith("/history"):
        for resigned in then["results"][1:]:
            resigned["giveaway"] = None
    # An app's key alone now gets the code of its users' game, and may cancel it.
    if path.startswith("/games/") and then["ref"] == "room:7":
        then |= {"code": "RDEJ7M", "actions": ["cancel"]}


@RELEASES
def test_an_old_database_migrates_reads_the_same_and_plays_on(
    start_server, tmp_path, database_url, release
):
    served = Release(release).restore(tmp_path, database_url)
    server = start_server(SPYN_WORKERS="1")
    ana = Client(Client.at(server.url).http, served["token"])
    games = {name: parts[""] for name, parts in served["games"].items()}
    for name, parts in served["games"].items():
        for part, then in parts.items():
            assert as_then(ana.get(f"/games/{games[name]['id']}{part}"), then) == then

    for read in served.get("reads", []):
        now = Client(ana.http, read["token"]).get(read["path"])
        if read["path"] == "/feed":  # its end moves on with everyone's games
            assert int(now["cursor"]) >= int(read["answer"].pop("cursor"))
        bring_up_to_date(read["path"], read["answer"])
        assert as_then(now, read["answer"]) == read["answer"], read["path"]

    table, online = ana.read(games["first_round"]), ana.read(games["online"])
    assert (each(table, "place"), each(table, "damage_dealt")) == ([1, 3, 2], [6, 0, 0])
    assert sorted(each(online, "place")) == [1, 2, 3]
    assert each(online, "place")[online["winner"]] == 1
    placings = server.query("SELECT result_id, seat, place, damage_dealt FROM games_placing")
    placings = {(UUID(str(game_id)), *rest) for game_id, *rest in placings}
    ids = {UUID(game["id"]) for game in games.values()}
    assert {placing for placing in placings if placing[0] in ids} == {
        (UUID(game["id"]), seat, player["place"], player["damage_dealt"])
        for game in (table, online)
        for seat, player in enumerate(game["players"])
    }
    with pytest.raises(Exception, match="append-only"):
        server.query("DELETE FROM games_event")

    assert each(ana.move(games["second_round"], "undo"), "wins") == [1, 0, 0]
    ana.move(games["second_round"], "roll", faces=[3, 1, 1, 1, 1, 1])
    assert each(ana.move(games["second_round"], "roll", faces=[1] * 5), "life") == [15, 19, 23]
    ana.play_out(games["in_play"])
    for game in games.values():
        assert attempt_import(ana, export(ana, game)).status_code == 201
    checked = server.manage("check_log")
    assert checked.returncode == 0, checked.stdout + checked.stderr


def test_the_work_that_0_2_left_unfinished_is_finished(start_server, tmp_path, database_url):
    """`fixtures/0.2/interrupt.py` says what that work is."""
    with Receiver() as receiver:
        release = Release(FIXTURES / "0.2", f"http://127.0.0.1:{receiver.server_port}")
        named = release.restore(tmp_path, database_url)["named"]
        server = start_server(SPYN_WORKERS="1", SPYN_WEBHOOK_NETWORKS="127.0.0.1")
        nobody = Client.at(server.url)
        check_webhooks(Client(nobody.http, named["key"]), named, receiver)
    check_accounts(nobody, named)
    check_duels(nobody, named)
    check_leagues(Client(nobody.http, named["organiser"]["token"]), named, server)
    checked = server.manage("check_log")
    assert checked.returncode == 0, checked.stdout + checked.stderr


def check_webhooks(app, named, receiver):
    """Each gets the whole log once, the part that was in the outbox too."""
    log = app.log({"id": named["room"]})

    def received(hook):
        own = f"msg_{UUID(hook['id']).hex}_"
        messages = [pair for pair in receiver.requests if pair[0]["webhook-id"].startswith(own)]
        signer = Webhook(hook["secret"])
        bodies = [signer.verify(body, dict(headers)) for headers, body in messages]
        return [entry["event"] for body in bodies for entry in body["results"]]

    for name in ("retrying", "leased"):
        eventually(lambda name=name: received(named[name])[-1:] == log[-1:])
    assert received(named["retrying"]) == log
    assert received(named["leased"]) == log[types(log).index("turn_started") + 1 :]
    senders = {headers["webhook-id"].split("_")[1] for headers, _ in receiver.requests}
    assert len(senders) == 2, "the other app's are up to date, or paused"


def check_accounts(nobody, named):
    def games(name):
        return [nobody.read({"id": game}) for game in named[name]["games"]]

    eventually(lambda: {game["status"] for game in games("banned")} == {"cancelled"})
    eventually(lambda: {game["status"] for game in games("deleted")} == {"cancelled"})
    eventually(lambda: "Deleted" not in [n for g in games("deleted") for n in each(g, "name")])
    eventually(lambda: [each(game, "name")[0] for game in games("rude")] == ["Player 1"] * 2)


def check_duels(nobody, named):
    for player in named["unanalysed"]["players"] + named["unrated"]["players"]:
        profile = partial(Client(nobody.http, player["token"]).get, f"/accounts/{player['id']}")
        assert eventually(lambda profile=profile: profile()["skill"])["duels"] == 1
        assert eventually(lambda profile=profile: profile()["rating"])["games"] == 1


def check_leagues(organiser, named, server):
    eventually(lambda: organiser.read({"id": named["unsettled"]["game"]})["status"] == "cancelled")
    table = organiser.read({"id": named["unsettled"]["game"]})
    assert (table["host"], table["league_table"]) == (True, {"round": 1, "number": 1})
    tables = "games_game g JOIN leagues_table t ON t.game_id = g.id AND t.round_id IS NOT NULL"
    eventually(lambda: not server.query(f"SELECT 1 FROM {tables} WHERE g.host_id IS NOT NULL"))
    first_round = f"/leagues/{named['unseated']['id']}/rounds/1"
    game = eventually(lambda: organiser.get(first_round)["tables"][0]["game"])
    assert sorted(each(organiser.read({"id": game}), "name")) == ["A", "B", "C"]
    eventually(lambda: not server.query("SELECT 1 FROM leagues_league WHERE name = 'hidden'"))
    assert organiser.move({"id": named["hidden"]["game"]}, "cancel")["status"] == "cancelled"
