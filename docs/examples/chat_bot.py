"""A chat bot with a game in each room: `SPYN_APP_KEY=... python chat_bot.py SPYN_URL CHAT_URL`.

It keeps two cursors in files and nothing else, so it can be killed at any moment.
"""

import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from threading import Thread
from typing import Any, TypeVar

import httpx
from spyn_sdk import AuthenticatedClient
from spyn_sdk import models as m
from spyn_sdk.api.apps import put_user
from spyn_sdk.api.feed import read_feed
from spyn_sdk.api.games import create_game, get_game, list_games
from spyn_sdk.api.lobby import join_game, start
from spyn_sdk.api.play import reroll, roll, stand

T = TypeVar("T")
HELP = "Say !new, !join, !start, !roll, !keep 1 3 (the dice to keep) or !stand."

spyn = AuthenticatedClient(sys.argv[1], os.environ["SPYN_APP_KEY"], timeout=httpx.Timeout(40))
chat = httpx.Client(base_url=sys.argv[2], timeout=40)


class RefusedError(Exception):
    """Spyn's `detail`, which tells the user what to do instead."""


def ok(answer: T | m.Problem | None) -> T:
    if answer is None or (isinstance(answer, m.Problem) and answer.status >= 500):
        raise ConnectionError("Spyn is away")
    if isinstance(answer, m.Problem):
        raise RefusedError(answer.detail)
    return answer


def say(room: str, text: str, key: str) -> None:
    """The chat drops a key that it has seen, so nothing is said twice after a restart."""
    chat.post("/messages", json={"room": room, "text": text, "key": key}).raise_for_status()


def obey(message: dict[str, Any]) -> None:
    room, user, (command, *words) = message["room"], message["user"], message["text"].split()
    ok(put_user.sync(user, client=spyn, body=m.PutUserRequest(message["name"])))
    # The message's id as the key, so that a command that is read twice is played once.
    as_user: dict[str, Any] = {"client": spyn, "spyn_user": user, "idempotency_key": message["id"]}
    if command == "!new":
        ok(create_game.sync(body=m.CreateGameRequest(ref=room), **as_user))
        return
    if not (games := ok(list_games.sync(client=spyn, ref=room, limit=1)).results):
        raise RefusedError(HELP)
    game = games[0]
    if command == "!join":  # only those in a game are shown its code, so ask as one of them
        code = ok(get_game.sync(game.id, client=spyn, spyn_user=game.players[0].ref or user)).code
        ok(join_game.sync(body=m.JoinRequest(code=code or ""), **as_user))
    elif command == "!keep" and all(word.isdecimal() for word in words):
        ok(reroll.sync(game.id, body=m.RerollRequest([int(w) - 1 for w in words]), **as_user))
    elif move := {"!start": start, "!roll": roll, "!stand": stand}.get(command):
        ok(move.sync(game.id, **as_user))
    else:
        raise RefusedError(HELP)


def hear_chat(cursor: str) -> str:
    """One message at a time, so that only the last can be read again."""
    answer = chat.get("/messages", params={"after": cursor}).raise_for_status()
    if (message := answer.json()) is None:
        return cursor
    if message["text"].startswith("!"):
        try:
            obey(message)
        except RefusedError as refusal:
            say(message["room"], f"{message['name']}: {refusal}", f"reply-{message['id']}")
    return str(message["id"])


def wording(entry: m.FeedEntry) -> str | None:
    event = entry.event.to_dict()
    if event["type"] == "joined":
        return f"{event['name']} sits down."
    if event["type"] in ("rolled", "rerolled"):
        return " ".join(chr(0x267F + face) for face in event["faces"])
    if event["type"] in ("turn_started", "finished"):
        name = ok(get_game.sync(entry.game, client=spyn)).players[event["seat"]].name
        return f"{name} wins!" if event["type"] == "finished" else f"{name}, your turn."
    return None


def hear_spyn(cursor: str) -> str:
    """One long poll serves every room."""
    page = ok(read_feed.sync(client=spyn, after=cursor, wait=25))
    for entry in page.results:
        if entry.ref and (text := wording(entry)):
            say(entry.ref, text, f"feed-{entry.cursor}")
    return page.cursor


def follow(file: Path, hear: Callable[[str], str]) -> None:
    while True:
        try:
            cursor = hear(file.read_text() if file.exists() else "")
        except (ConnectionError, RefusedError, httpx.HTTPError) as error:
            print(f"{file}: {error}", file=sys.stderr)
            time.sleep(1)
        else:
            file.with_suffix(".new").write_text(cursor)
            file.with_suffix(".new").replace(file)


Thread(target=follow, args=(Path("chat.cursor"), hear_chat), daemon=True).start()
follow(Path("spyn.cursor"), hear_spyn)
