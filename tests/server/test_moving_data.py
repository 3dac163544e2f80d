"""Backing up, restoring, and moving from SQLite to PostgreSQL, as docs/databases.md says to."""

import shutil
import subprocess

import pytest

from tests.support.client import Client, ok
from tools import postgres
from tools.server import Server

KEY = {"Idempotency-Key": "before the move"}
EVERY_ROW = """
import hashlib, json
from django.apps import apps
for model in apps.get_models(include_auto_created=True):
    # PostgreSQL keeps the keys of JSON in an order of its own.
    rows = model._base_manager.values_list()
    rows = sorted(json.dumps(row, sort_keys=True, default=repr) for row in rows)
    print(model._meta.db_table, len(rows), hashlib.sha256(ascii(rows).encode()).hexdigest())
"""


class Evening:
    """Some of everything, and what the API said of it."""

    def __init__(self, server):
        ana = Client.at(server.url).guest("Íñigo \\N 🎲 'x'")
        self.token = ana.token
        finished = ana.play_out(ana.online(rules={"hit_faces": True}))
        table = ana.move(ana.move(ana.table([20, 9]), "score", total=33), "undo")
        self.playing = ana.online()
        self.answer = ok(ana.attempt(self.playing, "roll", {}, KEY))
        self.games = [finished, ana.move(finished, "rematch"), table, self.playing]
        league = ok(ana.send("POST", "/leagues", {"name": "The Anchor", "dice": "table"}), 201)
        self.league = f"/leagues/{league['id']}"
        ana.send("POST", f"{self.league}/members", {"names": ["Leo", "Zoë"]}).raise_for_status()
        ana.send("POST", f"{self.league}/rounds", {}).raise_for_status()
        self.seen = self._look(ana)

    def _look(self, ana):
        games = [(ana.read(game), ana.log(game), ana.turns(game)) for game in self.games]
        return games, [ana.get(self.league + part) for part in ("/members", "/rounds/1")]

    def assert_goes_on_at(self, server):
        ana = Client(Client.at(server.url).http, self.token)
        assert self._look(ana) == self.seen
        assert ok(ana.attempt(self.playing, "roll", {}, KEY)) == self.answer
        ana.play_out(self.answer["game"])
        ana.guest("Eva").online()
        assert server.manage("check_log").returncode == 0
        with pytest.raises(Exception, match="append-only"):
            server.query("DELETE FROM games_event")


def fails(outcome, saying):
    assert outcome.returncode == 1
    assert saying in outcome.stderr
    assert "Traceback" not in outcome.stderr


@pytest.mark.sqlite
def test_a_backup_of_a_running_sqlite_server_restores(tmp_path):
    backup, restored = tmp_path / "it's a backup", Server(tmp_path / "restored")
    with Server(tmp_path / "live") as live:
        evening = Evening(live)
        assert live.manage("backup", str(backup)).returncode == 0
        fails(live.manage("backup", str(backup)), "exists")
        fails(live.manage("backup", str(tmp_path / "nowhere/backup")), "No such file")
    assert backup.stat().st_mode & 0o777 == 0o600
    fails(restored.manage("backup", str(tmp_path / "empty")), "no database")
    shutil.copy(backup, restored.sqlite_file)
    with restored:
        evening.assert_goes_on_at(restored)


@pytest.mark.postgres
def test_a_dump_of_a_running_postgresql_server_restores(start_server, database_url, tmp_path):
    evening = Evening(start_server(SPYN_WORKERS="1"))
    dump, empty = tmp_path / "spyn.dump", postgres.new_database(database_url)
    programs = postgres.programs()
    subprocess.run([programs / "pg_dump", "-Fc", "-f", dump, database_url], check=True)
    restore = [programs / "pg_restore", "--no-owner", "--single-transaction", "-d", empty, dump]
    subprocess.run(restore, check=True)
    evening.assert_goes_on_at(start_server(empty, SPYN_WORKERS="1"))


@pytest.mark.postgres
def test_the_move_from_sqlite_keeps_everything(tmp_path, database_url):
    old, new = Server(tmp_path), Server(tmp_path, database_url, SPYN_WORKERS="1")
    with old:
        evening = Evening(old)
        last_id = Client.at(old.url).guest("Deleted").account["id"]
        fails(new.manage("copy_from_sqlite"), "Stop the server first")
    old.query(f"DELETE FROM accounts_token WHERE account_id = {last_id}")
    old.query(f"DELETE FROM accounts_account WHERE id = {last_id}")

    old.query("UPDATE games_player SET name = name || printf('%300s', '') WHERE id = 1")
    old.query("UPDATE games_player SET name = name || 'x' WHERE id = 1")
    fails(new.manage("copy_from_sqlite"), "Nothing was copied. A row of games_player")
    old.query("UPDATE games_player SET name = substr(name, 1, length(name) - 301) WHERE id = 1")

    copied = new.manage("copy_from_sqlite")
    assert "of which games: 5." in copied.stdout, copied.stderr  # the league's table is one
    rows = [server.manage("shell", "-v0", "-c", EVERY_ROW).stdout for server in (old, new)]
    assert "games_game 5 " in rows[0]
    assert "games_placing 2 " in rows[0]
    assert rows[0] == rows[1]
    fails(new.manage("copy_from_sqlite"), "isn't empty")
    with new:
        assert Client.at(new.url).guest().account["id"] == last_id + 1
        evening.assert_goes_on_at(new)

    old.query("DELETE FROM django_migrations WHERE app = 'games'")
    fails(new.manage("copy_from_sqlite", str(old.sqlite_file)), "another version")
