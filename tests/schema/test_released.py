"""The committed schema is current, and keeps the promises of the released ones."""

import subprocess
import sys
from pathlib import Path

import pytest

from games.api.schema.examples import RECORDING
from tools.breaking_changes import breaking_changes, load
from tools.sdk import SCHEMA
from tools.server import ROOT

BASELINES = Path(__file__).with_name("baselines")
# A class that has a new name in an SDK that is generated again. What is sent is the same.
RENAMED_CLASSES = {
    # It shared a body with `cancel` and `rematch` until it gained `to_turn`.
    "0.1": [
        "undo.application/json: $ref was #/components/schemas/ChangeRequest, "
        "and is #/components/schemas/UndoRequest"
    ]
}


@pytest.mark.slow
def test_the_committed_schema_and_its_examples_are_current(tmp_path):
    subprocess.run([sys.executable, "-m", "tools.schema", tmp_path], cwd=ROOT, check=True)
    stale = [
        path.name
        for path in (RECORDING, SCHEMA)
        if path.read_bytes() != (tmp_path / path.name).read_bytes()
    ]
    assert not stale, "Run make schema, and commit what it changes."


def test_the_served_schema_is_the_committed_one(document):
    assert document == load(SCHEMA)


@pytest.mark.parametrize("release", sorted(path.stem for path in BASELINES.glob("*.yaml")))
def test_nothing_breaks_a_client_of_a_released_schema(document, release):
    changes = breaking_changes(load(BASELINES / f"{release}.yaml"), document)
    assert changes == RENAMED_CLASSES.get(release, [])
