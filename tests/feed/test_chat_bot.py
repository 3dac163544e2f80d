"""The chat bot of docs/integrating.md, on the generated SDK, against a stub chat."""

import json
import os
import subprocess
import sys
import threading
from contextlib import ExitStack
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.apps import App
from tests.support.client import each, types
from tests.support.sandbox import Sandbox
from tests.support.waiting import eventually
from tools import sdk

pytestmark = [pytest.mark.sqlite, pytest.mark.slow]
BOT = sdk.EXAMPLES / "chat_bot.py"


class Chat(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), ChatHandler)
        self.typed, self.said, self.repeats = [], {}, 0
        self.on_post = None

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def type(self, room, name, text):
        message = {"room": room, "user": name.lower(), "name": name, "text": text}
        self.typed.append(message | {"id": str(len(self.typed) + 1)})

    def lines(self, room):
        return [text for where, text in list(self.said.values()) if where == room]

    def handle_error(self, request, address):
        """The bot is killed in mid-request."""


class ChatHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        unread = self.server.typed[int(self.path.partition("=")[2] or 0) :]
        threading.Event().wait(0 if unread else 0.05)
        self.answer(unread[0] if unread else None)

    def do_POST(self):
        post = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.repeats += post["key"] in self.server.said
        self.server.said.setdefault(post["key"], (post["room"], post["text"]))
        if self.server.on_post:
            self.server.on_post()
        self.answer(None)

    def answer(self, body):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def environment(python_sdk):
    return os.environ | {"PYTHONPATH": python_sdk, "MYPYPATH": python_sdk, "NO_PROXY": "*"}


def start_bot(stack, server, chat, folder, environment, key, **settings):
    command = [sys.executable, BOT, server.url, f"http://127.0.0.1:{chat.server_port}"]
    settings = environment | {"SPYN_APP_KEY": key} | settings
    bot = stack.enter_context(subprocess.Popen(command, cwd=folder, env=settings))
    stack.callback(bot.kill)
    return bot


def test_the_bot_type_checks(environment, tmp_path):
    command = [sys.executable, "-m", "mypy", "--strict", "--config-file=", BOT]
    checked = subprocess.run(
        command, env=environment, cwd=tmp_path, capture_output=True, check=False
    )
    assert checked.returncode == 0, checked.stdout


def test_the_bot_plays_in_two_rooms_and_loses_nothing_when_killed(environment, server, tmp_path):
    app = App.on(server)
    with ExitStack() as stack:
        chat = stack.enter_context(Chat())
        launch = partial(start_bot, stack, server, chat, tmp_path, environment, app.token)
        bot = launch()
        for typed in ["pub Eva !new", "club Max !new", "pub Leo hello", "pub Leo !join"]:
            chat.type(*typed.split())
        chat.type("pub", "Eva", "!start")
        eventually(lambda: "@eva, your turn." in chat.lines("pub"))

        # Killed once it has rolled and told of it, with neither cursor saved.
        read_so_far, chat.on_post = str(len(chat.typed)), bot.kill
        chat.type("pub", "Eva", "!roll")
        bot.wait(60)
        (tmp_path / "chat.cursor").write_text(read_so_far)
        chat.on_post = None
        chat.type("pub", "Leo", "!roll")
        chat.type("pub", "Eva", "!keep 1 2")
        bot = launch()

        [game] = app.pages("/games?ref=pub")
        eventually(lambda: sum(line[0] in "⚀⚁⚂⚃⚄⚅" for line in chat.lines("pub")) == 2)
        while (game := app.read(game))["status"] == "playing":
            name = game["players"][game["turn"]["seat"]]["name"]
            chat.type("pub", name, "!stand" if game["turn"]["faces"] else "!roll")
            eventually(lambda game=game: app.read(game)["version"] > game["version"])
        winner = each(game, "ref")[game["winner"]]
        eventually(lambda: chat.lines("pub")[-1] == f"@{winner} wins!")

        bot.kill()
        assert len(app.pages("/leagues")) == 2
        launch(SEASON_DAYS="0.00001")
        eventually(lambda: app.pages("/leagues") == [])

    (*lines, last), log = chat.lines("pub"), types(app.log(game))
    assert last == f"@{winner} is the champion!"
    refusals = [line for line in lines if ": " in line]
    assert [line.partition(":")[0] for line in refusals] == ["Leo"]  # out of turn
    told = ("joined", "turn_started", "rolled", "finished")
    assert len(lines) - len(refusals) == sum(map(log.count, told))
    assert chat.repeats > 0
    assert chat.lines("club") == ["Max sits down."]


def test_the_bot_goes_on_from_now_when_its_cursor_has_expired(environment, tmp_path):
    with Sandbox(tmp_path) as sandbox, Chat() as chat, ExitStack() as stack:
        eva = sandbox.app.user("eva")
        eva.create(ref="pub")
        sandbox.wait(10 * 86400)
        (cursor := tmp_path / "spyn.cursor").write_text("1")
        start_bot(stack, sandbox, chat, tmp_path, environment, sandbox.app.token)
        eventually(lambda: cursor.read_text() != "1")

        def is_heard():
            eva.create(1, ref="pub")
            return chat.lines("pub")

        eventually(is_heard)
