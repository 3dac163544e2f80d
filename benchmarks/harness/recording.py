"""Starts games in DATABASE_URL, makes a reroll, and prints its statements by round trip.

It runs the real application, in a process with no sweeper, so the floor follows the code.
"""

import json
import sys
from collections.abc import Sequence
from typing import Any
from unittest.mock import patch

import httpx
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from django.db import connection
from psycopg import Connection

from spyn_api.db import pipeline

_SEQ = 123_457  # a number that stands for nothing else in a move's statements


def _refuse_unrecorded(execute: object, statement: str, *rest: object) -> None:
    raise RuntimeError(f"A move ran a statement that the floor would leave out: {statement}")


def record(games: int) -> dict[str, Any]:
    transport = httpx.WSGITransport(get_wsgi_application())
    http = httpx.Client(transport=transport, base_url="http://127.0.0.1/api/v1")

    def post(path: str, **body: Any) -> Any:
        return http.post(path, json=body).raise_for_status().json()

    call_command("migrate", verbosity=0)
    http.headers["Authorization"] = f"Bearer {post('/accounts', name='Ana')['token']}"
    for _ in range(games):
        game = post("/games", players=[{"name": "Ana"}, {"name": "Eva"}])["game"]["id"]
        post(f"/games/{game}/start")
        post(f"/games/{game}/roll")
    with connection.cursor() as cursor:
        cursor.execute("UPDATE games_game SET version = %s WHERE id = %s", [_SEQ - 2, game])
    post(f"/games/{game}/reroll", keep=[0])

    round_trips: list[list[pipeline.Statement]] = []
    really_run = pipeline.run

    def run(raw: Connection[Any], statements: Sequence[pipeline.Statement], **how: bool) -> Any:
        round_trips.append([*pipeline.opening(raw), *statements])
        return really_run(raw, statements, **how)

    with patch.object(pipeline, "run", run), connection.execute_wrapper(_refuse_unrecorded):
        post(f"/games/{game}/reroll", keep=[0, 1])
    return {"round_trips": round_trips, "game": game, "seq": _SEQ}


if __name__ == "__main__":
    print(json.dumps(record(int(sys.argv[1])), default=str))
