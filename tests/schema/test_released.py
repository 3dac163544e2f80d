"""The committed schema is current, and keeps the promises of the released one."""

import subprocess
import sys
from pathlib import Path

import pytest

from games.api.schema.examples import RECORDING
from tools.breaking_changes import breaking_changes, load
from tools.sdk import SCHEMA
from tools.server import ROOT

BASELINE = Path(__file__).with_name("baseline.yaml")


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


def test_nothing_breaks_a_client_of_the_released_schema(document):
    """One class has a new name in an SDK that is generated again. What is sent is the same."""
    assert breaking_changes(load(BASELINE), document) == [
        # It shared a body with `cancel` and `rematch` until it gained `to_turn`.
        "undo.application/json: $ref was #/components/schemas/ChangeRequest, "
        "and is #/components/schemas/UndoRequest"
    ]
