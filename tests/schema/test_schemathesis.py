"""Schemathesis with all its checks, on a real server."""

import json
import os
import subprocess
import sys
from base64 import b64decode
from collections import Counter
from pathlib import Path

import pytest

from games.api.schema.document import operations_of
from tests.support.apps import App
from tools.server import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.timeout(1500)]

MOVES = {"start", "roll", "reroll", "stand", "score", "undo", "resign", "rematch"}
LEFT_OUT = {"streamFeed", "createWebhook", "updateWebhook", "subscribeToPush"}  # see the .toml
# Without those, there is no webhook or subscription for these to find.
NEVER_SUCCEED = LEFT_OUT | {
    *("deleteWebhook", "resumeWebhook", "testWebhook", "renewWebhookSecret"),
    "unsubscribeFromPush",
}


@pytest.fixture
def fuzz(start_server, document, tmp_path):
    """Runs it, and counts the successes of each operation: all, and those reached by a link."""
    server, report = start_server(), tmp_path / "events.ndjson"
    environment = {"SERVER_URL": server.url, "APP_KEY": App.on(server).token}
    names = {
        (method.upper(), path): operation["operationId"]
        for path, operations in document["paths"].items()
        for method, operation in operations.items()
    }

    def run(*options):
        done = subprocess.run(
            [
                Path(sys.executable).with_name("schemathesis"),
                *("--config-file", Path(__file__).with_name("schemathesis.toml")),
                *("run", f"{server.url}/api/v1/schema?format=json", "--url", server.url),
                *("--report-ndjson-path", report, *options),
            ],
            cwd=tmp_path,
            env=os.environ | environment | {"PYTHONPATH": str(ROOT), "NO_PROXY": "*"},
            timeout=1200,
            check=False,
        )
        assert done.returncode == 0, "Schemathesis found a fault: see its output."
        succeeded, linked = Counter(), Counter()
        for case, by_link in successes_in(report):
            succeeded[names[case["method"], case["path"]]] += 1
            linked[names[case["method"], case["path"]]] += by_link
        print(f"Successes: {succeeded}\nBy link: {+linked}")
        return succeeded, +linked

    return run


def successes_in(report):
    with report.open() as lines:
        for line in lines:
            scenario = json.loads(line).get("ScenarioFinished", {}).get("recorder", {})
            for key, exchange in scenario.get("interactions", {}).items():
                step = scenario["cases"][key]
                # Every route answers OPTIONS, which is no operation of the schema.
                if (
                    exchange["response"]["status_code"] < 300
                    and step["value"]["method"] != "OPTIONS"
                ):
                    yield step["value"], followed_a_link(scenario, step)


def followed_a_link(scenario, step):
    """Whether the step is about the game in the answer that it was linked from."""
    if not step["is_transition_applied"]:
        return False
    source = scenario["interactions"][step["parent_id"]]["response"]["content"]
    game = json.loads(b64decode(source["$base64"])).get("game")
    return bool(game) and game["id"] == step["value"].get("path_parameters", {}).get("id")


@pytest.mark.postgres  # the stricter of the two about what it is sent
def test_no_request_gets_an_answer_that_departs_from_the_schema(fuzz, document):
    succeeded, _ = fuzz()
    names = {operation["operationId"] for operation in operations_of(document)}
    assert names - succeeded.keys() == NEVER_SUCCEED


@pytest.mark.sqlite
def test_the_links_alone_lead_to_every_move(fuzz):
    """Among all operations, a random walk seldom gets far into a game."""
    only = f"^({'|'.join(sorted({'createGame', *MOVES}))})$"
    options = ["--phases=stateful", "--mode=positive", f"--include-operation-id-regex={only}"]
    reached = set()
    # The server's dice aren't seeded, and Hypothesis ends a run early if a replay goes another way.
    for seed in range(30, 36):
        reached |= fuzz(*options, "--max-examples=100", f"--seed={seed}")[1].keys()
        if reached == MOVES:
            break
    assert reached == MOVES
