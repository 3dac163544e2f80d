"""The databases that earlier releases stored, in `tests/fixtures`."""

import json
import re
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import psycopg

FIXTURES = Path(__file__).parents[1] / "fixtures"


class Release:
    """Its times are moved as if it had stopped a minute ago, or its feeds would have expired.

    `receiver` is an address to take the place of its webhooks' own.
    """

    def __init__(self, folder, receiver=None):
        self.folder, self.receiver = folder, receiver
        self.served = json.loads((folder / "served.json").read_bytes())
        self.shift = timedelta()
        if stopped_at := self.served.get("stopped_at"):
            age = datetime.now(UTC) - datetime.fromisoformat(stopped_at)
            self.shift = timedelta(seconds=int(age.total_seconds()) - 60)

    def restore(self, data_folder, database_url):
        """Returns what the release served."""
        if database_url:
            with psycopg.connect(database_url) as database:
                database.execute(self._read("dump.postgres.sql").encode())
        else:
            with closing(sqlite3.connect(data_folder / "spyn.sqlite3")) as database:
                database.executescript(self._read("dump.sql"))
        return json.loads(self._read("served.json"))

    def _read(self, name):
        text = (self.folder / name).read_text("utf-8")
        if self.receiver:
            text = text.replace(self.served["receiver"], self.receiver)
        return re.sub(r"20\d\d-\d\d-\d\d([ T])\d\d:\d\d:\d\d", self._moved, text)

    def _moved(self, time):
        return (datetime.fromisoformat(time[0]) + self.shift).isoformat(time[1])


def as_then(now, then):
    """Today's answer without the fields that it has gained since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: as_then(now[name], then[name]) for name in now if name in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [as_then(*pair) for pair in zip(now, then, strict=True)]
    if isinstance(then, str) and re.fullmatch(r"[\d-]{10}T[\d:]{8}Z", then):
        # A time on a whole second had no fraction then.
        return then if now == then.replace("Z", ".000000Z") else now
    return now
