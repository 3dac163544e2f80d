"""Games and a weekly league in each room: `SPYN_APP_KEY=... python chat_bot.py SPYN_URL CHAT_URL`.

It keeps three cursors in files and nothing else, so it can be killed at any moment.
"""

import os
import sys
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from threading import Thread
from typing import Any, TypeVar

import httpx
from spyn_sdk import AuthenticatedClient
from spyn_sdk import models as m
from spyn_sdk.api.apps import put_user
from spyn_sdk.api.feed import read_feed
from spyn_sdk.api.games import create_game, list_games
from spyn_sdk.api.leagues import (
    create_league,
    delete_league,
    get_standings,
    list_leagues,
    update_league,
)
from spyn_sdk.api.lobby import join_game, start
from spyn_sdk.api.play import reroll, roll, stand
from spyn_sdk.events import narrow

T = TypeVar("T")
HELP = "Say !new, !join, !start, !roll, !keep 1 3 (the dice to keep) or !stand."
SEASON = timedelta(days=float(os.environ.get("SEASON_DAYS", 7)))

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


def current_league(room: str) -> m.League:
    for league in ok(list_leagues.sync(client=spyn, ref=room, limit=1)).results:
        if not league.ended_at:
            return league
    body = m.CreateLeagueRequest("This week", ref=room, free_games=True)
    return ok(create_league.sync(client=spyn, body=body))


def obey(message: dict[str, Any]) -> None:
    room, user, (command, *words) = message["room"], message["user"], message["text"].split()
    ok(put_user.sync(user, client=spyn, body=m.PutUserRequest(message["name"])))
    # The message's id as the key, so that a command that is read twice is played once.
    as_user: dict[str, Any] = {"client": spyn, "spyn_user": user, "idempotency_key": message["id"]}
    if command == "!new":
        body = m.CreateGameRequest(ref=room, league=current_league(room).id)
        ok(create_game.sync(body=body, **as_user))
    elif not (games := ok(list_games.sync(client=spyn, ref=room, limit=1)).results):
        raise RefusedError(HELP)
    elif command == "!join":
        ok(join_game.sync(body=m.JoinRequest(code=games[0].code or ""), **as_user))
    elif command == "!keep" and all(word.isdecimal() for word in words):
        ok(reroll.sync(games[0].id, body=m.RerollRequest([int(w) - 1 for w in words]), **as_user))
    elif move := {"!start": start, "!roll": roll, "!stand": stand}.get(command):
        ok(move.sync(games[0].id, **as_user))
    else:
        raise RefusedError(HELP)


def hear_chat(cursor: str) -> str:
    """One message at a time, so that only the last can be read again."""
    message = chat.get("/messages", params={"after": cursor}).raise_for_status().json()
    if message is None:
        return cursor
    if message["text"].startswith("!"):
        try:
            obey(message)
        except RefusedError as refusal:
            say(message["room"], f"{message['name']}: {refusal}", f"reply-{message['id']}")
    return str(message["id"])


def wording(entry: m.FeedEntry) -> str | None:
    match narrow(entry.event):
        case m.JoinedEvent(name=name):
            return f"{name} sits down."
        case m.RolledEvent(faces=faces):
            return " ".join(chr(0x267F + face) for face in faces)
        case m.TurnStartedEvent():
            return f"@{entry.user}, your turn."
        case m.FinishedEvent():
            return f"@{entry.user} wins!"
    return None


def hear_spyn(cursor: str) -> str:
    """One long poll serves every room."""
    answer = read_feed.sync(client=spyn, after=cursor, wait=25)
    if isinstance(answer, m.Problem) and answer.code == "cursor_expired":
        return "now"  # the bot was off for over a week
    for entry in (page := ok(answer)).results:
        if entry.ref and (text := wording(entry)):
            say(entry.ref, text, f"feed-{entry.cursor}")
    return page.cursor


def end_seasons(cursor: str) -> str:
    """A league is deleted only once its champion has been named."""
    page = ok(list_leagues.sync(client=spyn, after=int(cursor or 0)))
    for league in page.results:
        if league.ref and league.created_at + SEASON < datetime.now(UTC):
            ok(update_league.sync(league.id, client=spyn, body=m.UpdateLeagueRequest(ended=True)))
            for line in ok(get_standings.sync(league.id, client=spyn)).results:
                if line.rank == 1 and line.wins:
                    say(league.ref, f"@{line.ref} is the champion!", f"{league.id}-{line.member}")
            delete_league.sync(league.id, client=spyn)
    time.sleep(0 if page.next_ else min(60, SEASON.total_seconds()))
    return str(int(cursor or 0) + len(page.results)) if page.next_ else ""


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
Thread(target=follow, args=(Path("leagues.cursor"), end_seasons), daemon=True).start()
follow(Path("spyn.cursor"), hear_spyn)
