"""The guide's way to follow a game, in a browser behind nginx."""

import re
import shutil
import subprocess

import pytest

from tests.support.client import Client
from tests.support.waiting import eventually
from tools.postgres import free_port
from tools.server import ROOT

pytestmark = [pytest.mark.sqlite, pytest.mark.needs("nginx", "chromium-headless-shell")]

GUIDE = (ROOT / "docs" / "frontends.md").read_text("utf-8")
NGINX = """
daemon off; master_process off; pid nginx.pid; events {}
http {
  access_log off;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
  uwsgi_temp_path .; scgi_temp_path .;
  server {
    listen 127.0.0.1:%(port)s;
    location = / { default_type text/html; return 200 "<title>A frontend</title>"; }
    location /api/ {
      if (-f %(busy)s) { return 503; }
      proxy_pass %(server)s;
    }
  }
}
"""
START = """(game) => {
  Object.assign(window, { seen: [], drawn: 0, over: false });
  follow(game, (event) => seen.push(event.seq), (game) => (drawn = game.version))
    .then(() => (over = true));
}"""


def test_following_outlasts_a_502_and_a_503_and_ends_with_the_game(start_server, browser, tmp_path):
    server, port, busy = start_server(), free_port(), tmp_path / "busy"
    (tmp_path / "nginx.conf").write_text(NGINX % {"port": port, "busy": busy, "server": server.url})
    command = [shutil.which("nginx"), "-e", "stderr", "-p", tmp_path, "-c", "nginx.conf"]
    ana = Client.at(server.url).guest()
    game = ana.online()
    first = game["version"] + 1
    tab = browser.new_page()
    tab.set_default_timeout(90_000)

    def answered(status):
        return tab.expect_response(lambda response: response.status == status)

    def catches_up_with(game):
        tab.wait_for_function("(version) => drawn === version", arg=game["version"])
        assert tab.evaluate("seen") == list(range(first, game["version"] + 1))

    with subprocess.Popen(command) as nginx:
        try:
            eventually((tmp_path / "nginx.pid").exists)
            tab.goto(f"http://127.0.0.1:{port}/")
            recipe = re.search(r"(?s)## Following a game.*?```js\n(.*?)```", GUIDE)[1]
            tab.add_script_tag(content=f'const API = "/api/v1";\n{recipe}')
            tab.evaluate(START, game)
            catches_up_with(ana.move(game, "roll"))

            with answered(502):
                server.stop()
            with answered(503):
                busy.touch()
            server.start()
            ana = Client(Client.at(server.url).http, ana.token)
            missed = ana.move(game, "stand")
            busy.unlink()
            catches_up_with(missed)

            if missed["status"] == "playing":  # one bad throw can end it
                ana.move(game, "resign", seat=0)
            ana.move(game, "rematch")
            tab.wait_for_function("over")
            catches_up_with(ana.read(game))
        finally:
            nginx.kill()
