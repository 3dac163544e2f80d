"""What an earlier release stored or exported, this one must open. `tools.fixtures` adds a set."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path
from uuid import UUID

import psycopg
import pytest

from tests.support.client import Client, each
from tests.support.records import attempt_import, export, imported, play_of

RELEASES = pytest.mark.parametrize(
    "release", sorted(Path(__file__).parent.glob("fixtures/[0-9]*")), ids=lambda path: path.name
)


def as_then(now, then):
    """Today's answer without the fields that it has gained since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: as_then(now[name], then[name]) for name in now if name in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [as_then(*pair) for pair in zip(now, then, strict=True)]
    if isinstance(then, str) and re.fullmatch(r"[\d-]{10}T[\d:]{8}Z", then):
        # A time on a whole second had no fraction then.
        return then if now == then.replace("Z", ".000000Z") else now
    return now


def restore(release, folder, database_url):
    if database_url:
        with psycopg.connect(database_url) as database:
            database.execute((release / "dump.postgres.sql").read_bytes())
    else:
        with closing(sqlite3.connect(folder / "spyn.sqlite3")) as database:
            database.executescript((release / "dump.sql").read_text("utf-8"))


def served_by(release):
    return json.loads((release / "served.json").read_bytes())


@RELEASES
def test_an_old_export_imports_as_the_game_it_was(ana, release):
    raw, then = (release / "export.json").read_bytes(), served_by(release)["games"]["online"]
    game = imported(ana, raw)
    assert as_then(play_of(game), play_of(then[""])) == play_of(then[""])
    assert as_then(ana.turns(game), then["/turns"]["results"]) == then["/turns"]["results"]
    assert as_then(export(ana, game), json.loads(raw)) == json.loads(raw)


@RELEASES
def test_an_old_database_migrates_reads_the_same_and_plays_on(
    start_server, tmp_path, database_url, release
):
    restore(release, tmp_path, database_url)
    server, served = start_server(SPYN_WORKERS="1"), served_by(release)
    ana = Client(Client.at(server.url).http, served["token"])
    games = {name: parts[""] for name, parts in served["games"].items()}
    for name, parts in served["games"].items():
        for part, then in parts.items():
            assert as_then(ana.get(f"/games/{games[name]['id']}{part}"), then) == then

    table, online = ana.read(games["first_round"]), ana.read(games["online"])
    assert (each(table, "place"), each(table, "damage_dealt")) == ([1, 3, 2], [6, 0, 0])
    assert sorted(each(online, "place")) == [1, 2, 3]
    assert each(online, "place")[online["winner"]] == 1
    placings = server.query("SELECT result_id, seat, place, damage_dealt FROM games_placing")
    assert {(UUID(str(game_id)), *rest) for game_id, *rest in placings} == {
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
