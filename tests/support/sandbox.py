import re

from tests.support.apps import App
from tests.support.client import Client, ok
from tools.server import Server


class Sandbox(Server):
    """`spyn sandbox`, which has to ignore the database and the folder that `Server` names."""

    def start(self):
        self.subcommand = "sandbox"
        self.launch()
        self.wait_until_ready()
        self.nobody = Client.at(self.url)
        key = re.search(r"^App key: (.+)", self.log.read_text(), re.MULTILINE)[1]
        self.app = App(self.nobody.http, key)

    def choose(self, game, faces):
        body = {"game": game["id"], "faces": faces}
        assert self.nobody.send("POST", "/sandbox/dice", body).status_code == 204

    def wait(self, seconds):
        return ok(self.nobody.send("POST", "/sandbox/clock", {"seconds": seconds}))["now"]

    def reset(self):
        assert self.nobody.send("POST", "/sandbox/reset", {}).status_code == 204
