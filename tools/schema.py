"""Writes openapi.yaml. Its examples are recorded from games on a throw-away database.

Chance and the clock are scripted, so the recording changes only when an answer does.
"""

import json
import os
import pkgutil
import sys
import tempfile
from datetime import datetime
from importlib import import_module
from pathlib import Path
from unittest import mock

import django
from django.core.management import call_command

import tools.examples
from tools.recorder import Recorder


def record() -> str:
    from drf_spectacular.generators import SchemaGenerator

    call = Recorder(SchemaGenerator().get_schema(public=True))  # type: ignore[no-untyped-call]
    began = call.now
    clock = type("Clock", (datetime,), {"now": lambda tz: call.now})
    with (
        mock.patch("os.urandom", call.chance.randbytes),  # behind `uuid4`
        mock.patch("random._urandom", call.chance.randbytes),  # behind `secrets`
        mock.patch("django.utils.timezone.datetime", clock),
    ):
        for module in pkgutil.iter_modules(tools.examples.__path__):
            call.topic, call.token, call.now = module.name, "", began
            import_module(f"tools.examples.{module.name}").play(call)
    return "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in call.exchanges)


def main(arguments: list[str]) -> None:
    """Writes the recording, and the schema with it, in place or to the folder given."""
    with tempfile.TemporaryDirectory() as data:
        # The committed schema has the default limits, whatever this shell has set.
        for name in [name for name in os.environ if name.startswith(("SPYN_", "DATABASE_URL"))]:
            del os.environ[name]
        os.environ.update(
            DJANGO_SETTINGS_MODULE="spyn_api.settings", SPYN_DATA_DIR=data, SPYN_LOG_LEVEL="error"
        )
        django.setup()
        from games.api.schema import examples

        call_command("migrate", verbosity=0)
        recording, schema = record(), Path(__file__).resolve().parents[1] / "openapi.yaml"
        if arguments:
            examples.RECORDING = Path(arguments[0], examples.RECORDING.name)
            schema = Path(arguments[0], schema.name)
        examples.RECORDING.write_text(recording, "utf-8")
        call_command("spectacular", "--validate", "--fail-on-warn", file=str(schema))


if __name__ == "__main__":
    main(sys.argv[1:])
