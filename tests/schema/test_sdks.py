"""Both generators on today's schema, and the example bots on what they generate."""

import json
import os
import shutil
import sys
from io import BytesIO

import httpx
import pytest
from openpyxl import Workbook

from tests.schema.bots import launcher, output_of, play_each_other
from tests.support.client import Client
from tests.support.leagues import League
from tools import npm, sdk

pytestmark = [pytest.mark.sqlite, pytest.mark.needs("npm")]


@pytest.fixture(scope="module")
def project(schema_file, tmp_path_factory):
    """A copy of the examples with the SDKs beside them, as after `make sdk`."""
    root = tmp_path_factory.mktemp("sdks")
    sdk.generate_python(schema_file, root / "sdk" / "python")
    sdk.generate_typescript(schema_file, root / "sdk" / "typescript")
    examples = root / "docs" / "examples"
    shutil.copytree(sdk.EXAMPLES, examples, ignore=shutil.ignore_patterns("node_modules"))
    (examples / "node_modules").symlink_to(npm.install(sdk.EXAMPLES))
    return root


@pytest.fixture
def launch(project):
    python_sdk = str(project / "sdk" / "python")
    environment = os.environ | {"PYTHONPATH": python_sdk, "MYPYPATH": python_sdk, "NO_PROXY": "*"}
    with launcher(project / "docs" / "examples", environment) as start:
        yield start


TSX = ["node", "--import", "tsx"]
BOTS = {"Python": [sys.executable, "bot.py"], "TypeScript": [*TSX, "bot.ts"]}


def test_the_python_bot_type_checks(launch):
    checked = launch(sys.executable, "-m", "mypy", "--strict", "--config-file=", "bot.py")
    assert "no issues" in output_of(checked)


def test_the_typescript_bot_type_checks(launch):
    assert "bot.ts" in output_of(launch("node_modules/.bin/tsc", "--listFiles"))


@pytest.mark.parametrize(("host", "guest"), [list(BOTS), list(reversed(BOTS))])
def test_the_bots_play_each_other_to_the_end(launch, server, host, guest):
    play_each_other(launch, {host: BOTS[host], guest: BOTS[guest]}, server, server.url)


@pytest.fixture
def from_the_future(ana):
    """A real result and a real refusal, with all that a later server may add."""
    game = ana.online()
    result, problem = ana.attempt(game, "roll").json(), ana.attempt(game, "roll").json()
    game = result["game"]
    result["events"].append(result["events"][0] | {"type": "taunted", "taunt": {"loud": True}})
    game["actions"].append("taunt")
    game["turn"]["actions"].append("double")
    game["turn"]["phase"] = game["players"][0]["bot"] = game["rules"]["targeting"] = "new"
    for part in (result, game, game["turn"], game["rules"], game["players"][0], problem):
        part["colour"] = "green"
    return result, problem | {"code": "table_overturned"}


def test_the_python_sdk_reads_what_is_added_later(project, from_the_future, monkeypatch):
    monkeypatch.syspath_prepend(project / "sdk" / "python")
    from spyn_sdk import AuthenticatedClient
    from spyn_sdk.api.play import roll

    def read(status, body):
        transport = httpx.MockTransport(lambda request: httpx.Response(status, json=body))
        client = AuthenticatedClient("http://testserver", "", httpx_args={"transport": transport})
        return roll.sync(from_the_future[0]["game"]["id"], client=client)

    result, problem = read(200, from_the_future[0]), read(409, from_the_future[1])
    assert (result.events[-1].type_, result.events[-1]["taunt"]) == ("taunted", {"loud": True})
    assert (result.game.actions[-1], result.game.turn.actions[-1]) == ("taunt", "double")
    assert (result.game.turn.phase, result.game["colour"]) == ("new", "green")
    assert problem.code == "table_overturned"


def test_python_narrows_each_event_to_its_model(project, ana, from_the_future, monkeypatch):
    monkeypatch.syspath_prepend(project / "sdk" / "python")
    from spyn_sdk.events import narrow
    from spyn_sdk.models import Event

    game = ana.move(ana.move(ana.move(ana.online(), "roll"), "stand"), "cancel")
    for event in ana.pages(f"/games/{game['id']}/events"):
        known = narrow(Event.from_dict(event))
        assert type(known).__name__.lower() == event["type"].replace("_", "") + "event"
    assert narrow(Event.from_dict(from_the_future[0]["events"][-1])) is None


def test_the_python_sdk_previews_a_workbook_and_adds_a_csv(project, server, monkeypatch):
    monkeypatch.syspath_prepend(project / "sdk" / "python")
    from spyn_sdk import AuthenticatedClient
    from spyn_sdk.api.leagues import add_members
    from spyn_sdk.types import File

    league = League(Client.at(server.url).guest(), "A")
    book, file = Workbook(), BytesIO()
    book.active.append(["A"])
    book.save(file)
    file.seek(0)
    token, direct = league.organiser.token, {"trust_env": False}
    with AuthenticatedClient(server.url, token, httpx_args=direct) as client:
        seen = add_members.sync(league.id, client=client, body=File(file), preview=True)
        added = add_members.sync(league.id, client=client, body=File(BytesIO(b"Name\nLeo")))
    assert [(one.name, one.existing) for one in seen.results] == [("A", *league.ids)]
    assert [one.label for one in added.results] == ["Leo"]


READER = """
import createClient from "openapi-fetch";
import { narrow } from "../../sdk/typescript/events.mjs";
import type { paths } from "../../sdk/typescript/spyn.js";

function roll(status: number, body: unknown) {
  const fetch = async () => Response.json(body, { status });
  const api = createClient<paths>({ baseUrl: "http://testserver", fetch });
  return api.POST("/api/v1/games/{id}/roll", { params: { path: { id: "any" } } });
}
const [result, problem] = JSON.parse(process.argv[2]!);
const { data } = await roll(200, result);
const { error } = await roll(409, problem);
// None of these would compile if its set were closed.
console.log(
  data?.events.at(-1)?.type === "taunted",
  data?.game.actions.includes("taunt"),
  data?.game.turn?.actions.includes("double"),
  error?.code === "table_overturned",
);
const [first, last] = [narrow(data!.events[0]!), narrow(data!.events.at(-1)!)];
// @ts-expect-error: there is no such event
first?.type === "rerolled";
// @ts-expect-error: only some types have faces
first?.faces.length;
console.log(first?.type === "rolled" && first.faces.length, last);
"""


def test_the_typescript_sdk_reads_what_is_added_later(project, launch, from_the_future):
    (project / "docs" / "examples" / "reader.ts").write_text(READER)
    assert "reader.ts" in output_of(launch("node_modules/.bin/tsc", "--listFiles"))
    printed = output_of(launch(*TSX, "reader.ts", json.dumps(from_the_future)))
    assert printed == "true true true true\n6 undefined\n"
