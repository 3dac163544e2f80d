"""Before 3.51.3, SQLite can corrupt a file if a checkpoint meets another connection's write."""

import sqlite3
from contextlib import closing

import pytest
from django.db import ConnectionHandler

from spyn_api.db.sqlite import base

pytestmark = [pytest.mark.sqlite, pytest.mark.django_db]

LIMIT = 100_000


@pytest.fixture
def file(tmp_path):
    return tmp_path / "own.sqlite3"


@pytest.fixture
def write(file, settings, monkeypatch):
    monkeypatch.setattr(base, "WAL_BYTES", LIMIT)
    options = {"transaction_mode": "IMMEDIATE", "init_command": "PRAGMA journal_mode=WAL"}
    configured = {"ENGINE": "spyn_api.db.sqlite", "NAME": file, "OPTIONS": options}
    with closing(ConnectionHandler({"default": configured})["default"]) as database:
        cursor = database.cursor()
        cursor.execute("CREATE TABLE rows (data)")

        def write(size):
            database._start_transaction_under_autocommit()
            cursor.execute("INSERT INTO rows VALUES (zeroblob(%s))", [size])
            database.commit()

        yield write


def test_sqlite_does_not_checkpoint_by_itself(write, file):
    write(5_000_000)  # past SQLite's own threshold
    assert file.stat().st_size < LIMIT


def test_no_one_can_write_during_a_checkpoint_and_the_log_stays_short(write, file, monkeypatch):
    connect, outcomes = sqlite3.connect, []

    def try_to_write(statement):
        if "wal_checkpoint" in statement:
            with closing(connect(file, timeout=0)) as other:
                try:
                    outcomes.append(other.execute("BEGIN IMMEDIATE"))
                except sqlite3.OperationalError as error:
                    outcomes.append(str(error))

    def traced(*arguments, **options):
        (connection := connect(*arguments, **options)).set_trace_callback(try_to_write)
        return connection

    monkeypatch.setattr(sqlite3, "connect", traced)
    for _ in range(30):
        write(10_000)
        assert file.with_name(f"{file.name}-wal").stat().st_size < 1.5 * LIMIT
    assert set(outcomes) == {"database is locked"}
    assert len(outcomes) < 10
