"""Several statements to PostgreSQL in one round trip, each planned once a connection.

Waiting and planning are much of what a move costs the database. This drives libpq through
`psycopg.pq`, which also spares each statement a cursor in Python.
"""

import hashlib
import re
import select
from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import psycopg
from psycopg import abc, errors
from psycopg.adapt import AdaptersMap, Transformer
from psycopg.pq import ConnStatus, ExecStatus, Format, TransactionStatus
from psycopg.pq.abc import PGconn, PGresult

Statement = tuple[str, Sequence[Any]]

_LONGEST_PREPARED = 3000  # characters; bulk inserts come in too many shapes to be worth keeping
_MOST_PREPARED = 200  # on one connection
# How a prepared statement fails after a column's type has changed, or after it was deallocated.
_STALE = (errors.FeatureNotSupported, errors.InvalidSqlStatementName)

# Looking up a member of an enum is slow before Python 3.12.
_IDLE, _FAILED, _SYNC = TransactionStatus.IDLE, ExecStatus.FATAL_ERROR, ExecStatus.PIPELINE_SYNC


class _Kept(NamedTuple):
    """What lasts as long as a connection."""

    prepared: set[bytes]
    loaders: abc.Transformer


_kept: WeakKeyDictionary[psycopg.Connection[Any], _Kept] = WeakKeyDictionary()


class _Query(NamedTuple):
    name: bytes | None  # None if it is too long to prepare
    text: bytes
    returns_rows: bool


@lru_cache(maxsize=256)
def _query(text: str) -> _Query:
    """As on SQLite, `%s` is a value, `%%` is a percent sign, and so is any other `%`."""
    numbers = count(1)
    numbered = re.sub("%[%s]", lambda m: "%" if m[0] == "%%" else f"${next(numbers)}", text)
    name = f"spyn_{hashlib.sha256(numbered.encode()).hexdigest()[:16]}".encode()
    return _Query(
        name if len(text) <= _LONGEST_PREPARED else None,
        numbered.encode(),
        bool(re.search(r"^\s*(SELECT|WITH)\b|\bRETURNING\b", text, re.IGNORECASE)),
    )


def _parameters(values: Sequence[Any]) -> list[bytes | None]:
    encoded = [None if value is None else str(value).encode() for value in values]
    if b"\0" in b"".join(filter(None, encoded)):  # libpq would cut the text there
        raise psycopg.DataError("PostgreSQL text fields cannot contain NUL (0x00) bytes")
    return encoded


def _loaders(connection: psycopg.Connection[Any]) -> abc.Transformer:
    """Given the connection itself, they would keep it from ever being collected."""
    adapters, times = AdaptersMap(connection.adapters), psycopg.postgres.types["timestamptz"].oid
    # Django's loader of times is written in Python. psycopg's own gives UTC too.
    if in_c := psycopg.adapters.get_loader(times, Format.TEXT):
        adapters.register_loader(times, in_c)
    return Transformer(adapters)


def run(
    connection: psycopg.Connection[Any], statements: Sequence[Statement], *, prepare: bool
) -> list[list[Any]]:
    """Each statement's rows. Values go as text, and the statement decides their types.

    In autocommit mode the statements are one transaction, which has committed when this returns.
    """
    wire = connection.pgconn
    if (kept := _kept.get(connection)) is None:
        kept = _kept[connection] = _Kept(set(), _loaders(connection))
    repeatable = wire.transaction_status == _IDLE  # a failure would undo this trip and no more
    begin: list[Statement] = [("BEGIN", ())] if repeatable and not connection.autocommit else []
    commands = [(_query(text), _parameters(values)) for text, values in (*begin, *statements)]
    try:
        return _trip(wire, kept, commands, prepare, repeatable)[len(begin) :]
    except _STALE:
        if not (prepare and repeatable):
            raise
    kept.prepared.clear()
    undo = [] if wire.transaction_status == _IDLE else ["ROLLBACK"]
    _trip(wire, kept, [(_query(text), []) for text in (*undo, "DEALLOCATE ALL")], False, True)
    return _trip(wire, kept, commands, prepare, repeatable)[len(begin) :]


def _trip(
    wire: PGconn,
    kept: _Kept,
    commands: Sequence[tuple[_Query, list[bytes | None]]],
    prepare: bool,
    repeatable: bool,
) -> list[list[Any]]:
    prepared, loaders = kept
    (name, _, _), values = commands[0]
    if prepare and repeatable and len(commands) == 1 and name and name in prepared:
        # One call, since each call to libpq hands the GIL to another thread and waits for it back.
        only = wire.exec_prepared(name, values)  # type: ignore[arg-type]  # takes None too
        return [_rows(loaders, _checked(wire, only))]

    sent: list[bytes | None] = []  # for each command, the name that it prepares
    try:
        wire.enter_pipeline_mode()
        for (name, text, returns_rows), values in commands:
            # A prepared statement fails once if the type of a column that it returns has changed,
            # so such a statement runs prepared only in a trip that can be sent again.
            if not prepare or (returns_rows and not repeatable):
                name = None
            elif name and name not in prepared and name not in sent:
                if len(prepared) < _MOST_PREPARED:
                    wire.send_prepare(name, text)
                    sent.append(name)
                else:
                    name = None
            if name:
                wire.send_query_prepared(name, values)
            else:
                wire.send_query_params(text, values)
            sent.append(None)
        wire.pipeline_sync()
        results = _results(wire)
        wire.exit_pipeline_mode()
    except BaseException:
        wire.finish()  # left in mid-pipeline, it is of no use to anyone
        raise

    rows = []
    # A commit that fails at the end of the trip adds a result of its own.
    for name, result in zip((*sent, None), results, strict=False):
        _checked(wire, result)
        if name:
            prepared.add(name)
        else:
            rows.append(_rows(loaders, result))
    return rows


def _results(wire: PGconn) -> list[PGresult]:
    results: list[PGresult] = []
    poll = select.poll()
    while True:
        while (unsent := wire.flush()) or wire.is_busy():
            poll.register(wire.socket, select.POLLIN | (select.POLLOUT if unsent else 0))
            poll.poll()
            wire.consume_input()
        result = wire.get_result()
        if result and result.status == _SYNC:
            return results
        if result:
            results.append(result)
        elif wire.status == ConnStatus.BAD:
            raise psycopg.OperationalError(wire.get_error_message())


def _checked(wire: PGconn, result: PGresult) -> PGresult:
    if result.status != _FAILED:
        return result
    if wire.status == ConnStatus.BAD:
        raise psycopg.OperationalError(result.get_error_message())
    raise errors.error_from_result(result)


def _rows(loaders: abc.Transformer, result: PGresult) -> list[Any]:
    if not result.ntuples:
        return []
    loaders.set_pgresult(result)
    return loaders.load_rows(0, result.ntuples, tuple)
