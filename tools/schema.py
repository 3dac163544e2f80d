"""Writes openapi.yaml. Its examples are recorded from games on a throw-away database.

Chance and the clock are scripted, so the recording changes only when an answer does.
"""

import json
import os
import random
import sys
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any
from unittest import mock

import django
from django.core.management import call_command
from django.test import Client

Json = dict[str, Any]

PASSWORD = "six dice, thirty points"


class Recorder:
    def __init__(self, document: Json):
        self.routes = {
            operation["operationId"]: (method, path)
            for path, operations in document["paths"].items()
            for method, operation in operations.items()
        }
        self.exchanges: list[Json] = []
        self.chance = random.Random(0)
        self.now = datetime(2026, 1, 31, 20, 15, tzinfo=UTC)
        self.token = self.game = ""

    def __call__(self, name: str, summary: str = "", body: Any = None, **more: Any) -> Any:
        """Makes a request, and records it if it has a summary."""
        method, path = self.routes[name]
        self.chance.seed(f"{name} {summary}")
        self.now += timedelta(seconds=2)
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        response: Any = Client(headers={"Host": "spyn.example"}).generic(
            method.upper(),
            path.format(id=more.get("id", self.game), player=more.get("player")),
            "" if body is None else json.dumps(body),
            secure=True,
            headers=headers | more.get("headers", {}),
            query_params=more.get("query"),
        )
        status, kind = response.status_code, response.get("Content-Type", "")
        answer = response.json() if "json" in kind else response.content.decode("utf-8-sig")
        if "html" in kind:
            answer = "".join(answer.strip().partition("</title>")[:2]) + "\n…"
        if more.get("refused") != (answer["code"] if status >= 400 else None):
            sys.exit(f"{name} ({summary}) answered {status}: {answer}")
        if summary:
            exchange = {"operation": name, "summary": summary, "body": body}
            self.exchanges.append(exchange | {"status": status, "answer": answer})
        return answer


def play_online(call: Recorder, ana: str, inigo: str) -> None:
    call.token = ana
    game = call("createGame", "An online game", {"listed": True, "max_players": 4})["game"]
    call.game = game["id"]
    call("configureGame", "Two minutes a turn", {"turn_seconds": 120})
    call("seed", "A seed of your own", {"client_seed": "ana-1"})
    call.token = inigo
    call("listGames", "The lobby", query={"listed": "true", "status": "waiting"})
    call("cancel", "A stranger acts", {}, refused="not_a_player")
    call("joinGame", "By code", {"code": game["code"]})
    call("start", "A guest starts", {}, refused="host_only")
    call.token = ana
    call("addPlayer", "A bot", {"bot": "normal"})
    call("removePlayer", "The bot is sent away", player=3)
    call("start", "Server dice", {})
    key = {"Idempotency-Key": "d6c1f0aa"}
    faces = call("roll", "Server dice", {}, headers=key)["game"]["turn"]["faces"]
    call("stand", "A key used twice", {}, headers=key, refused="idempotency_key_reused")
    call("reroll", "Nothing kept", {"keep": []}, refused="invalid")
    call("stand", "The game has moved on", {"expected_version": 1}, refused="stale_version")
    keep = sorted(sorted(range(6), key=faces.__getitem__)[-3:])
    call("reroll", "Keep three dice", {"keep": keep})
    call("getAdvice", "After a reroll")
    version = call("getGame", "In mid-turn")["version"]
    call("stand", "Server dice", {})
    call("listEvents", "The last move", query={"after": version})
    call("reportGame", "A player", {"player": 2, "reason": "The name is an insult."})
    call.token = inigo
    call("resign", "Seat 1 gives up", {"seat": 1})
    call("getAnalysis", "A short game")
    call("getAdvice", "Too late for advice", refused="game_over")
    call("rematch", "The next round", {})


def keep_score(call: Recorder) -> None:
    table = {"dice": "table", "players": [{"name": "Ana"}, {"name": "Eva"}]}
    call.game = call("createGame", "At the table", table)["game"]["id"]
    call("updatePlayer", "A new name", {"name": "Eva M."}, player=2)
    call("start", "Real dice", {"lives": [21, 19]})
    call("roll", "Real dice", {"faces": [6, 2, 5, 6, 1, 4]})
    call("reroll", "Real dice", {"keep": [0, 2, 3], "faces": [6, 5, 5]})
    call("stand", "Only in this turn", {"seat": 0, "expected_turn": 1})
    call("score", body={"total": 18})
    call("undo", "A mistyped total", {})
    call("score", "A whole turn", {"total": 28, "expected_turn": 2})
    call("listTurns", "Two turns")
    call("getSheet", "The start of the page")
    call("getSheetCsv", "Two turns")
    call("importGame", "A table game", call("exportGame", "A table game"))
    call("cancel", "Time to go home", {})


def play(call: Recorder) -> None:
    call("createGame", "No token", {}, refused="not_authenticated")
    call("getGame", "An unknown id", id="0" * 32, refused="game_not_found")
    call("getBlankSheet", "The start of the page", query={"names": "Ana,Eva"})
    position = {"lives": [12, 3], "faces": [6, 6, 6, 5, 5, 3], "kept": [0, 1, 2]}
    call("getPositionAdvice", "Two players", position)
    ana = call("createAccount", "A guest", {"name": "Ana"})["token"]
    inigo = call("createAccount", body={"name": "Íñigo"})["token"]
    play_online(call, ana, inigo)
    call.token = ana
    keep_score(call)
    call("createGame", "Against a bot", {"players": [{"name": "Ana"}, {"bot": "normal"}]})
    call("getAccount", "A guest")
    credentials = {"username": "ana", "password": PASSWORD}
    call("updateAccount", "A username and a password", credentials)
    call("createToken", "Another device", credentials | {"label": "Ana's tablet"})
    call("revokeToken", id=call("listTokens", "Two devices")["results"][0]["id"])
    call("deleteAccount")
    call("getAccount", "A revoked token", refused="invalid_token")


def record() -> str:
    from drf_spectacular.generators import SchemaGenerator

    call = Recorder(SchemaGenerator().get_schema(public=True))  # type: ignore[no-untyped-call]
    clock = type("Clock", (datetime,), {"now": lambda tz: call.now})
    with (
        mock.patch("os.urandom", call.chance.randbytes),  # behind `uuid4`
        mock.patch("random._urandom", call.chance.randbytes),  # behind `secrets`
        mock.patch("django.utils.timezone.datetime", clock),
    ):
        play(call)
    return "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in call.exchanges)


def main(arguments: list[str]) -> None:
    """Writes the recording, and the schema with it, in place or to the folder given."""
    with tempfile.TemporaryDirectory() as data:
        # The committed schema has the default limits, whatever this shell has set.
        for name in [name for name in os.environ if name.startswith(("SPYN_", "DATABASE_URL"))]:
            del os.environ[name]
        os.environ.update(
            DJANGO_SETTINGS_MODULE="spyn_api.settings", SPYN_DATA_DIR=data, SPYN_LOG_LEVEL="error"
        )
        django.setup()
        from games.api.schema import examples

        call_command("migrate", verbosity=0)
        recording, schema = record(), Path(__file__).resolve().parents[1] / "openapi.yaml"
        if arguments:
            examples.RECORDING = Path(arguments[0], examples.RECORDING.name)
            schema = Path(arguments[0], schema.name)
        examples.RECORDING.write_text(recording, "utf-8")
        call_command("spectacular", "--validate", "--fail-on-warn", file=str(schema))


if __name__ == "__main__":
    main(sys.argv[1:])
