import os
import re
import socket
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from pathlib import Path

import pytest
from standardwebhooks import Webhook

from tests.support.client import each, ok, refused, types
from tests.support.matches import reread, seek
from tests.support.receiver import Receiver
from tests.support.sandbox import Sandbox
from tools import sdk

pytestmark = [pytest.mark.slow, pytest.mark.sqlite]

DAY = 86400


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sandbox")
    real = f"sqlite:///{folder}/real.sqlite3"
    with Sandbox(folder, real, SPYN_THROTTLE="on", SPYN_HOST="127.0.0.2") as sandbox:
        yield sandbox
    assert list(folder.iterdir()) == [sandbox.log], "it leaves the real database alone"
    assert not Path(re.search(r"kept in (.+)", sandbox.log.read_text())[1]).parent.exists()
    assert '"error"' not in sandbox.log.read_text().lower()


@pytest.fixture
def sandbox(running):
    running.reset()
    return running


@pytest.fixture
def ana(sandbox):
    return sandbox.nobody.guest("Ana")


def test_chosen_dice_come_in_order_and_fail_the_check_of_an_export(sandbox, ana):
    game, other = ana.create(), ana.create()
    sandbox.choose(game, [6] * 6 + [1] * 6 + [5] * 6)
    ana.move(other, "start")
    assert each(ana.move(game, "start"), "life") == [36, 6]
    sandbox.choose(game, [6, 6, 6, 6, 1, 2, 6, 6])
    assert ana.move(game, "roll")["turn"]["faces"] == [6, 6, 6, 6, 1, 2]
    assert ana.attempt(game, "reroll", {"keep": [0], "expected_version": 1}).status_code == 409
    assert ana.move(game, "reroll", keep=[0, 1, 2, 3])["turn"]["total"] == 36
    assert ana.move(game, "stand")["winner"] == 0
    export = ana.get(f"/games/{game['id']}/export")
    refused(ana.send("POST", "/games/import", export), 400, "invalid_export")


def test_a_games_own_dice_follow_the_chosen_ones(sandbox, ana):
    game = ana.create()
    sandbox.choose(game, [6] * 6)
    assert ana.play_out(ana.move(game, "start"))["players"][0]["starting_life"] == 36


def test_what_cannot_be_is_refused(sandbox, ana):
    def choose(game, faces):
        return ana.send("POST", "/sandbox/dice", {"game": game, "faces": faces})

    refused(choose(ana.create(dice="table")["id"], [1]), 400, "server_dice_only")
    refused(choose(ana.create()["id"], [7]), 400, "invalid")
    refused(choose("0" * 32, [1]), 404, "game_not_found")
    for seconds in (-1, 367 * DAY, "soon"):
        refused(ana.send("POST", "/sandbox/clock", {"seconds": seconds}), 400, "invalid")


def test_each_clock_runs_out_at_its_own_time(sandbox, ana):
    game, lobby = ana.create(turn_seconds=3600), ana.create()
    sandbox.choose(game, [6] * 12 + [5] * 500)
    ana.move(game, "start")
    sandbox.wait(3000)
    assert "timed_out" not in types(ana.log(game))
    now = datetime.fromisoformat(sandbox.wait(3 * 3600))
    missed = [datetime.fromisoformat(e["at"]) for e in ana.log(game) if e["type"] == "timed_out"]
    assert [round((now - at) / timedelta(hours=1)) for at in missed] == [3, 2, 1]
    assert ana.read(lobby)["status"] == "waiting"
    sandbox.wait(366 * DAY)
    assert (ana.read(game)["status"], ana.read(lobby)["status"]) == ("finished", "cancelled")


def test_webhooks_are_retried_by_the_moved_clock_and_signed_by_the_real_one(sandbox):
    with Receiver((503, {"Retry-After": "3600"})) as receiver:
        hook = ok(sandbox.app.send("POST", "/app/webhooks", {"url": receiver.url}), 201)
        sandbox.app.user("eva").create()
        sandbox.wait(3000)
        assert len(receiver.requests) == 1
        sandbox.wait(3000)
        _, (headers, body) = receiver.requests
    assert Webhook(hook["secret"]).verify(body, dict(headers))["results"]


def test_a_date_in_retry_after_is_by_the_receivers_clock(sandbox):
    sandbox.wait(DAY)
    in_an_hour = format_datetime(datetime.now(UTC) + timedelta(hours=1), usegmt=True)
    with Receiver((503, {"Retry-After": in_an_hour})) as receiver:
        ok(sandbox.app.send("POST", "/app/webhooks", {"url": receiver.url}), 201)
        sandbox.app.user("eva").create()
        sandbox.wait(3000)
        assert len(receiver.requests) == 1


def test_seekers_are_matched_when_their_time_comes(sandbox, ana):
    """After two no-shows a seek waits for 30 seconds, and it lasts for a minute."""
    players = ana, sandbox.nobody.guest("Leo")
    for seconds in (31, 31, 70):
        seeks = [seek(player) for player in players]
        sandbox.wait(seconds)
        assert reread(ana, seeks[0])["status"] == "matched"


def test_a_reset_leaves_only_the_key(sandbox, ana):
    game = sandbox.app.user("eva").create()
    sandbox.wait(30 * DAY)
    sandbox.reset()
    refused(ana.send("GET", "/accounts/me"), 401, "invalid_token")
    refused(sandbox.app.send("GET", f"/games/{game['id']}"), 404, "game_not_found")
    assert sandbox.app.pages("/app/users") == sandbox.app.pages("/feed") == []
    assert datetime.fromisoformat(sandbox.wait(0)) <= datetime.now(UTC)


def test_it_has_no_limits_and_listens_only_on_its_own_address(sandbox, ana):
    assert "RateLimit" not in ana.send("POST", "/games", {}).headers
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.2", sandbox.port))


def test_only_the_sandbox_has_its_routes(sandbox, nobody):
    assert "/api/v1/sandbox/clock" in sandbox.nobody.get("/schema?format=json")["paths"]
    assert "sandbox" not in nobody.send("GET", "/schema").text
    refused(nobody.send("POST", "/sandbox/reset", {}), 404, "not_found")


def test_the_example_suite_passes(sandbox, python_sdk, tmp_path):
    (tmp_path / "test_game.py").write_bytes((sdk.EXAMPLES / "test_game.py").read_bytes())
    theirs = {"PYTHONPATH": python_sdk, "SPYN_URL": sandbox.url, "NO_PROXY": "*"}
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q"],
        cwd=tmp_path,
        env=os.environ | theirs | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
    )
    assert "3 passed" in run.stdout, run.stdout


@pytest.mark.needs("node")
def test_the_guides_first_test_passes(sandbox):
    guide = (sdk.ROOT / "docs" / "frontends.md").read_text()
    game, test, *_ = re.findall("```js\n(.*?)```", guide, re.DOTALL)
    program = game.partition("const players")[0].replace("http://127.0.0.1:8000", sandbox.url)
    subprocess.run(["node", "--input-type=module"], input=program + test, text=True, check=True)
