"""Makes an export and both databases' dumps with this release: `python -m tools.fixtures FOLDER`.

tests/fixtures keeps a folder for each release that changed what is stored. Add one; never
make an old one again, since its point is that old code wrote it.
"""

import json
import re
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Any

import httpx

from tools import postgres
from tools.server import Server

Json = dict[str, Any]
RULES = {"targeting": "choose", "hit_faces": True, "bonus_chaining": True, "overflow_carry": True}


class Guest:
    def __init__(self, http: httpx.Client, name: str):
        self.http = http
        self.token = http.post("accounts", json={"name": name}).raise_for_status().json()["token"]

    def send(self, method: str, path: str, **body: Any) -> Json:
        headers = {"Authorization": f"Bearer {self.token}"}
        response = self.http.request(method, path, json=body or None, headers=headers)
        answer: Json = response.raise_for_status().json()
        return answer

    def create(self, **body: Any) -> str:
        return f"games/{self.send('POST', 'games', **body)['game']['id']}"

    def move(self, game: str, action: str, **body: Any) -> Json:
        after: Json = self.send("POST", f"{game}/{action}", **body)["game"]
        return after


def online_game(ana: Guest, eva: Guest) -> str:
    """With seeds, a bot, a missed turn and every house rule."""
    players = [{"name": "Ana"}, {"name": "Leo"}, {"bot": "normal"}]
    game = ana.create(players=players, bot_delay_ms=0, turn_seconds=5)
    eva.send("POST", "games/join", code=ana.send("GET", game)["code"], client_seed="eva-1")
    ana.send("PATCH", game, rules=RULES)
    ana.send("DELETE", f"{game}/players/2")
    ana.send("PATCH", f"{game}/players/4", name="Íñigo 🎲", seat=0)
    ana.move(game, "start", client_seed="ana-1")
    while turn := ana.send("GET", game)["turn"]:
        mover = {0: eva, 1: ana}.get(turn["seat"])
        if turn["number"] == 1 or mover is None:
            time.sleep(0.05)
        elif turn["phase"] != "decide":
            mover.move(game, "roll")
        elif "reroll" in turn["actions"] and turn["total"] <= 30:
            free = set(range(6)) - set(turn["kept"])
            mover.move(game, "reroll", keep=[max(free, key=turn["faces"].__getitem__)])
        else:
            mover.move(game, "stand", target=(turn["targets"] or [None])[0])
    return game


def evening(ana: Guest) -> list[str]:
    """A finished round, and a second one that is stopped in a bonus."""
    players = [{"name": name} for name in ("Ana", "Zoë", "=Leo")]
    first = ana.create(dice="table", players=players, rules=RULES)
    ana.move(first, "start", lives=[20, 6, 7])
    ana.move(first, "score", total=36, hits=2, target=1)
    ana.move(first, "undo")
    ana.move(first, "score", total=36, target=1)
    ana.move(first, "resign", seat=2)
    second = f"games/{ana.move(first, 'rematch')['id']}"
    ana.move(second, "start", lives=[21, 22, 23])
    ana.move(second, "score", total=24)
    ana.move(second, "undo")
    ana.move(second, "score", total=27)
    ana.move(second, "roll", faces=[6, 6, 6, 5, 1, 2])
    ana.move(second, "reroll", keep=[0, 1, 2, 3], faces=[5, 5])
    ana.move(second, "stand", target=0)
    ana.move(second, "roll", faces=[3, 1, 2, 4, 5, 6])
    return [first, second]


def postgres_dump(data: Path) -> str:
    """The games of the SQLite file in this folder, as plain SQL that needs no psql."""
    with postgres.Cluster(durable=False) as cluster:
        Server(data, cluster.url).manage("copy_from_sqlite").check_returncode()
        dump = [f"{postgres.programs()}/pg_dump", "--no-owner", "--rows-per-insert=1000"]
        text = subprocess.check_output([*dump, cluster.url], encoding="utf-8")
    return re.sub(r"(?m)^(--.*|\\.*)?\n", "", text)


def main(folder: Path) -> None:
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as data:
        with (
            Server(Path(data)) as server,
            httpx.Client(base_url=f"{server.url}/api/v1/", trust_env=False, timeout=60) as http,
        ):
            ana, eva = Guest(http, "Ana"), Guest(http, "Eva")
            online, rounds = online_game(ana, eva), evening(ana)
            in_play, cancelled = (ana.create(players=[{"name": "A"}, {"name": "B"}]) for _ in "12")
            ana.move(in_play, "start", client_seed="ana-2")
            ana.move(in_play, "roll")
            ana.move(cancelled, "cancel")
            (folder / "export.json").write_bytes(http.get(f"{online}/export").content)
            games = {"online": online, "first_round": rounds[0], "second_round": rounds[1]}
            served = {
                name: {part: ana.send("GET", game + part) for part in ("", "/turns")}
                for name, game in (games | {"in_play": in_play, "cancelled": cancelled}).items()
            }
        text = json.dumps({"token": ana.token, "games": served}, ensure_ascii=False)
        (folder / "served.json").write_text(f"{text}\n", encoding="utf-8")
        with closing(sqlite3.connect(Path(data) / "spyn.sqlite3")) as database:
            (folder / "dump.sql").write_text("\n".join([*database.iterdump(), ""]), "utf-8")
        (folder / "dump.postgres.sql").write_text(postgres_dump(Path(data)), "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
