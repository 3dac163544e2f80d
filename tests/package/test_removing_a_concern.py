"""A concern goes by deleting its folder, and its lines in the settings and URLs."""

import re
import shutil
import subprocess
import sys

import pytest

from tools.server import ROOT, Server

CORE = {"api", "moderation"}
CONCERNS = sorted({urls.parent.name for urls in ROOT.glob("games/*/urls.py")} - CORE)

PLAY = """
import httpx
from django.core.management import call_command
from spyn_api.wsgi import application
from tests.support.client import Client, ok

call_command("check")
call_command("migrate", verbosity=0)
nobody = Client(httpx.Client(transport=httpx.WSGITransport(application), base_url="http://localhost"))
ana, eva = nobody.guest("Ana"), nobody.guest("Eva")
game = eva.join(ana.create(1, dice="table"))
game = ana.move(ana.move(game, "start", lives=[6, 6]), "score", total=36)
assert game["status"] == "finished"
ok(eva.attempt(game, "rematch"), 201)
assert ana.send("DELETE", "/accounts/me").status_code == 204
assert "/api/v1/games" in nobody.get("/schema?format=json")["paths"]
"""


def with_dependants(concern):
    """One concern may import another, as docs/architecture.md lists, and then goes with it."""
    gone = {concern}
    for other in set(CONCERNS) - gone:
        source = "".join(path.read_text("utf-8") for path in ROOT.glob(f"games/{other}/**/*.py"))
        if re.search(rf"\bgames\.{concern}\b", source):
            gone |= with_dependants(other)
    return gone


@pytest.mark.slow
@pytest.mark.parametrize("concern", CONCERNS)
def test_a_game_is_played_without(concern, tmp_path):
    for package in ("games", "spyn_api", "tests/support"):
        shutil.copytree(ROOT / package, tmp_path / package)
    (tmp_path / "tests/__init__.py").touch()
    for name in with_dependants(concern):
        shutil.rmtree(tmp_path / "games" / name)
        for path in [tmp_path / "spyn_api/urls.py", *tmp_path.glob("spyn_api/settings/*.py")]:
            lines = path.read_text("utf-8").splitlines(keepends=True)
            path.write_text("".join(one for one in lines if f"games.{name}" not in one), "utf-8")
    environment = Server(tmp_path / "data").environment
    run = subprocess.run(
        [sys.executable, "-c", PLAY], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr
